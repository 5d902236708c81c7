/* Turning text of a named encoding into UTF-8. */
#ifndef SUPPORT_CONVERTER_H
#define SUPPORT_CONVERTER_H

#include "support/text.h"

struct converter;

/* NULL if the encoding is unknown. "UTF-16" obeys and drops a byte order mark. */
struct converter *converter_open(const char *encoding);

/*
 * Moves the whole characters of `raw` to the end of `into`, so one that was cut short stays for
 * the next call. Returns false at bytes that are not of this encoding.
 */
bool converter_run(struct converter *converter, struct text *raw, struct text *into);
void converter_close(struct converter *converter);

#endif
