#include "support/platform.h"

#include <sched.h>
#include <string.h>

const char how_to_get_gnuplot[] = "on Debian or Ubuntu, install gnuplot-nox";
const char how_to_name_an_encoding[] = "`iconv -l` lists them";

size_t core_count(void)
{
	cpu_set_t cores;

	return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

bool is_null_device(const char *path)
{
	return strcmp(path, "/dev/null") == 0;
}

const char *error_text(int error)
{
	return strerror(error);
}
