/* The attack box of a row: its move's, under whatever its own cells say. */
#include "systems/openbor/move.h"

#include <stdlib.h>

struct box bor_empty_box(void)
{
	struct box box = {.type = TYPE_NORMAL};

	for (int field = BOX_FREEZE_SECONDS; field < BOX_FIELDS; field++)
		box.of[field] = NAN;
	return box;
}

const struct damage_type *bor_basic_attack(struct hit *hit)
{
	const struct span *span = bor_find_blow(hit).span;
	char name[SHORT_NAME_SIZE];

	return damage_types_find(&hit->rules->types,
	                         bor_type_name(span ? span->box.type : TYPE_NORMAL, name));
}

static void refuse_move(const struct hit *hit, const struct animation *move)
{
	const char *model = stat_text(hit->attacker, OB_MODEL);
	struct suggestion suggestion = {.typed = bor_move_name(hit)};
	struct strings moves = {0};
	struct diag why;

	if (!*model) {
		hit_fail(hit, "move",
		         "a move needs an attacker that is a model of a module; see -c");
		return;
	}
	if (move && move->missing_projectile) {
		hit_fail(hit, "move",
		         "%s's %s launches the model " QUOTED ", which is missing or broken", model,
		         move->name, move->missing_projectile);
		return;
	}
	bor_moves_of_model(hit->rules, model, &moves);
	for (size_t i = 0; i < moves.count; i++)
		suggestion_offer(&suggestion, moves.items[i]);
	free(moves.items);
	diag_set(&why, QUOTED " has no animation " QUOTED " with an attack box", model,
	         suggestion.typed);
	if (!input_given(hit, IN_MOVE) || !suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; see `hitcalc list moves`");
	hit_fail(hit, "move", "%s", why.message);
}

static void take_span(struct strike *strike)
{
	struct hit *hit = strike->hit;
	const struct animation *move = strike->blow.move;
	const struct span *span = strike->blow.span;
	struct box *box = &strike->box;

	*box = span->box;
	bor_warn_of_animation(hit, hit->attacker, move);
	if (hit->blow == 0 && !bor_move_is_stated(hit) && !is_word(move->name, "attack1"))
		hit_note(hit, move->model,
		         "the model " QUOTED " has no attack1 with a box, so it strikes with %s",
		         move->model, move->name);
	if (box->throws) {
		box->of[BOX_FORCE] = stat_of(hit->attacker, OB_THROWDAMAGE);
		TRACE(hit, STAGE_ATTACK, "a throw deals %g when the body lands",
		      box->of[BOX_FORCE]);
		CITE(hit, {OF_ATTACKER(OB_THROWDAMAGE)});
		return;
	}
	TRACE(hit, STAGE_ATTACK, "the box on frame %g of %s's %s (%s:%g) has force %g",
	      span->first_frame, move->model, move->name, move->place->file,
	      (double)move->place->line, box->of[BOX_FORCE]);
	if (span->projectile)
		TRACE(hit, STAGE_ATTACK, "it is the box of the projectile %s, and takes %s offense",
		      span->projectile, span->offense_lines ? "that model's" : "the attacker's");
}

/* It is no error, so that one harmless model does not stop a question about all of them. */
static void strike_with_nothing(struct hit *hit, const struct animation *attack)
{
	const char *model = stat_text(hit->attacker, OB_MODEL);

	if (attack)
		bor_warn_of_animation(hit, hit->attacker, attack);
	hit_note(hit, model,
	         "the model " QUOTED " has no move with an attack box, so its hits are cancelled",
	         model);
	end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, "the attacker has no move");
}

static bool take_move(struct strike *strike)
{
	struct hit *hit = strike->hit;

	strike->blow = bor_find_blow(hit);
	const struct animation *move = strike->blow.move;
	bool has_boxes = move && move->span_count > 0;

	bor_take_coming_blow(hit);
	if (move && strike->blow.span)
		take_span(strike);
	else if (hit->blow > 0)
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED,
		        "the attacker no longer has that move");
	else if (!has_boxes && !bor_move_is_stated(hit))
		strike_with_nothing(hit, move);
	else if (!has_boxes)
		refuse_move(hit, move);
	else
		hit_fail(hit, "frame",
		         "that frame of " QUOTED " has no attack box; see `hitcalc list moves`",
		         move->name);
	return strike->blow.span != NULL;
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

bool bor_read_box(struct strike *strike)
{
	struct hit *hit = strike->hit;
	struct box *box = &strike->box;

	*box = bor_empty_box();
	if (!*bor_move_name(hit))
		take_own_attack(hit, box);
	else if (!take_move(strike))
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
