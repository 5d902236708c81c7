#include "sheet/output.h"

#include "sheet/sheet.h"
#include "support/byte_source.h"
#include "support/platform.h"
#include "support/temporary_file.h"
#include "support/terminal.h"

#include <errno.h>

enum { USUAL_PIPE_BYTES = 1 << 16 };

static bool fail_with_errno(const struct output *output, const char *what, struct diag *diag)
{
	if (errno == EPIPE)
		return FAIL(diag, "%s", "");
	return FAIL(diag, "%s: %s: %s", output->name, what, error_text(errno));
}

bool output_open(struct output *output, const char *path, struct diag *diag)
{
	*output = (struct output){.name = "standard output", .file.descriptor = STANDARD_OUTPUT};
	if (!path || strcmp(path, "-") == 0)
		return true;
	output->name = path;
	if (destination_open(&output->file, path))
		return true;
	fail_with_errno(output, "cannot write", diag);
	text_free(&output->file.target);
	return false;
}

bool output_add_tab(struct output *output, const struct tab_style *style, struct diag *diag)
{
	return writer_add_tab(output->workbook, style, diag) || FAIL_AT(diag, "%s: ", output->name);
}

static bool start_workbook(struct output *output, const struct output_options *options,
                           struct diag *diag)
{
	if (is_terminal(output->file.descriptor))
		return FAIL(diag, "a workbook cannot be shown on a terminal; give -o NAME.xlsx");
	output->options = options;
	output->workbook = writer_open(diag);
	if (!output->workbook)
		return FAIL_AT(diag, "%s: ", output->name);
	return output_add_tab(output, &options->tab, diag);
}

bool output_open_for(struct output *output, const struct output_options *options, struct diag *diag)
{
	if (options->memory) {
		*output = (struct output){
			.name = "memory", .file.descriptor = -1, .memory = options->memory};
		return true;
	}
	if (!output_open(output, options->path, diag))
		return false;
	if (options->format->is_workbook && !start_workbook(output, options, diag))
		return output_close(output, false, diag);
	return true;
}

static bool write_all(const struct output *output, struct text *text, struct diag *diag)
{
	size_t length = text->length;

	text->length = 0;
	if (output->memory) {
		text_append(output->memory, text->bytes, length);
		return true;
	}
	return descriptor_write(output->file.descriptor, text->bytes, length) ||
	       fail_with_errno(output, "write failed", diag);
}

static void widen_pipe(struct output *output)
{
	if (!output->widened)
		descriptor_widen_pipe(output->file.descriptor);
	output->widened = true;
}

static bool write_to_tab(struct output *output, struct text *rows, struct diag *diag)
{
	bool written = writer_add_rows(output->workbook, rows, diag);

	rows->length = 0;
	return written || FAIL_AT(diag, "%s: ", output->name);
}

bool output_write(struct output *output, struct text *text, struct diag *diag)
{
	if (output->workbook)
		return write_to_tab(output, text, diag);
	if (text->length > USUAL_PIPE_BYTES)
		widen_pipe(output);
	if (!output->aligned)
		return write_all(output, text, diag);
	alignment_add(&output->alignment, text->bytes, text->length, &output->page);
	text->length = 0;
	return write_all(output, &output->page, diag);
}

static bool add_about_tab(struct output *output, struct diag *diag)
{
	const struct output_options *options = output->options;
	struct sink sink = output_sink(output, options, &output->page);

	if (!output_add_tab(output, &(struct tab_style){ABOUT_TAB, .is_prose = true}, diag))
		return false;
	options->write_about(options->about_context, &sink);
	return write_to_tab(output, &output->page, diag);
}

/* No byte of a workbook is written until all of it is there. */
static bool finish_workbook(struct output *output, struct diag *diag)
{
	struct byte_source source;

	if (output->options->write_about && !add_about_tab(output, diag))
		return false;
	const char *path = writer_finish(output->workbook, diag);

	if (!path || !byte_source_open(&source, path, NULL, diag))
		return FAIL_AT(diag, "%s: ", output->name);
	bool copied = true;

	while (copied && !source.ended)
		copied = byte_source_read(&source, &output->page, diag) &&
		         write_all(output, &output->page, diag);
	byte_source_close(&source);
	return copied;
}

static bool finish_writing(struct output *output, struct diag *diag)
{
	alignment_flush(&output->alignment, &output->page);
	if (!write_all(output, &output->page, diag))
		return false;
	return !output->file.temporary || descriptor_sync(output->file.descriptor) ||
	       fail_with_errno(output, "write failed", diag);
}

bool output_close(struct output *output, bool complete, struct diag *diag)
{
	struct diag lesser_trouble;

	if (output->workbook && complete)
		complete = finish_workbook(output, diag);
	writer_close(output->workbook);
	complete = finish_writing(output, complete ? diag : &lesser_trouble) && complete;
	if (output->file.owns_descriptor && !descriptor_close(output->file.descriptor) && complete)
		complete = fail_with_errno(output, "write failed", diag);
	if (output->file.temporary && complete &&
	    !temporary_file_rename(output->file.temporary, text_string(&output->file.target)))
		complete = fail_with_errno(output, "cannot replace", diag);
	if (output->file.temporary)
		temporary_file_discard(output->file.temporary);
	text_free(&output->file.target);
	text_free(&output->page);
	alignment_free(&output->alignment);
	return complete;
}

struct sink output_sink(struct output *output, const struct output_options *options,
                        struct text *out)
{
	output->aligned = options->format->aligned;
	return (struct sink){.format = options->format,
	                     .precision = options->precision,
	                     .raw = options->raw,
	                     .pads_point = options->pads_point,
	                     .to_terminal = is_terminal(output->file.descriptor),
	                     .out = out};
}

bool output_whole_text(const char *path, struct text *text, struct diag *diag)
{
	struct output output;

	if (!output_open(&output, path, diag))
		return false;
	return output_close(&output, output_write(&output, text, diag), diag);
}
