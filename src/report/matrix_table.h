/* A matrix as a table in any format, or in colour for a terminal. */
#ifndef REPORT_MATRIX_TABLE_H
#define REPORT_MATRIX_TABLE_H

#include "analysis/matrix.h"

#define SAMPLED_MARK "~"

/* A format that is meant for people marks the sampled cells. */
void matrix_write(struct matrix *matrix, struct sink *sink);
void matrix_write_in_colour(const struct matrix *matrix, int precision, struct text *out);

/* As people read it. */
void matrix_cell_write(const struct matrix *matrix, const struct matrix_cell *cell, int precision,
                       struct text *out);

#endif
