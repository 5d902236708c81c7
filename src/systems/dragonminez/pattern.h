/* The game's regular expressions, through PCRE2: found anywhere, in either letter case. */
#ifndef SYSTEMS_DRAGONMINEZ_PATTERN_H
#define SYSTEMS_DRAGONMINEZ_PATTERN_H

#include "support/diag.h"
#include "support/text.h"

struct pattern;

/* The working memory of one thread's searches. */
struct searcher;

enum search { SEARCH_MISSED, SEARCH_FOUND, SEARCH_RAN_AWAY };

/* NULL, with the reason, if the text is no pattern. An empty pattern matches nothing. */
struct pattern *pattern_compile(const char *text, struct diag *why);
const char *pattern_text(const struct pattern *pattern);
void pattern_free(void *pattern);

struct searcher *searcher_create(void);
enum search pattern_search(const struct pattern *pattern, const char *subject,
                           struct searcher *searcher);
void searcher_free(struct searcher *searcher);

/* Appends a pattern of Java's as PCRE2 would spell it. */
void pattern_from_java(const char *text, struct text *out);

/* Whether the text stands for nothing but itself, and is not empty. */
bool pattern_is_literal(const char *text);

#endif
