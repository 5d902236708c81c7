#include "sheet/writer.h"
#include "systems/apoli/apoli.h"

static bool declare(struct loading *loading)
{
	apoli_declare_location_tags(loading->rules);
	return true;
}

static bool prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct apoli_data *data = arena_allocate(&rules->memory, 1, sizeof(*data));

	apoli_prepare_locating(rules, data);
	rules->data[APOLI] = data;
	return true;
}

static void list_positions(const struct rules *rules, struct writer *writer)
{
	static const char *const header[] = {"name", "limbs", "aliases"};
	static const struct field limbs = {SET(limb_names)};

	(void)rules;
	write_header(writer, header, COUNT_OF(header));
	for (const struct body_part *part = body_parts; part < body_parts + BODY_PART_COUNT;
	     part++) {
		const char *others = part->names;
		char name[LIST_ITEM_SIZE];
		struct text members = {0};

		list_next(&others, '|', name);
		field_write(&limbs, (union value){part->limbs}, 0, &members);
		write_string(writer, name);
		write_string(writer, text_string(&members));
		write_string(writer, others + (*others == '|'));
		write_row_end(writer);
		text_free(&members);
	}
}

static const struct topic topics[] = {
	{"positions", "the names of parts, limbs, regions and groups", list_positions},
};

static const struct edition editions[] = {
	{"overgrown", .help = "Overgrown's Apoli 1.87, the only one with body_part"},
};

const struct system apoli_system = {
	.id = APOLI,
	.name = "apoli",
	.help = "hit location, which is always on, and a data pack's damage powers",
	.editions = editions,
	.edition_count = COUNT_OF(editions),
	.tables = {[STATS] = &apoli_stats, [INPUTS] = &apoli_inputs, [OUTCOMES] = &apoli_outcomes},
	.always_on = true,
	.declare = declare,
	.prepare = prepare,
	.locate = apoli_locate,
	.add_probes = apoli_add_probes,
	.topics = topics,
	.topic_count = COUNT_OF(topics),
};
