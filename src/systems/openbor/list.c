/* `list moves`: a hit sheet with a row for each hit of each move. */
#include "sheet/sink.h"
#include "systems/openbor/animation.h"

static void write_hit(const struct animation *move, const struct span *span, struct writer *writer)
{
	const struct box *box = &span->box;
	bool has_name = box->type != TYPE_INTERNAL && box->type <= HIGHEST_TYPE;
	char type[SHORT_NAME_SIZE];

	write_string(writer, move->model);
	write_string(writer, move->name);
	write_number(writer, span->first_frame);
	write_string(writer, has_name ? bor_type_name(box->type, type) : "");
	for (int field = 0; field < BOX_FIELDS; field++) {
		/* No cell may hold a negative damage; left empty, it comes from the move. */
		if (isnan(box->of[field]) || (field == BOX_FORCE && box->of[field] < 0))
			write_string(writer, "");
		else
			write_number(writer, box->of[field]);
	}
	write_row_end(writer);
}

void bor_list_moves(const struct rules *rules, struct writer *writer)
{
	enum { LEADING = 4 };
	const char *header[LEADING + BOX_FIELDS] = {"attacker", "move", "frame", "damage_type"};
	const struct entry *entry;

	for (int field = 0; field < BOX_FIELDS; field++)
		header[LEADING + field] = bor_input_name(bor_box_inputs[field]);
	write_header(writer, header, COUNT_OF(header));
	for (size_t cursor = 0; (entry = rules_next_entry(rules, MOVE_ENTRY, &cursor));) {
		const struct animation *move = entry->data;

		for (size_t i = 0; i < move->span_count; i++)
			if (move->spans[i].starts_hit)
				write_hit(move, &move->spans[i], writer);
	}
}
