#include "sheet/workbook/xml_part.h"

#include "support/memory.h"

#include <expat.h>
#include <stdlib.h>
#include <strings.h>

/* expat holds a whole tag, and every open element, in memory. */
enum { TAG_LIMIT = 4 << 20, DEPTH_LIMIT = 256, COUNT_LIMIT = 1000000000 };

size_t xml_part_find(const struct zip *zip, const char *name)
{
	for (size_t i = 0; i < zip_count(zip); i++)
		if (strcasecmp(zip_name(zip, i), name) == 0)
			return i;
	return NO_PART;
}

static const char *local_name(const char *name)
{
	const char *colon = strchr(name, ':');

	return colon ? colon + 1 : name;
}

static void start_element(void *context, const char *name, const char **attributes)
{
	struct xml_part *part = context;

	part->bytes_since_event = 0;
	if (++part->depth > DEPTH_LIMIT)
		xml_part_fail(part, DAMAGED_WORKBOOK);
	if (part->handlers->start && !part->problem)
		part->handlers->start(part->context, local_name(name), attributes);
}

static void end_element(void *context, const char *name)
{
	struct xml_part *part = context;

	part->depth--;
	if (part->handlers->end && !part->problem)
		part->handlers->end(part->context, local_name(name));
}

static void take_text(void *context, const char *bytes, int length)
{
	struct xml_part *part = context;

	part->bytes_since_event = 0;
	if (part->handlers->text && !part->problem)
		part->handlers->text(part->context, bytes, (size_t)length);
}

/* Entities could make a small file endless, and no spreadsheet declares any. */
static void refuse_entity(void *part, const char *name, int is_parameter, const char *value,
                          int length, const char *base, const char *system, const char *public,
                          const char *notation)
{
	(void)name, (void)is_parameter, (void)value, (void)length;
	(void)base, (void)system, (void)public, (void)notation;
	xml_part_fail(part, DAMAGED_WORKBOOK);
}

bool xml_part_open(struct xml_part *part, struct zip *zip, size_t entry,
                   const struct xml_handlers *handlers, void *context, struct diag *diag)
{
	xml_part_close(part);
	if (entry == NO_PART)
		return FAIL(diag, DAMAGED_WORKBOOK);
	*part = (struct xml_part){XML_ParserCreate(NULL), zip, handlers, .context = context};
	if (!part->parser)
		out_of_memory();
	XML_SetUserData(part->parser, part);
	XML_SetElementHandler(part->parser, start_element, end_element);
	XML_SetCharacterDataHandler(part->parser, take_text);
	XML_SetEntityDeclHandler(part->parser, refuse_entity);
	return zip_begin(zip, entry, diag);
}

static bool parse_more(struct xml_part *part, enum XML_Status *status, struct diag *diag)
{
	if (part->is_paused) {
		part->is_paused = false;
		*status = XML_ResumeParser(part->parser);
		return true;
	}
	part->piece.length = 0;
	if (!zip_read(part->zip, &part->piece, &part->ended, diag))
		return false;
	part->bytes_since_event += part->piece.length;
	if (part->bytes_since_event > TAG_LIMIT)
		return FAIL(diag, DAMAGED_WORKBOOK);
	*status = XML_Parse(part->parser, part->piece.bytes, (int)part->piece.length, part->ended);
	return true;
}

enum read_status xml_part_read(struct xml_part *part, struct diag *diag)
{
	while (part->is_paused || !part->ended) {
		enum XML_Status status;

		if (!parse_more(part, &status, diag))
			return READ_FAILED;
		if (status == XML_STATUS_ERROR &&
		    XML_GetErrorCode(part->parser) == XML_ERROR_NO_MEMORY)
			out_of_memory();
		if (status == XML_STATUS_ERROR || part->problem) {
			diag_set(diag, "%s", part->problem ? part->problem : DAMAGED_WORKBOOK);
			return READ_FAILED;
		}
		if (part->is_paused)
			return READ_OK;
	}
	return READ_END;
}

void xml_part_pause(struct xml_part *part)
{
	if (!part->is_paused)
		XML_StopParser(part->parser, XML_TRUE);
	part->is_paused = true;
}

void xml_part_fail(struct xml_part *part, const char *problem)
{
	if (part->problem)
		return;
	part->problem = problem;
	XML_StopParser(part->parser, XML_FALSE);
}

void xml_part_close(struct xml_part *part)
{
	if (part->parser)
		XML_ParserFree(part->parser);
	text_free(&part->piece);
	*part = (struct xml_part){0};
}

bool xml_part_read_whole(struct xml_part *part, struct zip *zip, size_t entry,
                         const struct xml_handlers *handlers, void *context, struct diag *diag)
{
	if (!xml_part_open(part, zip, entry, handlers, context, diag))
		return false;
	bool read = xml_part_read(part, diag) == READ_END;

	xml_part_close(part);
	return read;
}

const char *xml_attribute(const char **attributes, const char *name)
{
	for (; *attributes; attributes += 2)
		if (is_named(local_name(attributes[0]), name))
			return attributes[1];
	return "";
}

long xml_count(const char **attributes, const char *name, long otherwise)
{
	const char *digits = xml_attribute(attributes, name);

	if (*digits < '0' || *digits > '9')
		return otherwise;
	long count = strtol(digits, NULL, 10);

	return count < COUNT_LIMIT ? count : COUNT_LIMIT;
}

bool xml_flag(const char **attributes, const char *name)
{
	const char *value = xml_attribute(attributes, name);

	return is_named(value, "1") || is_named(value, "true");
}
