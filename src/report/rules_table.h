/* Every setting and entry in force, with its default and its source. */
#ifndef REPORT_RULES_TABLE_H
#define REPORT_RULES_TABLE_H

#include "engine/rules.h"

void rules_table_write(const struct rules *rules, struct sink *sink);

#endif
