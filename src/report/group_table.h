/* `list groups`: each group, the column that takes it, and its members. */
#ifndef REPORT_GROUP_TABLE_H
#define REPORT_GROUP_TABLE_H

#include "engine/rules.h"

void group_table_write(const struct rules *rules, struct sink *sink);

#endif
