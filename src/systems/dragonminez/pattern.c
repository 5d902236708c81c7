#include "systems/dragonminez/pattern.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* Far more than any sane pattern needs for an item's id. */
enum { MATCH_LIMIT = 200000, HEAP_LIMIT_KIB = 8192 };

struct pattern {
	pcre2_code *code;
	char text[];
};

struct searcher {
	pcre2_match_data *match;
	pcre2_match_context *limits;
};

struct pattern *pattern_compile(const char *text, struct diag *why)
{
	int error;
	PCRE2_SIZE offset;
	struct text translated = {0};

	pattern_from_java(text, &translated);
	pcre2_code *code =
		pcre2_compile((PCRE2_SPTR)text_string(&translated), PCRE2_ZERO_TERMINATED,
	                      PCRE2_CASELESS, &error, &offset, NULL);

	text_free(&translated);
	if (!code) {
		PCRE2_UCHAR cause[128];

		pcre2_get_error_message(error, cause, sizeof(cause));
		diag_set(why, QUOTED " is not a regular expression: %s", text, (char *)cause);
		return NULL;
	}
	struct pattern *pattern = allocate(1, sizeof(*pattern) + strlen(text) + 1);

	pattern->code = code;
	stpcpy(pattern->text, text);
	return pattern;
}

const char *pattern_text(const struct pattern *pattern)
{
	return pattern->text;
}

void pattern_free(void *pattern)
{
	if (pattern)
		pcre2_code_free(((struct pattern *)pattern)->code);
	free(pattern);
}

struct searcher *searcher_create(void)
{
	struct searcher *searcher = allocate(1, sizeof(*searcher));

	searcher->match = pcre2_match_data_create(1, NULL);
	searcher->limits = pcre2_match_context_create(NULL);
	if (!searcher->match || !searcher->limits)
		out_of_memory();
	pcre2_set_match_limit(searcher->limits, MATCH_LIMIT);
	pcre2_set_heap_limit(searcher->limits, HEAP_LIMIT_KIB);
	return searcher;
}

enum search pattern_search(const struct pattern *pattern, const char *subject,
                           struct searcher *searcher)
{
	if (!*pattern->text)
		return SEARCH_MISSED;
	int status = pcre2_match(pattern->code, (PCRE2_SPTR)subject, PCRE2_ZERO_TERMINATED, 0, 0,
	                         searcher->match, searcher->limits);

	if (status == PCRE2_ERROR_NOMEMORY)
		out_of_memory();
	if (status == PCRE2_ERROR_NOMATCH)
		return SEARCH_MISSED;
	return status >= 0 ? SEARCH_FOUND : SEARCH_RAN_AWAY;
}

void searcher_free(struct searcher *searcher)
{
	pcre2_match_data_free(searcher->match);
	pcre2_match_context_free(searcher->limits);
	free(searcher);
}

bool pattern_is_literal(const char *text)
{
	return *text && !strpbrk(text, "\\^$.|?*+()[]{}");
}
