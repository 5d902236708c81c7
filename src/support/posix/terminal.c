#include "support/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool is_terminal(int descriptor)
{
	return isatty(descriptor);
}

bool terminal_measure(int *columns)
{
	struct winsize window = {0};
	bool measured = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0;

	*columns = window.ws_col;
	return measured;
}

bool input_is_waiting(void)
{
	int waiting = 0;

	return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}
