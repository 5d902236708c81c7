#include "config/git_objects.h"

#include <errno.h>
#include <stdlib.h>

enum { CHUNK = 1 << 16 };

#define GIT_STOPPED "git could not read it; run hitcalc inside the repository"

bool git_objects_start(struct process *git, struct diag *diag)
{
	static const char *const command[] = {"git", "cat-file", "--batch", "--follow-symlinks",
	                                      NULL};

	if (!process_start(git, command, NULL, NULL))
		return FAIL(diag, "cannot run git: %s", strerror(errno));
	return true;
}

static bool read_line(FILE *file, struct text *line)
{
	for (int byte = getc(file); byte != EOF; byte = getc(file)) {
		if (byte == '\n')
			return true;
		text_put(line, (char)byte);
	}
	return false;
}

/* What is past the limit is read and dropped, so that the next answer can be found. */
static bool read_content(FILE *file, size_t size, struct text *bytes, size_t limit)
{
	while (size > 0) {
		size_t count = size < CHUNK ? size : CHUNK;

		if (fread(text_reserve(bytes, count), 1, count, file) != count)
			return false;
		if (bytes->length <= limit)
			bytes->length += count;
		size -= count;
	}
	return getc(file) == '\n';
}

/* The heading is "ID TYPE SIZE", "NAME missing", or for a bad link "WHY SIZE". */
static bool read_answer(FILE *file, const char *heading, struct git_object *object,
                        struct text *bytes, size_t limit)
{
	const char *size = strrchr(heading, ' ');

	if (!size || ends_with(heading, " missing") || ends_with(heading, " ambiguous"))
		return true;
	snprintf(object->id, sizeof(object->id), "%.*s", (int)strcspn(heading, " "), heading);
	if (strstr(heading, " blob "))
		object->type = GIT_BLOB;
	else if (strstr(heading, " tree "))
		object->type = GIT_TREE;
	else
		object->type = GIT_OTHER;
	return read_content(file, strtoull(size, NULL, 10), bytes, limit);
}

bool git_object_read(struct process *git, const char *name, struct git_object *object,
                     struct text *bytes, size_t limit, struct diag *diag)
{
	struct text heading = {0};

	*object = (struct git_object){.type = GIT_MISSING};
	/* A line end would make two questions of it. */
	if (strpbrk(name, "\r\n"))
		return true;
	if (!process_write(git, name, strlen(name)) || !process_write(git, "\n", 1))
		return FAIL(diag, GIT_STOPPED);
	bool read = read_line(git->output, &heading) &&
	            read_answer(git->output, text_string(&heading), object, bytes, limit);

	text_free(&heading);
	return read || FAIL(diag, GIT_STOPPED);
}
