/* The record that `explain` prints. The real stages write it, at no cost when there is none. */
#ifndef ENGINE_TRACE_H
#define ENGINE_TRACE_H

#include "engine/hit.h"

struct trace {
	struct trace_line {
		enum stage stage;
		bool is_citation; /* where a number of the step before it came from */
		const char *text;
	} * items;
	size_t count;
	size_t capacity;
	int precision;
	struct arena memory;
};

struct citation {
	enum { CITE_ATTACKER = 1, CITE_DEFENDER, CITE_SETTING, CITE_INPUT } whose;
	int slot;
	int count;           /* of slots in a run; 0 for one */
	bool unless_default; /* for the many that seldom matter */
};

#define OF_ATTACKER(slot_) .whose = CITE_ATTACKER, .slot = (slot_)
#define OF_DEFENDER(slot_) .whose = CITE_DEFENDER, .slot = (slot_)
#define OF_RULES(slot_) .whose = CITE_SETTING, .slot = (slot_)
#define OF_ROW(slot_) .whose = CITE_INPUT, .slot = (slot_)
#define IF_GIVEN .unless_default = true

/* One step. The format knows %g (written like an outcome), %d, %s and %%. */
#define TRACE(hit, stage, ...)                                                                     \
	(RARELY((hit)->trace) ? trace_step((hit)->trace, stage, __VA_ARGS__) : (void)0)

/* CITE(hit, {OF_DEFENDER(slot)}, {OF_RULES(slot), IF_GIVEN}) sources the last step's numbers. */
#define CITE(hit, ...)                                                                             \
	(RARELY((hit)->trace) ? trace_cite(hit, (const struct citation[]){__VA_ARGS__, {0}})       \
	                      : (void)0)

void trace_step(struct trace *trace, enum stage stage, const char *format, ...)
	PRINTF_LIKE(3) SELDOM_RUN;
void trace_cite(const struct hit *hit, const struct citation *citations) SELDOM_RUN;
/* Of the last line, or the first stage if there is none. */
enum stage trace_last_stage(const struct trace *trace);
void trace_clear(struct trace *trace);
void trace_free(struct trace *trace);

#endif
