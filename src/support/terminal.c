#include "support/terminal.h"

#include <stdlib.h>

bool output_is_terminal(void)
{
	return is_terminal(STANDARD_OUTPUT);
}

bool output_takes_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");

	return output_is_terminal() && !(no_colour && *no_colour);
}
