/* The hits by which `diff` compares OpenBOR's rules: some for any module, and each one's own. */
#include "engine/probes.h"
#include "support/memory.h"
#include "systems/openbor/animation.h"

#include <stdlib.h>

#define GUARDED "blocking=1,defender.guardpoints=1000,defender.max_mana=3"
#define HALF_CHIP "damage=20,blocking=1,defender.defense_block_ratio=0.5"
#define BLOCKING_ENEMY "damage=20,blocking=1,defender.kind=enemy,defender.blockodds=4"
#define OF_TYPE "damage_type=%s,attacker=dummy,defender.max_health=100"

enum { UNCHANGED_MOVE_LIMIT = 500, PAIRING_LIMIT = 1000 };

static const char *const general_probes[] = {
	"open hit,damage=20,blocking=0",
	"felling hit,damage=20,blocking=0,knockdown_power=1",
	"heavy felling hit,damage=20,blocking=0,knockdown_power=5",
	"hit in the air,damage=20,blocking=0,defender.airborne=1",
	"lethal hit,damage=5000,blocking=0",
	"lethal hit in the air,damage=5000,blocking=0,defender.airborne=1",
	"fractional offense,damage=20,blocking=0,attacker.offense_factor=1.5",
	"blocked tap,damage=1,blocking=1",
	"blocked hit,damage=20,blocking=1",
	"blocked heavy hit,damage=80,blocking=1,guard_cost=10",
	"block from behind,damage=20,blocking=1,from=back",
	"penetrating hit,damage=20,blocking=1,penetrate=1",
	"hit in blockstart,damage=20,blocking=1,stance=blockstart",
	"chip by the model's ratio," HALF_CHIP,
	"chip with MP," HALF_CHIP ",defender.max_mana=4",
	"lethal chip," HALF_CHIP ",defender.health=4",
	"chip under defense," HALF_CHIP ",defender.defense_factor=0.5",
	"chip by both ratios," HALF_CHIP ",rule.blockratio=1",
	"chip that only MP pays," HALF_CHIP ",defender.max_mana=30,defender.defense_block_type=2",
	"hit below thold,damage=10,blocking=1,defender.thold=15",
	"hit above thold,damage=20,blocking=1,defender.thold=15",
	"guard overdrawn,damage=20,blocking=1,guard_cost=40,defender.guardpoints=30",
	"guard already empty,damage=20,blocking=1,defender.guardpoints=30,defender.guard=0",
	"idle enemy,damage=20,defender.kind=enemy",
	"blocking enemy," BLOCKING_ENEMY,
	"active enemy," BLOCKING_ENEMY ",defender.block_config=active",
};

struct moves {
	const struct animation **items;
	size_t count;
	size_t capacity;
};

static bool is_usable(const struct rules *rules, const char *name)
{
	const struct combatant *combatant = roster_find(&rules->roster, name);
	const struct stated *model = combatant ? combatant_stat(combatant, OB_MODEL) : NULL;

	return model && !combatant->problem && same_name(model->value.text, name);
}

static bool both_have(const struct probes *probes, const char *model)
{
	return is_usable(probes->rules, model) && is_usable(probes->other, model);
}

/* Its type must exist on both sides, since `diff` may pair a move with the other's settings. */
static bool is_playable(const struct probes *probes, const struct span *span)
{
	return span && span->box.type <= least(probes->rules->settings[OB_MAXATTACKTYPES].number,
	                                       probes->other->settings[OB_MAXATTACKTYPES].number);
}

/* `frame` is empty, or the cell that picks one. */
static void probe_hit(struct probes *probes, const struct animation *move, const char *label,
                      const char *frame)
{
	static const char *const defences[][2] = {
		{"on an open target", "blocking=0,attacker.health=1"},
		{"on a steady target", "blocking=0,defender.knockdowncount=100"},
		{"on a dying target", "blocking=0,defender.health=1"},
		{"on a guard", GUARDED},
	};
	const char *model = probe_text(probes, move->model);
	const char *name = probe_text(probes, move->name);

	for (size_t i = 0; i < COUNT_OF(defences); i++)
		probe(probes, "%s %s%s %s,attacker=%s,move=%s%s,defender.max_health=1000,%s", model,
		      name, label, defences[i][0], model, name, frame, defences[i][1]);
}

