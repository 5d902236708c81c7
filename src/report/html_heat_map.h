/* A matrix as a coloured HTML table, with a key and with what each cell opens. */
#ifndef REPORT_HTML_HEAT_MAP_H
#define REPORT_HTML_HEAT_MAP_H

#include "report/document.h"

/* `room` is how many bytes the cells' details may take. */
void html_heat_map_write(const struct passage *passage, size_t room, struct text *out);

/* Escaped, with a chance to break the line after each underscore, dot or slash. */
void html_add_name(struct text *out, const char *name);

#endif
