/* The imported mobs, as a sheet for -r. */
#include "engine/lookup.h"
#include "load/import/import.h"
#include "sheet/sink.h"

const int mob_cell_stats[MOB_CELLS] = {
	STAT_MAX_HEALTH,
	STAT_ATTACK_DAMAGE,
	MC_ARMOR,
	MC_ARMOR_TOUGHNESS,
	MC_ATTACK_KNOCKBACK,
	MC_KNOCKBACK_RESISTANCE,
	MC_PIECE + SLOT_HEAD,
	MC_PIECE + SLOT_CHEST,
	MC_PIECE + SLOT_LEGS,
	MC_PIECE + SLOT_FEET,
	MC_WEAPON,
	STAT_MOVE,
	MC_ARMOR_LIMIT,
	MC_TOUGHNESS_LIMIT,
	MC_MAX_HEALTH_LIMIT,
	MC_ATTACK_DAMAGE_LIMIT,
};

static void write_row(const struct mob_row *row, const struct field *const *stats,
                      struct sink *sink)
{
	struct text text = {0};

	sink_string(sink, row->name);
	sink_string(sink, row->base);
	for (int at = 0; at < MOB_CELLS; at++) {
		text.length = 0;
		field_write(stats[at], row->cells[at], -1, &text);
		const struct cell cell = {text_string(&text), text.length};

		if (field_is_numeric(stats[at]))
			sink_typed_number(sink, &cell, MARK_POINT);
		else
			sink_cell(sink, &cell);
	}
	sink_string(sink, row->source);
	sink_string(sink, row->note);
	sink_end_row(sink);
	text_free(&text);
}

void import_write_roster(const struct import *import, struct sink *sink)
{
	const char *header[MOB_CELLS + 4] = {"name", "base", [MOB_CELLS + 2] = "source", "note"};
	const struct field *stats[MOB_CELLS];

	for (int at = 0; at < MOB_CELLS; at++) {
		stats[at] = field_by_slot(&catalog, STATS, mob_cell_stats[at]);
		header[at + 2] = stats[at]->name;
	}
	sink_header(sink, header, COUNT_OF(header));
	for (size_t i = 0; i < import->mobs.count; i++)
		write_row(import->mobs.items[i].value, stats, sink);
}
