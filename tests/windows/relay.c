/*
 * Stands in for git.exe or gnuplot.exe, since Wine cannot pipe to a Linux program. It sends its
 * command line and then its input to the test at RELAY_PORT, and writes what comes back.
 */
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>

enum { CHUNK = 4096 };

static SOCKET test;

static DWORD WINAPI send_input(void *unused)
{
	char bytes[CHUNK];
	DWORD count;

	(void)unused;
	while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, CHUNK, &count, NULL) && count > 0)
		send(test, bytes, (int)count, 0);
	shutdown(test, SD_SEND);
	return 0;
}

int main(void)
{
	u_short port = (u_short)strtol(getenv("RELAY_PORT"), NULL, 10);
	struct sockaddr_in address = {.sin_family = AF_INET,
	                              .sin_port = htons(port),
	                              .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
	const char *command = GetCommandLineA();
	WSADATA sockets;
	char bytes[CHUNK];
	DWORD written;
	int count;

	WSAStartup(MAKEWORD(2, 2), &sockets);
	test = socket(AF_INET, SOCK_STREAM, 0);
	if (connect(test, (struct sockaddr *)&address, sizeof(address)) != 0)
		return 1;
	send(test, command, (int)strlen(command), 0);
	send(test, "\n", 1, 0);
	CreateThread(NULL, 0, send_input, NULL, 0, NULL);
	while ((count = recv(test, bytes, CHUNK, 0)) > 0)
		WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, (DWORD)count, &written, NULL);
	return 0;
}
