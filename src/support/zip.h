/* Reading the entries of a zip archive, which is never unpacked to disk. */
#ifndef SUPPORT_ZIP_H
#define SUPPORT_ZIP_H

#include "support/diag.h"
#include "support/text.h"

#include <stdint.h>

enum { ZIP_ENTRY_LIMIT = 200000, ZIP_UNPACKED_LIMIT = 1 << 30 };

/* What counts against the limits. Archives inside an archive share its count. Starts at zero. */
struct zip_usage {
	uint64_t entries;
	uint64_t unpacked;
};

struct zip;

/* These read the list of entries, and return NULL with a message that names no file. */
struct zip *zip_open(const char *path, struct zip_usage *usage, struct diag *diag);
/* It borrows the bytes. */
struct zip *zip_open_bytes(const char *bytes, size_t length, struct zip_usage *usage,
                           struct diag *diag);

bool starts_as_zip(const char *bytes, size_t length);

/* False for all but a regular file, so that nothing is taken from a pipe. */
bool file_starts_as_zip(const char *path);

size_t zip_count(const struct zip *zip);

/* As the archive has it, but with each backslash as a slash. It may hold "..". */
const char *zip_name(const struct zip *zip, size_t entry);

/* One entry is read at a time: this ends the reading of any other. */
bool zip_begin(struct zip *zip, size_t entry, struct diag *diag);

/* Appends the entry's next bytes. At its end, checks its checksum and sets `*ended`. */
bool zip_read(struct zip *zip, struct text *into, bool *ended, struct diag *diag);

/* Closes the file until it is next needed, so that any number of archives can be open. */
void zip_release_file(struct zip *zip);

/* Takes NULL too. */
void zip_close(struct zip *zip);

#endif
