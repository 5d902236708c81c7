/* What a result rests on: the version, the command, the editions and the files. */
#ifndef REPORT_ABOUT_H
#define REPORT_ABOUT_H

#include "engine/rules.h"
#include "sheet/sink.h"

struct about {
	const char *version;
	const char *command;
	const struct rules *rules;
	struct strings files_read;
};

/* A table with the columns `item` and `value`. The files that were not read are among its rows. */
void about_write(const struct about *about, struct sink *sink);

#endif
