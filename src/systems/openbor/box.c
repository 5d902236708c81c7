/* The attack box of a row: its move's, under whatever its own cells say. */
#include "systems/openbor/animation.h"

struct box bor_empty_box(void)
{
	struct box box = {.type = TYPE_NORMAL};

	for (int field = BOX_FREEZE_SECONDS; field < BOX_FIELDS; field++)
		box.of[field] = NAN;
	return box;
}

/* Empty if the row has none. A model with nothing else to strike with uses its first attack. */
static const char *move_name(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (input_given(hit, IN_MOVE) || input_given(hit, IN_DAMAGE) ||
	    !stat_given(attacker, OB_MODEL) || stat_given(attacker, STAT_ATTACK_DAMAGE))
		return input_text(hit, IN_MOVE);
	return "attack1";
}

static const struct animation *find_move(const struct hit *hit, const char *entry_kind)
{
	char name[ANIMATION_NAME_SIZE];

	if (!*move_name(hit))
		return NULL;
	bor_spell_animation(move_name(hit), name);
	return bor_find_animation(hit->rules, entry_kind, stat_text(hit->attacker, OB_MODEL), name);
}

static const struct span *find_span(const struct hit *hit, const struct animation *move)
{
	if (!move)
		return NULL;
	return input_given(hit, OB_FRAME) ? bor_span_at_frame(move, input_of(hit, OB_FRAME))
	                                  : bor_span_of_hit(move, hit->blow);
}

const struct damage_type *bor_basic_attack(struct hit *hit)
{
	const struct span *span = find_span(hit, find_move(hit, MOVE_ENTRY));
	char name[SHORT_NAME_SIZE];

	return damage_types_find(&hit->rules->types,
	                         bor_type_name(span ? span->box.type : TYPE_NORMAL, name));
}

static void refuse_move(const struct hit *hit)
{
	const char *model = stat_text(hit->attacker, OB_MODEL);
	struct suggestion suggestion = {.typed = move_name(hit)};
	const struct entry *entry;
	struct diag why;

	if (!*model) {
		hit_fail(hit, "move",
		         "a move needs an attacker that is a model of a module; see -c");
		return;
	}
	for (size_t cursor = 0; (entry = rules_next_entry(hit->rules, MOVE_ENTRY, &cursor));) {
		const struct animation *move = entry->data;

		if (same_name(move->model, model))
			suggestion_offer(&suggestion, move->name);
	}
	diag_set(&why, QUOTED " has no animation " QUOTED " with an attack box", model,
	         move_name(hit));
	if (!input_given(hit, IN_MOVE) || !suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; see `hitcalc list moves`");
	hit_fail(hit, "move", "%s", why.message);
}

static bool take_move(struct hit *hit, struct box *box)
{
	const struct animation *move = find_move(hit, MOVE_ENTRY);
	const struct span *span = find_span(hit, move);

	if (!move)
		refuse_move(hit);
	else if (!span)
		hit_fail(hit, "frame",
		         "that frame of " QUOTED " has no attack box; see `hitcalc list moves`",
		         move->name);
	if (!move || !span)
		return false;
	*box = span->box;
	TRACE(hit, STAGE_ATTACK, "the box on frame %g of %s's %s (%s:%g) has force %g",
	      span->first_frame, move->model, move->name, move->place->file,
	      (double)move->place->line, box->of[BOX_FORCE]);
	return true;
}

static void take_own_attack(struct hit *hit, struct box *box)
{
	if (input_given(hit, OB_FRAME))
		hit_fail(hit, "frame", "a frame needs its move");
	if (input_given(hit, IN_DAMAGE) || hit->rules->combat != &openbor_system)
		return;
	box->of[BOX_FORCE] = whole_stat(hit->attacker, STAT_ATTACK_DAMAGE);
	TRACE(hit, STAGE_ATTACK, "with no move, the force is the attacker's own: %g",
	      box->of[BOX_FORCE]);
	CITE(hit, {OF_ATTACKER(STAT_ATTACK_DAMAGE)});
	if (!hit->basic_attack && bor_type_named(hit->type->name) != TYPE_NORMAL &&
	    hit->attacker->stats.origin[STAT_ATTACK_DAMAGE] == ORIGIN_BUILT_IN)
		hit_warn(hit, hit->attacker->name,
		         "the row has no damage, so the melee damage of " QUOTED
		         " stands in for another type's",
		         hit->attacker->name);
}

bool bor_read_box(struct hit *hit, struct box *box)
{
	*box = bor_empty_box();
	if (!*move_name(hit))
		take_own_attack(hit, box);
	else if (!take_move(hit, box))
		return false;
	for (int field = 0; field < BOX_FIELDS; field++)
		if (input_given(hit, bor_box_inputs[field]))
			box->of[field] = input_of(hit, bor_box_inputs[field]);
	box->of[BOX_FORCE] = to_int32(box->of[BOX_FORCE]);
	if (!hit->basic_attack)
		box->type = bor_type_named(hit->type->name);
	if (box->type == TYPE_UNKNOWN)
		box->type = TYPE_NORMAL;
	if (box->type > setting_of(hit, OB_MAXATTACKTYPES))
		hit_fail(hit, hit->basic_attack ? "move" : "damage_type",
		         "the type normal%d needs a maxattacktypes of at least %d", box->type,
		         box->type);
	return !hit->diagnostics->failed;
}

void bor_plan_next_blow(struct hit *hit)
{
	const struct animation *timing = find_move(hit, TIMING_ENTRY);

	if (!timing || input_given(hit, OB_FRAME))
		return;
	const struct animation *move = find_move(hit, MOVE_ENTRY);
	const struct span *this = bor_span_of_hit(timing, hit->blow);
	const struct span *next = bor_span_of_hit(timing, hit->blow + 1);

	if (!this || !next || !move || !bor_span_of_hit(move, hit->blow + 1))
		return;
	hit->notes.next_blow_in = most(next->start - this->start, 1);
	TRACE(hit, STAGE_ATTACK, "in a fight, the move hits again %g ms later",
	      hit->notes.next_blow_in);
}

/* A move that is still hitting after the usual second is not begun again until it has ended. */
double bor_attack_interval(struct hit *hit)
{
	const struct animation *timing = find_move(hit, TIMING_ENTRY);

	if (!timing || input_given(hit, OB_FRAME))
		return 0;
	for (size_t i = 1; i < timing->span_count; i++)
		if (timing->spans[i].starts_hit &&
		    timing->spans[i].start - timing->spans[0].start >= SECOND_MS)
			return timing->length / SECOND_MS;
	return 0;
}
