/*
 * Small facts about the operating system. This header and its neighbours are implemented twice,
 * in posix/ and in windows/, and the build picks one.
 */
#ifndef SUPPORT_PLATFORM_H
#define SUPPORT_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>

/* The ends of two messages. */
extern const char how_to_get_gnuplot[];
extern const char how_to_name_an_encoding[];

/* How many cores this program may use. */
size_t core_count(void);

/* Whether the path is the name that git gives to a file that one side lacks. */
bool is_null_device(const char *path);

/* Like strerror(), for an errno that a function of support/ has set. */
const char *error_text(int error);

#endif
