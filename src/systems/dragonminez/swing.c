/* A player's melee swing: its damage, and what it costs in stamina and ki. */
#include "systems/dragonminez/dragonminez.h"

#define LEAST_FORM_DRAIN 0.001
#define SLOWEST_RUSH 0.65
#define FASTEST_RUSH 1.5

/* The game drops a second hit this soon after the first, taking it for an echo. */
#define ECHO_MS 35

static double in_moveset(const struct fighter *attacker, double damage, double step)
{
	damage *= step;
	return stat_flag(attacker, DMZ_OFF_HAND) ? damage * OFF_HAND_FACTOR : damage;
}

static double melee_damage(struct hit *hit, double step)
{
	const struct fighter *attacker = hit->attacker;
	double stated = dmz_stated_damage(hit);
	double damage = in_moveset(attacker, stated, step);
	double speed = stat_of(attacker, DMZ_FLIGHT_SPEED);

	TRACE(hit, STAGE_ATTACK, "Melee Damage %g x combo %g%s = %g", stated, step,
	      stat_flag(attacker, DMZ_OFF_HAND) ? " x 0.9 for the off hand" : "", damage);
	CITE(hit, {OF_ROW(IN_DAMAGE)}, {OF_ATTACKER(DMZ_CLASS), IF_GIVEN},
	     {OF_ATTACKER(DMZ_BASE + BASE_STR), IF_GIVEN},
	     {OF_ATTACKER(DMZ_MULTIPLIER + BASE_STR), IF_GIVEN},
	     {OF_ATTACKER(DMZ_COMBO_MULTIPLIER), .count = 2, IF_GIVEN});
	if (speed < SLOWEST_RUSH)
		return damage;
	double rush =
		1.15 + 0.35 * clamp((speed - SLOWEST_RUSH) / (FASTEST_RUSH - SLOWEST_RUSH), 0, 1);

	TRACE(hit, STAGE_ATTACK, "flying at %g blocks a tick: x %g = %g", speed, rush,
	      damage * rush);
	CITE(hit, {OF_ATTACKER(DMZ_FLIGHT_SPEED)});
	return damage * rush;
}

static double stamina_needed(struct hit *hit, double step)
{
	const struct fighter *attacker = hit->attacker;
	const struct character character = dmz_character(hit, attacker);
	double formless = input_given(hit, IN_DAMAGE)
	                          ? input_of(hit, IN_DAMAGE)
	                          : dmz_melee_damage(&character, WITHOUT_MULTIPLIERS);
	double base =
		in_moveset(attacker, stat_or(attacker, DMZ_BASE_MELEE_DAMAGE, formless), step);
	double ratio = setting_of(hit, DMZ_STAMINA_RATIO);
	double gravity = stat_of(attacker, DMZ_GRAVITY_MULTIPLIER);
	double drain = stat_of(attacker, DMZ_DRAIN_MULTIPLIER) *
	               most(LEAST_FORM_DRAIN, dmz_form_product(&character, FORM_SWING_DRAIN));
	double need = to_int32(to_int32(ceil(base * ratio)) * gravity * drain);

	TRACE(hit, STAGE_ATTACK, "it takes ceil(%g x %g) x gravity %g x drain %g = %g stamina",
	      base, ratio, gravity, drain, need);
	CITE(hit, {OF_RULES(DMZ_STAMINA_RATIO)}, {OF_ATTACKER(DMZ_BASE_MELEE_DAMAGE)},
	     {OF_ATTACKER(DMZ_GRAVITY_MULTIPLIER), .count = 2, IF_GIVEN});
	if (!dmz_was_parried(attacker))
		return need;
	need = to_int32(need * setting_of(hit, DMZ_PARRY_PENALTY));
	TRACE(hit, STAGE_ATTACK, "having been parried makes that %g", need);
	CITE(hit, {OF_RULES(DMZ_PARRY_PENALTY)});
	return need;
}

/* Returns the damage that the attacker could afford. */
static double pay_stamina(struct hit *hit, double damage, double step)
{
	struct fighter *attacker = hit->attacker;

	if (input_flag(hit, DMZ_SAME_SWING)) {
		TRACE(hit, STAGE_ATTACK, "no stamina: the swing paid at its first target");
		return damage;
	}
	double need = stamina_needed(hit, step);
	double stamina = pool_of(attacker, POOL_STAMINA);

	dmz_spend(hit, attacker, POOL_STAMINA, need);
	if (stamina >= need)
		return damage;
	TRACE(hit, STAGE_ATTACK, "with too little stamina: %g x %g / %g = %g", damage, stamina,
	      need, damage * (stamina / need));
	CITE(hit, {OF_ATTACKER(STAT_STAMINA)});
	return damage * (stamina / need);
}

static double weapon_bonus(struct hit *hit, double step)
{
	double damage = dmz_weapon_damage(hit, step);
	double bonus = most(0, damage - 1);

	if (bonus > 0) {
		TRACE(hit, STAGE_ATTACK, "the weapon adds %g - 1 = %g", damage, bonus);
		CITE(hit, {OF_ATTACKER(MC_WEAPON), IF_GIVEN},
		     {OF_ATTACKER(DMZ_WEAPON_DAMAGE), IF_GIVEN});
	}
	return bonus;
}

