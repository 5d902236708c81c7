/* The files of other mods that can change combat, and that no system reads. */
#ifndef DATA_UNREAD_FILES_H
#define DATA_UNREAD_FILES_H

#include <stddef.h>

struct unread_kind {
	const char *mod;
	const char *paths;    /* globs from the pack's root, joined by a vertical bar */
	const char *contains; /* a PCRE2 pattern; empty for any file */
	const char *changes;
	enum { NOT_IMPORTED, PARTLY_IMPORTED, IMPORTED } import;
};

/* The last kind takes only files whose path no other kind matches. */
extern const struct unread_kind unread_kinds[];
extern const size_t unread_kind_count;

#endif
