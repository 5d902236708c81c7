#include "sheet/output.h"

#include "sheet/sheet.h"
#include "support/byte_source.h"
#include "support/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, USUAL_PIPE_BYTES = 1 << 16, WIDE_PIPE_BYTES = 1 << 20 };

static bool fail_with_errno(const struct output *output, const char *what, struct diag *diag)
{
	if (errno == EPIPE)
		return FAIL(diag, "%s", "");
	return FAIL(diag, "%s: %s: %s", output->name, what, strerror(errno));
}

/* Unlike realpath(), this also finds where a link to a missing file points. */
static bool follow_links(const char *path, struct text *target)
{
	text_add(target, path);
	for (int i = 0; i < MOST_LINKS; i++) {
		char link[PATH_MAX];
		ssize_t length = readlink(text_string(target), link, sizeof(link));

		if (length <= 0)
			return true;
		const char *slash = strrchr(target->bytes, '/');

		target->length = slash && link[0] != '/' ? (size_t)(slash + 1 - target->bytes) : 0;
		text_append(target, link, (size_t)length);
	}
	errno = ELOOP;
	return false;
}

static mode_t mode_for_new_file(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

static bool open_temporary(struct output *output, const struct stat *old)
{
	if (!follow_links(output->name, &output->target) ||
	    (old && access(output->name, W_OK) != 0))
		return false;
	output->temporary =
		temporary_file_create(text_string(&output->target), &output->descriptor);
	if (!output->temporary)
		return false;
	/* Only root may give a file away; anyone else becomes its owner, as with an editor. */
	if (old && fchown(output->descriptor, old->st_uid, old->st_gid) != 0)
		errno = 0;
	fchmod(output->descriptor, old ? old->st_mode & 07777 : mode_for_new_file());
	return true;
}

/* /dev/stdout may lead to a file that the shell is appending to, which must not be replaced. */
static int inherited_descriptor(const char *path, const struct stat *file)
{
	struct stat open_file;

	if (!starts_with(path, "/dev/") && !starts_with(path, "/proc/"))
		return -1;
	for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
		if (fstat(descriptor, &open_file) == 0 && open_file.st_dev == file->st_dev &&
		    open_file.st_ino == file->st_ino)
			return descriptor;
	return -1;
}

bool output_open(struct output *output, const char *path, struct diag *diag)
{
	struct stat old;

	*output = (struct output){.name = "standard output", .descriptor = STDOUT_FILENO};
	if (!path || strcmp(path, "-") == 0)
		return true;
	bool exists = stat(path, &old) == 0;

	output->name = path;
	output->descriptor = exists ? inherited_descriptor(path, &old) : -1;
	if (output->descriptor >= 0)
		return true;
	output->owns_descriptor = true;
	if (exists && !S_ISREG(old.st_mode))
		output->descriptor = open(path, O_WRONLY | O_CLOEXEC);
	else
		open_temporary(output, exists ? &old : NULL);
	if (output->descriptor >= 0)
		return true;
	fail_with_errno(output, "cannot write", diag);
	text_free(&output->target);
	return false;
}

bool output_add_tab(struct output *output, const struct tab_style *style, struct diag *diag)
{
	return writer_add_tab(output->workbook, style, diag) || FAIL_AT(diag, "%s: ", output->name);
}

static bool start_workbook(struct output *output, const struct output_options *options,
                           struct diag *diag)
{
	if (isatty(output->descriptor))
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
			.name = "memory", .descriptor = -1, .memory = options->memory};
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
	for (size_t done = 0; done < length;) {
		ssize_t written = write(output->descriptor, text->bytes + done, length - done);

		if (written >= 0)
			done += (size_t)written;
		else if (errno != EINTR)
			return fail_with_errno(output, "write failed", diag);
	}
	return true;
}

/* A pipe that holds a whole write spares both ends much waking. Anything else just refuses. */
static void widen_pipe(struct output *output)
{
	if (!output->widened)
		fcntl(output->descriptor, F_SETPIPE_SZ, WIDE_PIPE_BYTES);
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
	return !output->temporary || fsync(output->descriptor) == 0 ||
	       fail_with_errno(output, "write failed", diag);
}

bool output_close(struct output *output, bool complete, struct diag *diag)
{
	struct diag lesser_trouble;

	if (output->workbook && complete)
		complete = finish_workbook(output, diag);
	writer_close(output->workbook);
	complete = finish_writing(output, complete ? diag : &lesser_trouble) && complete;
	if (output->owns_descriptor && close(output->descriptor) != 0 && complete)
		complete = fail_with_errno(output, "write failed", diag);
	if (output->temporary && complete &&
	    !temporary_file_rename(output->temporary, text_string(&output->target)))
		complete = fail_with_errno(output, "cannot replace", diag);
	if (output->temporary)
		temporary_file_discard(output->temporary);
	text_free(&output->target);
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
	                     .to_terminal = isatty(output->descriptor),
	                     .out = out};
}

bool output_whole_text(const char *path, struct text *text, struct diag *diag)
{
	struct output output;

	if (!output_open(&output, path, diag))
		return false;
	return output_close(&output, output_write(&output, text, diag), diag);
}
