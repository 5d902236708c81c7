#include "support/converter.h"

#include "support/memory.h"
#include "support/windows/win32.h"

#include <ctype.h>
#include <stdlib.h>

enum {
	UTF16_BY_MARK = 1, /* ours; the rest are Windows' numbers */
	UTF16_LITTLE = 1200,
	UTF16_BIG = 1201,
	FIRST_WINDOWS_PAGE = 1250,
	LAST_WINDOWS_PAGE = 1258,
	BEFORE_ISO_8859 = 28590,
};

struct converter {
	UINT code_page;
};

/* Names are compared in capitals, without their hyphens and underscores. */
static const struct {
	const char *name;
	UINT code_page;
} named_pages[] = {
	{"UTF8", CP_UTF8},      {"UTF16", UTF16_BY_MARK}, {"UTF16LE", UTF16_LITTLE},
	{"UTF16BE", UTF16_BIG}, {"LATIN1", 28591},        {"LATIN2", 28592},
	{"LATIN9", 28605},      {"SHIFTJIS", 932},        {"SJIS", 932},
	{"GBK", 936},           {"GB2312", 936},          {"EUCKR", 949},
	{"BIG5", 950},          {"KOI8R", 20866},         {"KOI8U", 21866},
	{"MACINTOSH", 10000},
};

/* Families whose names end in a number, and what to add to it. */
static const struct {
	const char *prefix;
	UINT offset;
} numbered_pages[] = {{"WINDOWS", 0}, {"CP", 0}, {"IBM", 0}, {"ISO8859", BEFORE_ISO_8859}};

/* Only a page of one or two bytes a character will do, since we must find where each ends. */
static UINT page_with_number(const char *digits, UINT offset)
{
	char *end;
	UINT number = (UINT)strtoul(digits, &end, 10);
	CPINFO page;

	/* The lowest numbers stand for the machine's own pages. */
	if (*end || number == 0 || number + offset <= CP_THREAD_ACP)
		return 0;
	return GetCPInfo(number + offset, &page) && page.MaxCharSize <= 2 ? number + offset : 0;
}

/* 0 if there is none. */
static UINT page_with_name(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(named_pages); i++)
		if (strcmp(name, named_pages[i].name) == 0)
			return named_pages[i].code_page;
	for (size_t i = 0; i < COUNT_OF(numbered_pages); i++)
		if (starts_with(name, numbered_pages[i].prefix))
			return page_with_number(name + strlen(numbered_pages[i].prefix),
			                        numbered_pages[i].offset);
	return 0;
}

struct converter *converter_open(const char *encoding)
{
	struct text name = {0};

	for (; *encoding; encoding++)
		if (!strchr("-_", *encoding))
			text_put(&name, (char)toupper((unsigned char)*encoding));
	UINT code_page = page_with_name(text_string(&name));

	text_free(&name);
	if (code_page == 0)
		return NULL;
	struct converter *converter = allocate(1, sizeof(*converter));

	converter->code_page = code_page;
	return converter;
}

static bool is_utf16(UINT code_page)
{
	return code_page == UTF16_BY_MARK || code_page == UTF16_LITTLE || code_page == UTF16_BIG;
}

static wchar_t utf16_unit(UINT code_page, const BYTE *at)
{
	return code_page == UTF16_BIG ? MAKEWORD(at[1], at[0]) : MAKEWORD(at[0], at[1]);
}

/* Returns the length of the mark. Text without one has its lowest byte first. */
static size_t obey_byte_order_mark(struct converter *converter, const BYTE *at)
{
	wchar_t first = utf16_unit(UTF16_LITTLE, at);

	converter->code_page = first == 0xfffe ? UTF16_BIG : UTF16_LITTLE;
	return first == 0xfffe || first == 0xfeff ? 2 : 0;
}

/* In bytes. It is more than `left` if the character was cut short. */
static size_t character_length(UINT code_page, const BYTE *at, size_t left)
{
	if (is_utf16(code_page))
		return left >= 2 && IS_HIGH_SURROGATE(utf16_unit(code_page, at)) ? 4 : 2;
	if (code_page == CP_UTF8)
		return 1U + (*at >= 0xc0) + (*at >= 0xe0) + (*at >= 0xf0);
	return IsDBCSLeadByteEx(code_page, *at) ? 2 : 1;
}

/* Returns how many units it wrote, or 0 if the bytes are no character. */
static size_t decode(UINT code_page, const BYTE *at, size_t length, wchar_t units[static 2])
{
	if (is_utf16(code_page)) {
		units[0] = utf16_unit(code_page, at);
		units[1] = utf16_unit(code_page, at + length - 2);
		return IS_LOW_SURROGATE(units[1]) == (length == 4) ? length / 2 : 0;
	}
	int count = MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, (const char *)at,
	                                (int)length, units, 2);
	/* Windows turns the bytes that its own pages leave unassigned into control codes. */
	bool is_unassigned = code_page >= FIRST_WINDOWS_PAGE && code_page <= LAST_WINDOWS_PAGE &&
	                     units[0] >= 0x80 && units[0] < 0xa0;

	return is_unassigned ? 0 : (size_t)count;
}

/* A character at a time, so that all before a bad one is kept and its line can be named. */
bool converter_run(struct converter *converter, struct text *raw, struct text *into)
{
	const BYTE *at = (const BYTE *)text_string(raw);
	const BYTE *end = at + raw->length;
	bool valid = true;

	if (converter->code_page == UTF16_BY_MARK && raw->length >= 2)
		at += obey_byte_order_mark(converter, at);
	while (valid && at < end) {
		size_t length = character_length(converter->code_page, at, (size_t)(end - at));
		wchar_t units[2] = {0};

		if (length > (size_t)(end - at))
			break;
		size_t count = decode(converter->code_page, at, length, units);

		valid = count > 0;
		if (valid) {
			win32_narrow(into, units, count);
			at += length;
		}
	}
	raw->length = (size_t)(end - at);
	memmove(raw->bytes, at, raw->length);
	return valid;
}

void converter_close(struct converter *converter)
{
	free(converter);
}
