/* One vanilla hit, in the game's order. */
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"
#include "systems/vanilla/traits.h"

static double mitigate(struct hit *hit, double amount)
{
	float damage = vanilla_resistance(hit, vanilla_armor(hit, (float)amount));

	return vanilla_protection(hit, damage, vanilla_protection_points(hit));
}

static void hurt(struct hit *hit, double amount)
{
	const struct body *body = hit->defender->body;

	if (borrow_stage(hit, STAGE_MITIGATE, &amount)) {
		if (!hit_is_over(hit))
			body->hurt(hit, (float)amount);
	} else if (body->mitigate_and_hurt) {
		body->mitigate_and_hurt(hit, (float)amount);
	} else {
		body->hurt(hit, (float)mitigate(hit, amount));
	}
}

static void strike(struct hit *hit)
{
	struct blow blow = vanilla_attack(hit, true);
	struct velocity velocity = STANDING_STILL;
	double amount = blow.damage;

	if (hit_is_over(hit))
		return;
	if (!borrow_stage(hit, STAGE_BLOCK, &amount))
		amount = vanilla_shield(hit, amount);
	blow.damage = (float)amount;
	blow.shielded = amount <= 0 && guard_held(hit);
	vanilla_after_block(hit, &blow);
	if (hit_is_over(hit) || blow.shielded)
		return;
	hurt(hit, blow.damage);
	if (hit_is_over(hit))
		return;
	vanilla_own_pushes(hit, &blow, &velocity);
	vanilla_launch(hit, velocity);
}

static const struct move_steps steps = {vanilla_basic_attack, strike};

static const struct damage_type *choose_move(struct hit *hit)
{
	return vanilla_choose_move(hit, &steps);
}

static void resolve(struct hit *hit)
{
	vanilla_play_move(hit, &steps);
}

double vanilla_max_health(struct hit *hit, const struct fighter *fighter)
{
	double total =
		stat_with_powers(hit, fighter, STAT_MAX_HEALTH, stat_of(fighter, STAT_MAX_HEALTH));
	double stated = pool_maximum(fighter, STAT_HEALTH, total);
	double limit = stat_of(fighter, MC_MAX_HEALTH_LIMIT);
	double held = clamp(stated, 1, limit);

	if (held != stated)
		hit_warn(hit, NULL,
		         "Minecraft holds maximum health between 1 and %.12g, so %.12g is %.12g",
		         limit, stated, held);
	return (float)held;
}

static void spawn(struct hit *hit, struct fighter *fighter)
{
	const struct entity *entity =
		entity_find(hit->rules, stat_text(fighter, STAT_ENTITY), kind_of(fighter));

	fighter->now[MC_ENTITY] = (double)(entity - vanilla_data(hit->rules)->entities);
	vanilla_spawn_armor(hit, fighter);
	spawn_pulses(hit, fighter);
	if (stat_is_new(fighter, MC_INVULNERABLE_TICKS))
		fighter->now[MC_GUARDED_UNTIL] =
			hit->time + (stat_of(fighter, MC_INVULNERABLE_TICKS) - 10) * TICK_MS;
	if (stat_is_new(fighter, MC_LAST_DAMAGE))
		fighter->now[MC_REMEMBERED_DAMAGE] = stat_of(fighter, MC_LAST_DAMAGE);
}

static void report(struct hit *hit)
{
	set_outcome(hit, MC_SHIELD_DISABLED, hit->time < hit->defender->now[MC_SHIELD_DOWN_UNTIL]);
}

static const struct edition editions[] = {
	{"1.21.1", .help = "Minecraft Java Edition 1.21 and 1.21.1"},
};

static const struct combat combat = {
	.basic_attack = choose_move,
	.max_health = vanilla_max_health,
	.resolve = resolve,
	.attack_interval = vanilla_move_interval,
	.moves_of = vanilla_moves_of,
	.lends = {[STAGE_BLOCK] = vanilla_shield, [STAGE_MITIGATE] = mitigate},
};

const struct system vanilla_system = {
	.id = VANILLA,
	.name = "vanilla",
	.help = "Minecraft's own combat: whatever no other system takes",
	.editions = editions,
	.edition_count = COUNT_OF(editions),
	.tables = {[STATS] = &vanilla_stats,
                   [SETTINGS] = &vanilla_settings,
                   [INPUTS] = &vanilla_inputs,
                   [OUTCOMES] = &vanilla_outcomes},
	.state_count = MC_STATE_END - FIRST_STATE(VANILLA),
	.lasting_state_count = MC_STATE_END - MC_ENTITY,
	.trait_tags = &minecraft_traits,
	.populate = vanilla_populate,
	.declare = vanilla_declare,
	.prepare = vanilla_prepare,
	.spawn = spawn,
	.combat = &combat,
	.report = report,
	.timing = &vanilla_timing,
	.knows_damage_type = vanilla_knows_damage_type,
	.add_probes = vanilla_add_probes,
};
