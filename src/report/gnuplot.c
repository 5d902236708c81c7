#include "report/gnuplot.h"

#include "support/platform.h"
#include "support/process.h"
#include "support/scratch_file.h"

#include <errno.h>

enum { CHUNK = 1 << 14 };

static void read_to_the_end(FILE *file, struct text *text)
{
	size_t count;

	while ((count = fread(text_reserve(text, CHUNK), 1, CHUNK, file)) > 0)
		text->length += count;
}

/* On Windows, gnuplot ends its lines in CR LF. A PNG is no text, and starts with this byte. */
static void drop_carriage_returns(struct text *picture)
{
	size_t kept = 0;

	if (starts_with(text_string(picture), "\x89"))
		return;
	for (size_t i = 0; i < picture->length; i++)
		if (!starts_with(picture->bytes + i, "\r\n"))
			picture->bytes[kept++] = picture->bytes[i];
	picture->length = kept;
}

static bool draw(FILE *script, FILE *errors, struct text *picture, struct diag *diag)
{
	static const char *const command[] = {"gnuplot", "--default-settings", NULL};
	struct process gnuplot;
	struct text message = {0};

	if (!process_start(&gnuplot, command, script, errors))
		return FAIL(diag, "plot needs gnuplot (%s); %s", strerror(errno),
		            how_to_get_gnuplot);
	read_to_the_end(gnuplot.output, picture);
	drop_carriage_returns(picture);
	if (process_finish(&gnuplot))
		return true;
	rewind(errors);
	read_to_the_end(errors, &message);
	diag_set(diag, "gnuplot failed: %.400s", text_string(&message));
	text_free(&message);
	return false;
}

static bool fill(FILE *file, const struct text *text)
{
	return fwrite(text->bytes, 1, text->length, file) == text->length &&
	       fseek(file, 0, SEEK_SET) == 0;
}

/*
 * The script goes through a file, so that neither side waits on the other. The picture does not,
 * because gnuplot would not notice a failed write.
 */
bool gnuplot_run(const struct text *script, struct text *picture, struct diag *diag)
{
	FILE *script_file = scratch_stream_open();
	FILE *errors = scratch_stream_open();
	bool drawn = false;

	if (script_file && errors && fill(script_file, script))
		drawn = draw(script_file, errors, picture, diag);
	else
		diag_set(diag, "cannot write a temporary file: %s", strerror(errno));
	if (script_file)
		fclose(script_file);
	if (errors)
		fclose(errors);
	return drawn;
}
