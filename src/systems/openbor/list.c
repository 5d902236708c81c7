/* `list moves`: a hit sheet with a row for each hit of each move. */
#include "sheet/sink.h"
#include "systems/openbor/animation.h"

static void write_hit(const struct animation *move, const struct span *span, struct sink *sink)
{
	const struct box *box = &span->box;
	bool has_name = box->type > TYPE_LAND && box->type <= HIGHEST_TYPE;
	char type[SHORT_NAME_SIZE];

	sink_string(sink, move->model);
	sink_string(sink, move->name);
	if (box->throws)
		sink_string(sink, "");
	else
		sink_number(sink, span->first_frame);
	sink_string(sink, has_name ? bor_type_name(box->type, type) : "");
	for (int field = 0; field < BOX_FIELDS; field++) {
		/* No cell may hold a negative damage; left empty, it comes from the move. */
		if (isnan(box->of[field]) || (field == BOX_FORCE && box->of[field] < 0))
			sink_string(sink, "");
		else
			sink_number(sink, box->of[field]);
	}
	sink_number(sink, move->scripted);
	sink_end_row(sink);
}

static size_t name_columns(const char *names[INPUT_BLOCK])
{
	size_t count = 0;

	names[count++] = "frame";
	names[count++] = "damage_type";
	for (int field = 0; field < BOX_FIELDS; field++)
		names[count++] = bor_input_name(bor_box_inputs[field]);
	names[count++] = bor_input_name(OB_HAS_SCRIPT);
	return count;
}

static void write_rows(const struct rules *rules, struct sink *sink)
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, MOVE_ENTRY, &cursor));) {
		const struct animation *move = entry->data;

		for (size_t i = 0; i < move->span_count; i++)
			if (move->spans[i].starts_hit)
				write_hit(move, &move->spans[i], sink);
	}
}

const struct move_table bor_move_table = {name_columns, write_rows};
