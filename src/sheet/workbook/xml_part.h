/* One XML file of a workbook, parsed by expat a piece at a time. */
#ifndef SHEET_WORKBOOK_XML_PART_H
#define SHEET_WORKBOOK_XML_PART_H

#include "sheet/sheet.h"
#include "support/zip.h"

#define DAMAGED_WORKBOOK "the workbook is damaged; open it in your spreadsheet and save it again"

/* Each is optional. A name comes without its namespace prefix. */
struct xml_handlers {
	void (*start)(void *context, const char *name, const char **attributes);
	void (*end)(void *context, const char *name);
	void (*text)(void *context, const char *bytes, size_t length);
};

/* It may not be moved while it is open. Zeroed, it is closed. */
struct xml_part {
	struct XML_ParserStruct *parser;
	struct zip *zip;
	const struct xml_handlers *handlers;
	void *context;
	struct text piece;
	size_t bytes_since_event;
	int depth;
	bool is_paused;
	bool ended;
	const char *problem;
};

/* The entry of that name, in any letter case; or NO_PART. */
#define NO_PART SIZE_MAX
size_t xml_part_find(const struct zip *zip, const char *name);

/* Closes what was open. A workbook has one part open at a time. */
bool xml_part_open(struct xml_part *part, struct zip *zip, size_t entry,
                   const struct xml_handlers *handlers, void *context, struct diag *diag);

/* Calls the handlers until one of them pauses, which gives READ_OK. */
enum read_status xml_part_read(struct xml_part *part, struct diag *diag);

/* For handlers. `problem` is a constant. */
void xml_part_pause(struct xml_part *part);
void xml_part_fail(struct xml_part *part, const char *problem);

void xml_part_close(struct xml_part *part);

/* Opens a part, and reads it to its end. */
bool xml_part_read_whole(struct xml_part *part, struct zip *zip, size_t entry,
                         const struct xml_handlers *handlers, void *context, struct diag *diag);

/* The first with that name after any prefix; empty if there is none. */
const char *xml_attribute(const char **attributes, const char *name);

/* An attribute as a whole number, kept to at most a billion. */
long xml_count(const char **attributes, const char *name, long otherwise);
bool xml_flag(const char **attributes, const char *name);

static inline bool is_named(const char *name, const char *wanted)
{
	return name[0] == wanted[0] && strcmp(name, wanted) == 0;
}

#endif
