/* A formula's test in one line: the rules, a row, and the outcomes that it must give. */
#ifndef TESTS_FORMULA_H
#define TESTS_FORMULA_H

#include "check.h"

/*
 * Each argument is words split by blanks. `rules` holds options, as in "-s vanilla --ttk". `row`
 * holds assignments. `outcomes` holds NAME=VALUE, with each value as in an `expect.` cell.
 */
#define expect_row(rules, row, outcomes) expect_row_at(__FILE__, __LINE__, rules, row, outcomes)

void expect_row_at(const char *file, int line, const char *rules, const char *row,
                   const char *outcomes);

#endif
