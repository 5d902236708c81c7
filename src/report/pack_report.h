/* One page about a pack: what stands out, the matchups, the settings, and what it all rests on. */
#ifndef REPORT_PACK_REPORT_H
#define REPORT_PACK_REPORT_H

#include "analysis/diff_summary.h"
#include "analysis/matchups.h"
#include "report/about.h"
#include "report/document.h"

/* `command` is the diff that gives the same. */
void report_add_changes(struct document *document, struct diff_summary *summary,
                        const struct sides *sides, const char *command);

/* The findings, the heat maps and the ranking. False, with the error set, on trouble. */
bool report_add_matchups(struct document *document, const struct inquiry *inquiry,
                         const struct matchups *matchups);

/* The settings that differ from their defaults, and then what the report rests on. */
void report_add_sources(struct document *document, const struct inquiry *inquiry,
                        const struct about *about);

#endif
