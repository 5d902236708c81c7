#include "sheet/sink.h"
#include "systems/apoli/pack_tags.h"
#include "systems/apoli/pack_types.h"
#include "systems/apoli/power.h"

static bool declare(struct loading *loading)
{
	apoli_declare_location_tags(loading->rules);
	pack_types_declare(loading->rules);
	return pack_tags_declare(loading);
}

static bool prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct apoli_data *data = arena_allocate(&rules->memory, 1, sizeof(*data));

	data->index = pack_index(rules);
	apoli_prepare_locating(rules, data);
	data->powers = power_set_prepare(loading);
	edition_tell(loading, data->index);
	origins_check_powers(loading, data->index, data->powers);
	pack_types_check_names(loading, data->powers);
	rules->data[APOLI] = data;
	/* Without powers, a hit does not even make the calls. */
	rules->powers = data->powers->moments != 0 ? &apoli_powers : NULL;
	return true;
}

static void list_positions(const struct rules *rules, struct sink *sink)
{
	static const char *const header[] = {"name", "limbs", "aliases"};
	static const struct field limbs = {SET(limb_names)};

	(void)rules;
	sink_header(sink, header, COUNT_OF(header));
	for (const struct body_part *part = body_parts; part < body_parts + BODY_PART_COUNT;
	     part++) {
		const char *others = part->names;
		char name[LIST_ITEM_SIZE];
		struct text members = {0};

		list_next(&others, '|', name);
		field_write(&limbs, (union value){part->limbs}, 0, &members);
		sink_string(sink, name);
		sink_string(sink, text_string(&members));
		sink_string(sink, others + (*others == '|'));
		sink_end_row(sink);
		text_free(&members);
	}
}

static const struct topic topics[] = {
	{"positions", "the names of parts, limbs, regions and groups", list_positions},
	{"powers", "the loaded powers that act on a hit", powers_list},
};

/* clang-format off */
#define AS_THE_ORIGINAL \
	{AP_HAS_BODY_PART, {false}}, {AP_HAS_STANDARD_OPERATIONS, {false}}, \
	{AP_SEPARATE_PASSES, {true}}, {AP_SHARES_OF_BASE, {true}}, {AP_LIMITS_COME_LAST, {true}}
/* clang-format on */

static const struct preset apace_2_11[] = {
	AS_THE_ORIGINAL,
	{AP_HAS_EARLY_ADDITION, {false}},
	{AP_LATE_ADDITION_SETS, {true}},
};

static const struct preset apace_2_12[] = {
	AS_THE_ORIGINAL,
	{AP_MULTIPLIERS_ADD_UP, {true}},
	{AP_PREFERS_AMOUNT, {true}},
};

static const struct edition editions[] = {
	[OVERGROWN] = {"overgrown", .help = "Overgrown's Apoli 1.87, the only one with body_part"},
	[APACE_2_11] = {"apace-2.11", "the original Apoli 2.11, for Minecraft 1.20.2",
                        PRESETS(apace_2_11)},
	[APACE_2_12] = {"apace-2.12", "the original Apoli 2.12 alpha 12, for Minecraft 1.21.1",
                        PRESETS(apace_2_12)},
};

const struct system apoli_system = {
	.id = APOLI,
	.name = "apoli",
	.help = "hit location, which is always on, and a data pack's damage powers",
	.editions = editions,
	.edition_count = COUNT_OF(editions),
	.tables = {[STATS] = &apoli_stats,
                   [SETTINGS] = &apoli_settings,
                   [INPUTS] = &apoli_inputs,
                   [OUTCOMES] = &apoli_outcomes},
	.state_count = AP_STATE_END - FIRST_STATE(APOLI),
	.lasting_state_count = AP_STATE_END - AP_HAS_LIMBS,
	.always_on = true,
	.loader = &apoli_loader,
	.declare = declare,
	.prepare = prepare,
	.spawn = apoli_spawn,
	.locate = apoli_locate,
	.powers = &apoli_powers,
	.add_probes = apoli_add_probes,
	.topics = topics,
	.topic_count = COUNT_OF(topics),
};