/* The ki is taken even when there is too little of it to earn the bonus. */
static double ki_weapon_bonus(struct hit *hit)
{
	struct fighter *attacker = hit->attacker;
	struct ki_weapon weapon;
	int stock_slot;

	if (!dmz_find_ki_weapon(hit, &weapon, &stock_slot)) {
		if (stat_given(attacker, DMZ_KI_WEAPON))
			TRACE(hit, STAGE_ATTACK,
			      "no ki weapon: one needs an empty hand, Ki Manipulation and its key "
			      "in kiWeaponsConfig");
		return 0;
	}
	double cost = floor(weapon.of[KI_BASE_COST] +
	                    setting_of(hit, DMZ_BASELINE_DRAIN) * weapon.of[KI_SCALING_COST] + 0.5);
	float skill = stat_float(attacker, DMZ_KI_MANIPULATION) * 0.1F;
	const struct character character = dmz_character(hit, attacker);
	double ki_damage = dmz_ki_damage(&character, WITH_MULTIPLIERS);
	double bonus = weapon.of[KI_BASE_DAMAGE] + ki_damage * weapon.of[KI_SCALING_DAMAGE] * skill;
	bool affordable = pool_of(attacker, POOL_KI) >= cost;

	TRACE(hit, STAGE_ATTACK,
	      "for %g ki, the ki weapon adds %g + Ki Damage %g x %g x skill %g = %g", cost,
	      weapon.of[KI_BASE_DAMAGE], ki_damage, weapon.of[KI_SCALING_DAMAGE], skill, bonus);
	CITE(hit, {OF_ATTACKER(DMZ_KI_WEAPON), .count = 3}, {OF_RULES(DMZ_BASELINE_DRAIN)});
	if (stock_slot)
		CITE(hit, {OF_RULES(stock_slot), .count = KI_ATTACK_SPEED});
	if (!affordable)
		TRACE(hit, STAGE_ATTACK,
		      "but %g ki is too little: it is lost, and nothing is added",
		      pool_of(attacker, POOL_KI));
	dmz_spend(hit, attacker, POOL_KI, cost);
	return affordable ? bonus : 0;
}

static double infusion_bonus(struct hit *hit)
{
	struct fighter *attacker = hit->attacker;
	double level = stat_of(attacker, DMZ_KI_INFUSION);
	double max_ki = pool_max_of(attacker, POOL_KI);

	if (level > 0 && isinf(max_ki))
		hit_warn(hit, NULL, "Ki Infusion adds nothing without attacker.max_ki or a class");
	if (level <= 0 || isinf(max_ki))
		return 0;
	double first = setting_of(hit, DMZ_INFUSION_FIRST_COST);
	double percent =
		first + (level - 1) * ((setting_of(hit, DMZ_INFUSION_LAST_COST) - first) / 9);
	double cost = to_int32(max_ki * (percent / 100));
	double bonus = max_ki * (setting_of(hit, DMZ_INFUSION_DAMAGE) * level);

	TRACE(hit, STAGE_ATTACK,
	      "for %g%% of its ki, or %g, Ki Infusion adds %g x %g x level %g = %g", percent, cost,
	      max_ki, setting_of(hit, DMZ_INFUSION_DAMAGE), level, bonus);
	CITE(hit, {OF_ATTACKER(DMZ_KI_INFUSION)}, {OF_RULES(DMZ_INFUSION_DAMAGE), .count = 3});
	if (pool_of(attacker, POOL_KI) < cost) {
		TRACE(hit, STAGE_ATTACK, "but %g ki is too little, so it adds and costs nothing",
		      pool_of(attacker, POOL_KI));
		return 0;
	}
	dmz_spend(hit, attacker, POOL_KI, cost);
	return bonus;
}

static const char *why_no_swing(const struct hit *hit, enum odd_item item)
{
	if (dmz_is_guarding(hit->attacker))
		return "the attacker is blocking";
	if (item == ODD_ITEM_MISSES)
		return "an item with no weapon category deals no melee damage";
	if (cooldown_is_running(hit->attacker, hit->defender))
		return "it hit the same target less than 35 ms ago";
	return NULL;
}

static enum odd_item categorise(struct hit *hit)
{
	if (dmz_is_empty_handed(hit->attacker))
		dmz_categorise_empty_hand(hit);
	else if (!dmz_categorise_weapon(hit))
		return (enum odd_item)setting_of(hit, DMZ_ODD_ITEM);
	return ODD_ITEM_HITS;
}

double dmz_swing(struct hit *hit)
{
	enum odd_item item = categorise(hit);
	const char *obstacle = why_no_swing(hit, item);

	if (obstacle) {
		end_hit(hit, STAGE_ATTACK, RESULT_CANCELLED, obstacle);
		return 0;
	}
	cooldown_start(hit->attacker, hit->defender, hit->time + ECHO_MS);
	hit->attacker->now[DMZ_SWINGING_UNTIL] = hit->time + SECOND_MS;
	dmz_report_pace(hit);
	if (item == ODD_ITEM_IS_VANILLA) {
		double own = dmz_weapon_damage(hit, 1);

		TRACE(hit, STAGE_ATTACK, "an item with no weapon category deals only its own %g",
		      own);
		return own;
	}
	double step = dmz_take_step(hit);
	double damage = pay_stamina(hit, melee_damage(hit, step), step);

	damage += weapon_bonus(hit, step);
	damage += ki_weapon_bonus(hit);
	damage += infusion_bonus(hit);
	TRACE(hit, STAGE_ATTACK, "the swing comes to %g", damage);
	return damage;
}
