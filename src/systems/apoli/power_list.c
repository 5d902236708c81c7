/* `list powers`: those that act on a hit, and how far each is evaluated. */
#include "sheet/sink.h"
#include "systems/apoli/power.h"

static void write_evaluation(const struct power *power, struct sink *sink)
{
	struct text lack = {0};
	const char *evaluated = "no";

	if (power->moment == WHEN_UNMODELLED) {
		text_printf(&lack, "%s is not modelled",
		            power->unmodelled ? power->unmodelled : power->type);
	} else if (power->modifiers.has_formula) {
		text_add(&lack, "its number is a formula");
	} else if (power->unanswered) {
		evaluated = "if assumed";
		text_printf(&lack, "no stat answers %s", power->unanswered);
	} else if (power->unmodelled) {
		evaluated = "in part";
		text_printf(&lack, "%s is not modelled", power->unmodelled);
	} else {
		evaluated = "yes";
	}
	sink_string(sink, evaluated);
	sink_string(sink, text_string(&lack));
	text_free(&lack);
}

void powers_list(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"id",     "type",      "side",  "held_by",
	                                     "source", "evaluated", "reason"};
	const struct power_set *set = apoli_data(rules)->powers;

	sink_header(sink, header, COUNT_OF(header));
	for (size_t i = 0; i < set->count; i++) {
		const struct power *power = set->items[i];
		struct text source = {0};

		if (power->moment == WHEN_NEVER)
			continue;
		place_write(&(struct place){ORIGIN_CONFIG, power->file->path, power->line},
		            &source);
		sink_string(sink, power->id);
		sink_string(sink, power->type);
		sink_string(sink, side_name(holder_side(power->moment)));
		sink_string(sink, set->by_default[i] ? "everyone" : "those who list it");
		sink_string(sink, text_string(&source));
		write_evaluation(power, sink);
		sink_end_row(sink);
		text_free(&source);
	}
}
