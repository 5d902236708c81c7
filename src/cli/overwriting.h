/* No output may replace a file that the run reads, unless it is the same kind of sheet. */
#ifndef CLI_OVERWRITING_H
#define CLI_OVERWRITING_H

#include "analysis/sides.h"
#include "cli/session.h"

/* Each fails with the session's error set. `written` is what the output will be. */
bool protect_rule_files(struct session *session, enum file_kind written);
bool protect_sides(struct session *session, const struct sides *sides);
bool protect_hit_sheets(struct session *session, const struct input_plan *plan);

/* --junit may replace only an earlier report, since `--junit *.csv` would name a sheet. */
bool protect_from_junit(struct session *session);

#endif
