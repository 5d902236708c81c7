#include "engine/trace.h"

#include "engine/lookup.h"
#include "support/memory.h"

#include <stdlib.h>

static void keep_line(struct trace *trace, enum stage stage, bool is_citation, struct text *text)
{
	PUSH(trace, (struct trace_line){stage, is_citation, arena_adopt(&trace->memory, text)});
}

void trace_step(struct trace *trace, enum stage stage, const char *format, ...)
{
	struct text text = {0};
	va_list arguments;

	va_start(arguments, format);
	for (; *format; format++) {
		char digits[NUMBER_SIZE];

		if (*format != '%' || *++format == '%')
			text_put(&text, *format);
		else if (*format == 's')
			text_add(&text, va_arg(arguments, const char *));
		else if (*format == 'd')
			text_printf(&text, "%d", va_arg(arguments, int));
		else
			text_append(
				&text, digits,
				number_write(digits, va_arg(arguments, double), trace->precision));
	}
	va_end(arguments);
	keep_line(trace, stage, false, &text);
}

/* What a citation points at. */
struct cited {
	const char *prefix;
	const char *name;
	const struct field *field;
	union value value;
	struct place place;
};

static struct cited cite_stat(const struct hit *hit, const struct fighter *fighter, int slot)
{
	const struct field *field = field_by_slot(hit->rules->selection.catalog, STATS, slot);
	struct cited cited = {fighter == hit->attacker ? "attacker." : "defender.",
	                      field->name,
	                      field,
	                      fighter->stats.at[slot],
	                      {.origin = fighter->stats.origin[slot]}};
	const struct stated *stated =
		fighter->combatant ? combatant_stat(fighter->combatant, slot) : NULL;

	if (stated && cited.place.origin <= ORIGIN_ROSTER)
		cited.place = *stated->place;
	return cited;
}

static struct cited cite_setting(const struct hit *hit, int slot)
{
	const struct field *field = field_by_slot(hit->rules->selection.catalog, SETTINGS, slot);
	struct cited cited = {"rule.",
	                      rules_key(hit->rules, field),
	                      field,
	                      hit->settings.at[slot],
	                      {.origin = hit->settings.origin[slot]}};

	if (cited.place.origin == ORIGIN_DEFAULT && hit->rules->setting_places[slot])
		cited.place = *hit->rules->setting_places[slot];
	return cited;
}

static struct cited look_up(const struct hit *hit, const struct citation *citation, int slot)
{
	if (citation->whose == CITE_SETTING)
		return cite_setting(hit, slot);
	if (citation->whose != CITE_INPUT)
		return cite_stat(hit,
		                 citation->whose == CITE_ATTACKER ? hit->attacker : hit->defender,
		                 slot);
	const struct field *field = field_by_slot(hit->rules->selection.catalog, INPUTS, slot);

	return (struct cited){
		"", field->name, field, hit->inputs.at[slot], {.origin = hit->inputs.origin[slot]}};
}

static void cite_one(const struct hit *hit, const struct citation *citation, int slot)
{
	struct trace *trace = hit->trace;
	const struct cited cited = look_up(hit, citation, slot);
	struct text text = {0};

	if (cited.place.origin == ORIGIN_DEFAULT &&
	    (citation->unless_default || cited.field->no_default))
		return;
	text_printf(&text, "%s%s = ", cited.prefix, cited.name);
	field_write(cited.field, cited.value, -1, &text);
	text_add(&text, " (");
	place_write(&cited.place, &text);
	text_put(&text, ')');
	keep_line(trace, trace_last_stage(trace), true, &text);
}

void trace_cite(const struct hit *hit, const struct citation *citations)
{
	for (; citations->whose; citations++)
		for (int i = 0; i == 0 || i < citations->count; i++)
			cite_one(hit, citations, citations->slot + i);
}

enum stage trace_last_stage(const struct trace *trace)
{
	return trace->count > 0 ? trace->items[trace->count - 1].stage : STAGE_LOCATE;
}

void trace_clear(struct trace *trace)
{
	trace->count = 0;
	arena_reset(&trace->memory);
}

void trace_free(struct trace *trace)
{
	free(trace->items);
	arena_free(&trace->memory);
}
