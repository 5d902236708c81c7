/* Telling UTF-8 from text in another encoding, which some games refuse. */
#ifndef CONFIG_UTF8_H
#define CONFIG_UTF8_H

#include <stddef.h>

/* The bytes in the first character of terminated text; 0 if they are not UTF-8. */
size_t utf8_character_length(const char *text);

/* Counted from 1; 0 if there is no such line. */
long first_line_not_utf8(const char *text);

#endif
