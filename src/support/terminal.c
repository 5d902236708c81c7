#include "support/terminal.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool output_is_terminal(void)
{
	return isatty(STDOUT_FILENO);
}

bool output_takes_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");

	return output_is_terminal() && !(no_colour && *no_colour);
}

bool input_is_waiting(void)
{
	int waiting = 0;

	return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}