static void probe_move(struct probes *probes, const struct animation *move,
                       const struct animation *theirs)
{
	probe_hit(probes, move, "", "");
	for (size_t i = 1; i < move->span_count; i++) {
		double frame = move->spans[i].first_frame;

		if (is_playable(probes, &move->spans[i]) &&
		    is_playable(probes, bor_span_at_frame(theirs, frame)))
			probe_hit(probes, move, arena_printf(&probes->memory, " frame %.0f", frame),
			          arena_printf(&probes->memory, ",frame=%.0f", frame));
	}
}

static const struct span *first_span_of(const struct entry *entry)
{
	const struct animation *move = entry->data;

	return move->spans;
}

/* Every move that differs is probed, and as many of the others as the limit allows. */
static void probe_moves(struct probes *probes, struct moves *shared)
{
	const struct entry *mine;
	size_t unchanged = 0;

	for (size_t cursor = 0; (mine = rules_next_entry(probes->rules, MOVE_ENTRY, &cursor));) {
		const struct entry *theirs = rules_entry(probes->other, mine->key);
		const struct animation *move = mine->data;

		if (!theirs || !both_have(probes, move->model))
			continue;
		if (!is_playable(probes, move->spans) ||
		    !is_playable(probes, first_span_of(theirs)))
			continue;
		PUSH(shared, move);
		bool differs = strcmp(mine->value, theirs->value) != 0;

		if (!differs)
			unchanged += move->span_count;
		if (differs || unchanged <= UNCHANGED_MOVE_LIMIT)
			probe_move(probes, move, theirs->data);
	}
}

static bool is_target(const struct probes *probes, const struct combatant *combatant)
{
	const struct stated *type = combatant_stat(combatant, OB_MODEL_TYPE);

	return type && bor_is_fighting_type(type->value.text) && both_have(probes, combatant->name);
}

static void probe_pair(struct probes *probes, const struct animation *move, const char *target)
{
	const char *model = probe_text(probes, move->model);
	const char *name = probe_text(probes, move->name);

	target = probe_text(probes, target);
	for (int blocking = 0; blocking <= 1; blocking++)
		probe(probes, "%s %s on %s%s,attacker=%s,move=%s,defender=%s,blocking=%d", model,
		      name, target, blocking ? " blocking" : "", model, name, target, blocking);
}

/* Where all pairs would be too many, each target meets its own evenly spread share of the moves. */
static void probe_pairs(struct probes *probes, const struct moves *moves)
{
	const struct name_map *all = &probes->rules->roster.by_name;
	size_t targets = 0;

	for (size_t i = 0; i < all->count; i++)
		targets += is_target(probes, all->items[i].value);
	size_t stride = targets * moves->count / PAIRING_LIMIT + 1;

	for (size_t i = 0, turn = 0; i < all->count; i++) {
		const struct combatant *target = all->items[i].value;

		if (!is_target(probes, target))
			continue;
		for (size_t move = turn++ % stride; move < moves->count; move += stride)
			probe_pair(probes, moves->items[move], target->name);
	}
}

void bor_add_probes(struct probes *probes)
{
	struct moves shared = {0};
	char type[SHORT_NAME_SIZE];

	for (size_t i = 0; i < COUNT_OF(general_probes); i++)
		probe(probes, "%s,attacker=dummy,defender.max_health=100", general_probes[i]);
	if (probes->rules->combat != &openbor_system || probes->other->combat != &openbor_system)
		return;
	for (int each = TYPE_STEAL; each <= STANDARD_TYPES; each++) {
		if (each == TYPE_UNKNOWN || each == TYPE_NORMAL)
			continue;
		const char *name = bor_type_name(each, type);

		probe(probes, "open %s hit,damage=20,blocking=0," OF_TYPE, name, name);
		probe(probes, "blocked %s hit,damage=20,blocking=1," OF_TYPE, name, name);
		probe(probes, "huge %s hit,damage=5000,blocking=0," OF_TYPE, name, name);
		probe(probes, "huge blocked %s hit,damage=5000,blocking=1," OF_TYPE, name, name);
	}
	probe_moves(probes, &shared);
	probe_pairs(probes, &shared);
	free(shared.items);
}
