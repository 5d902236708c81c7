#include "report/junit.h"

#include "sheet/output.h"
#include "support/escape.h"

static void write_mismatch(const struct checked_cell *cell, struct text *out)
{
	text_add(out, "expected ");
	escape_for_xml(out, cell->expected);
	text_add(out, ", got ");
	escape_for_xml(out, cell->actual);
}

void junit_add(const struct checked_cell *cell, void *context)
{
	struct junit *junit = context;
	const struct row *row = cell->row;
	struct text *out = &junit->cases;

	junit->tests++;
	text_add(out, "    <testcase classname=\"");
	escape_for_xml(out, row->file ? row->file : "command line");
	text_printf(out, "\" name=\"row %ld%s", row->number, *cell->id ? " " : "");
	escape_for_xml(out, cell->id);
	text_printf(out, ": %s\"", cell->outcome);
	if (row->file) {
		text_add(out, " file=\"");
		escape_for_xml(out, row->file);
		text_put(out, '"');
	}
	if (!cell->actual) {
		text_add(out, "/>\n");
		return;
	}
	junit->failures++;
	/* GitLab shows the body of a failure, and others show its message. */
	text_add(out, ">\n      <failure message=\"");
	write_mismatch(cell, out);
	text_add(out, "\">");
	if (row->file)
		text_printf(out, "line %ld: ", row->line);
	write_mismatch(cell, out);
	text_add(out, "</failure>\n    </testcase>\n");
}

void junit_free(struct junit *junit)
{
	text_free(&junit->cases);
}

bool junit_write(struct junit *junit, const char *path, struct diag *diag)
{
	struct output output;
	struct text head = {0};

	if (!output_open(&output, path, diag))
		return false;
	text_printf(&head,
	            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	            "<testsuites tests=\"%ld\" failures=\"%ld\">\n"
	            "  <testsuite name=\"hitcalc check\" tests=\"%ld\" failures=\"%ld\" "
	            "errors=\"0\">\n",
	            junit->tests, junit->failures, junit->tests, junit->failures);
	text_add(&junit->cases, "  </testsuite>\n</testsuites>\n");
	bool written =
		output_write(&output, &head, diag) && output_write(&output, &junit->cases, diag);

	text_free(&head);
	return output_close(&output, written, diag);
}
