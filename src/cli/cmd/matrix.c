/* matrix: one outcome, laid out by two columns. */
#include "cli/commands.h"
#include "report/document_workbook.h"
#include "report/matrix_table.h"
#include "support/terminal.h"

static void write_table(void *matrix, struct sink *sink)
{
	matrix_write(matrix, sink);
}

static enum status write_matrix(struct session *session, struct matrix *matrix)
{
	struct output_options *output = &session->options.output;
	bool to_terminal = !output->path && output_is_terminal();
	struct text text = {0};

	output->tab.scale = colour_scale_for(matrix);
	if (to_terminal && !session->options.format_stated)
		output->format = &formats[FORMAT_TABLE];
	if (!to_terminal || !output->format->aligned || !output_takes_colour())
		return session_write_rows(session, write_table, matrix);
	matrix_write_in_colour(matrix, output->precision, &text);
	return session_write_text(session, &text);
}

enum status matrix_command(struct session *session)
{
	const struct options *options = &session->options;
	struct matrix matrix;
	enum status status = STATUS_TROUBLE;

	if (!session_load_rules(session) || !session_open_hits(session))
		return STATUS_TROUBLE;
	if (matrix_compute(&matrix, &session->work, &options->matrix, &options->layout))
		status = write_matrix(session, &matrix);
	matrix_free(&matrix);
	return status;
}
