/* Asking one `git cat-file --batch` for objects. */
#ifndef CONFIG_GIT_OBJECTS_H
#define CONFIG_GIT_OBJECTS_H

#include "support/diag.h"
#include "support/process.h"
#include "support/text.h"

enum { GIT_ID_SIZE = 65 };

struct git_object {
	enum { GIT_MISSING, GIT_BLOB, GIT_TREE, GIT_OTHER } type;
	char id[GIT_ID_SIZE]; /* in hexadecimal */
};

bool git_objects_start(struct process *git, struct diag *diag);

/* Appends the object's bytes, or the first `limit` and some more. Links are followed. */
bool git_object_read(struct process *git, const char *name, struct git_object *object,
                     struct text *bytes, size_t limit, struct diag *diag);

#endif
