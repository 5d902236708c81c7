/* One of a game's files, read whole and parsed by what its content looks like. */
#ifndef CONFIG_FILE_H
#define CONFIG_FILE_H

#include "config/file_tree.h"
#include "config/parse.h"

enum config_syntax { CONFIG_JSON, CONFIG_TOML, CONFIG_FORGE, CONFIG_OTHER };

struct config_file {
	const struct file_tree *tree; /* in which it lies, with any files that it names */
	const char *path;
	bool named;        /* on the command line, rather than found in a folder */
	const char *bytes; /* terminated, with no byte order mark */
	size_t length;
	bool had_byte_order_mark;
	long first_line_not_utf8; /* 0 if all of it is UTF-8 */
	enum config_syntax syntax;
	struct parsed
		parsed; /* JSON as JSON_TOLERANT; `root` is NULL for CONFIG_OTHER or if broken */
	struct arena memory;
};

/* Reads without parsing. The message names the file. Needs config_file_free() either way. */
bool config_file_read(struct config_file *file, const struct file_tree *tree, const char *path,
                      struct diag *diag);
void config_file_from_memory(struct config_file *file, const char *path, const char *bytes,
                             size_t length);

/* Never fails: see `syntax` and `parsed`. */
void config_file_parse(struct config_file *file);

void config_file_free(struct config_file *file);

#endif
