/* Where a hit lands: the first of the game's rules that applies. */
#include "engine/lookup.h"
#include "systems/apoli/aim.h"
#include "systems/apoli/power.h"
#include "systems/apoli/target.h"

#define HUMANOID_TAG "apoli:humanoid"
#define MOB_STRIKE_HEIGHT 0.55

/* In the order in which the game tries them. */
static const struct {
	const char *tag;
	const char *part;
	const char *members;
} location_tags[] = {
	{"apoli:body_part/head", "head",
         "falling_anvil|falling_block|falling_stalactite|fly_into_wall|in_wall"},
	{"apoli:body_part/body", "body", "drown|starve|cramming"},
	{"apoli:body_part/arms", "arms", ""},
	{"apoli:body_part/hands", "hands", ""},
	{"apoli:body_part/legs", "legs", ""},
	{"apoli:body_part/feet", "feet", "fall|hot_floor|stalagmite"},
};

void apoli_declare_location_tags(struct rules *rules)
{
	for (size_t i = 0; i < COUNT_OF(location_tags); i++)
		tags_add(&rules->types.tags, location_tags[i].tag, location_tags[i].members);
	tags_add(
		&rules->entity_tags, HUMANOID_TAG,
		"player|dummy|armor_stand|zombie|husk|drowned|zombie_villager|giant|skeleton|stray|"
		"wither_skeleton|bogged|piglin|piglin_brute|zombified_piglin|apoli:clone");
}

static void free_map(void *map)
{
	name_map_free(map);
}

static void index_usual_parts(struct rules *rules, struct name_map *map)
{
	struct body_part *parts = arena_allocate(&rules->memory, 1, sizeof(body_parts));

	memcpy(parts, body_parts, sizeof(body_parts));
	for (struct body_part *part = parts; part < parts + BODY_PART_COUNT; part++)
		name_map_put(map,
		             arena_copy(&rules->memory, part->names, strcspn(part->names, "|")),
		             part);
	rules_on_free(rules, free_map, map);
}

void apoli_prepare_locating(struct rules *rules, struct apoli_data *data)
{
	const struct damage_types *types = &rules->types;

	for (enum pose pose = 0; pose < POSE_COUNT; pose++)
		data->poses[pose] = figure_in_pose(pose);
	data->at_rest = figure_at_rest();
	data->humanoids = tags_find(&rules->entity_tags, HUMANOID_TAG);
	index_usual_parts(rules, &data->usual_parts);
	data->tagged =
		arena_allocate(&rules->memory, types->count, sizeof(const struct body_part *));
	for (size_t i = COUNT_OF(location_tags); i-- > 0;) {
		const struct tag *tag = tags_find(&types->tags, location_tags[i].tag);

		for (size_t j = 0; j < types->count; j++)
			if (tag_has(tag, types->items[j]->id))
				data->tagged[j] =
					name_map_get(&data->usual_parts, location_tags[i].part);
	}
}

static bool is_humanoid(const struct hit *hit, const struct fighter *fighter)
{
	if (stat_given(fighter, AP_HUMANOID))
		return stat_flag(fighter, AP_HUMANOID);
	return is_player(fighter) || !stat_given(fighter, STAT_ENTITY) ||
	       tag_has(apoli_data(hit->rules)->humanoids, stat_text(fighter, STAT_ENTITY));
}

void apoli_spawn(struct hit *hit, struct fighter *fighter)
{
	enum pose pose = pose_of(fighter);
	bool flat = pose_is_flat(pose);
	double *now = fighter->now;

	now[AP_HAS_LIMBS] = is_humanoid(hit, fighter);
	now[AP_POSED_HEIGHT] = stat_of(fighter, STAT_HEIGHT);
	now[AP_POSED_EYE_HEIGHT] = stat_of(fighter, STAT_EYE_HEIGHT);
	if (is_player(fighter) && (flat || pose == CROUCHING)) {
		now[AP_POSED_HEIGHT] = stat_or(fighter, STAT_HEIGHT, flat ? 0.6 : 1.5);
		now[AP_POSED_EYE_HEIGHT] = stat_or(fighter, STAT_EYE_HEIGHT, flat ? 0.4 : 1.27);
	}
}

static struct target target_of(struct hit *hit)
{
	const struct apoli_data *data = apoli_data(hit->rules);
	const struct fighter *defender = hit->defender;
	struct target target = {
		.height = defender->now[AP_POSED_HEIGHT],
		.width = stat_of(defender, STAT_WIDTH),
		.eye_height = defender->now[AP_POSED_EYE_HEIGHT],
		.humanoid = state_flag(defender, AP_HAS_LIMBS),
		.player = is_player(defender),
		.pose = pose_of(defender),
	};

	target.figure = target.humanoid ? &data->poses[target.pose] : &data->at_rest;
	if (hit->rules->powers && target.humanoid)
		target.figure = powers_reshape(hit, target.figure);
	return target;
}

/* Without dice: the body if it is among them, else the left of a pair. */
static enum limb draw_limb(struct hit *hit, unsigned limbs)
{
	enum limb members[LIMB_COUNT] = {0};
	int count = 0;
	int usual = 0;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		if (!(limbs & LIMB_BIT(limb)))
			continue;
		if (members[usual] != BODY)
			usual = count;
		members[count++] = limb;
	}
	return members[count > 1 ? dice_pick(&hit->dice, "limb", count, usual) : 0];
}

/* The middle of a limb, or of its hand or foot. */
static struct spot middle_of(struct hit *hit, unsigned limbs, enum zone zone)
{
	enum limb limb = draw_limb(hit, limbs);
	struct spot spot = {.limb = limb, .local = centre_of(&limb_boxes[limb])};

	if (zone == ZONE_HAND)
		spot.local.y = 8.5;
	if (zone == ZONE_FOOT || zone == ZONE_HEEL)
		spot.local.y = 10.5;
	return spot;
}

/* On the face that the hit comes from, and clear of the edges between regions. */
static struct landing land_by_name(struct hit *hit, const struct target *target,
                                   const struct aim *aim)
{
	static const double heights[LIMB_COUNT] = {-4, 3, 2.5, 2.5, 4.5, 4.5};
	enum zone zone = aim->named->zone;
	unsigned limbs = body_part_limbs(aim->named, stat_flag(hit->defender, AP_LEFT_HANDED));
	struct spot spot = middle_of(hit, limbs, zone);
	bool behind = fabs(aim->bearing) > 90 || zone == ZONE_BACK || zone == ZONE_HEEL;

	if (zone != ZONE_HAND && zone != ZONE_FOOT && zone != ZONE_HEEL)
		spot.local.y = heights[spot.limb];
	spot.local.z = behind ? limb_boxes[spot.limb].high.z : limb_boxes[spot.limb].low.z;
	TRACE(hit, STAGE_LOCATE, "the row names the place");
	CITE(hit, {OF_ROW(IN_POSITION)});
	return target_at_spot(target, spot);
}

static struct landing land_by_guess(struct hit *hit, const struct target *target,
                                    const struct body_part *tagged)
{
	unsigned limbs = tagged ? tagged->limbs : LIMB_BIT(LIMB_COUNT) - 1;
	enum zone zone = tagged ? tagged->zone : ZONE_ANY;
	struct landing landing = target_at_spot(target, middle_of(hit, limbs, zone));

	if (tagged)
		TRACE(hit, STAGE_LOCATE, "a damage type tag sends %s there, whatever its direction",
		      hit->type->name);
	else
		TRACE(hit, STAGE_LOCATE, "the hit has no position, so the limb is random%s",
		      dice_are_on(&hit->dice) ? "" : ": without --seed, the body");
	landing.guessed = true;
	return landing;
}

static struct segment ray_of(const struct hit *hit, const struct target *target,
                             const struct aim *aim)
{
	struct point origin = aim->point;

	if (aim->source == SOURCE_MOB) {
		origin.y += MOB_STRIKE_HEIGHT *
		            (has_attacker(hit) ? stat_of(hit->attacker, STAT_HEIGHT) : 1.95);
		TRACE(hit, STAGE_LOCATE, "a mob strikes from 0.55 of its height, %g blocks up",
		      origin.y);
		CITE(hit, {OF_ATTACKER(STAT_HEIGHT), IF_GIVEN}, {OF_ROW(IN_FROM)});
		return target_ray_towards(target, origin,
		                          (struct point){0, clamp(origin.y, 0, target->height), 0});
	}
	bool along = aim->source == SOURCE_PLAYER ||
	             (aim->source == SOURCE_PROJECTILE && length_of(aim->direction) > 0.001);

	TRACE(hit, STAGE_LOCATE, "traced from (%g, %g, %g) %s", origin.x, origin.y, origin.z,
	      along ? "along its direction" : "toward the middle of the defender");
	return along ? target_ray_along(target, origin, aim->direction)
	             : target_ray_towards(target, origin, target_centre(target));
}

static enum method land(struct hit *hit, const struct target *target, const struct aim *aim,
                        struct landing *landing)
{
	const struct body_part *tagged = apoli_data(hit->rules)->tagged[hit->type->index];

	if (aim->kind == AIM_NAME) {
		*landing = land_by_name(hit, target, aim);
		return BY_NAME;
	}
	if (tagged || aim->kind == AIM_NOWHERE) {
		*landing = land_by_guess(hit, target, tagged);
		return tagged ? BY_TAG : BY_CHANCE;
	}
	if (aim->kind == AIM_POINT) {
		TRACE(hit, STAGE_LOCATE, "the row gives the point, and the nearest limb takes it");
		target_at_point(target, aim->point, landing);
		return BY_COORDINATES;
	}
	const struct segment ray = ray_of(hit, target, aim);

	*landing = target_trace(target, &ray);
	if (aim->source == SOURCE_PROJECTILE)
		return BY_PROJECTILE;
	return aim->source == SOURCE_EXPLOSION ? BY_POSITION : BY_MELEE;
}

double apoli_regions_struck(const struct hit *hit)
{
	const double *local = hit->where.local;
	const struct spot spot = {(enum limb)hit->where.limb,
	                          .local = {local[0], local[1], local[2]}};
	bool was_located = has_value(hit->out[AP_AT_X]);

	return was_located ? regions_holding(&spot) : 0;
}

static void report_landing(struct hit *hit, const struct landing *landing, enum method method)
{
	const struct point at = landing->normalised;
	struct text regions = {0};

	set_outcome(hit, AP_LIMB, landing->spot.limb);
	set_outcome(hit, AP_AT_X, at.x);
	set_outcome(hit, AP_AT_Y, at.y);
	set_outcome(hit, AP_AT_Z, at.z);
	set_outcome(hit, AP_GUESSED, landing->guessed);
	set_outcome(hit, AP_LOCATED_BY, method);
	if (!hit->trace)
		return;
	field_write(field_by_slot(&catalog, OUTCOMES, AP_REGIONS),
	            (union value){apoli_regions_struck(hit)}, 0, &regions);
	TRACE(hit, STAGE_LOCATE, "%s the %s at x %g, y %g, z %g (regions: %s), so the part is %s",
	      landing->guessed ? "a guess:" : "it strikes", limb_names[landing->spot.limb], at.x,
	      at.y, at.z, regions.length ? text_string(&regions) : "none",
	      part_names[hit->where.part]);
	CITE(hit, {OF_DEFENDER(AP_HUMANOID), .count = 2, IF_GIVEN});
	text_free(&regions);
}

/* Here, as every hit is located: a wrong name is an error even if no power gets its turn. */
static void check_power_names(struct hit *hit)
{
	for (enum side side = SIDE_ATTACKER; side <= SIDE_DEFENDER; side++)
		if (stat_given(fighter_on(hit, side), AP_POWERS))
			powers_held(hit, fighter_on(hit, side));
}

void apoli_locate(struct hit *hit)
{
	const struct target target = target_of(hit);
	struct aim aim;
	struct landing landing;

	aim_read(hit, &aim);
	enum method method = land(hit, &target, &aim, &landing);
	const struct point local = landing.spot.local;

	hit->where = (struct location){
		.part = part_holding(&landing.spot),
		.aimed = method != BY_CHANCE,
		.guessed = landing.guessed,
		.bearing = fabs(aim.bearing),
		.limb = (int)landing.spot.limb,
		.local = {local.x, local.y, local.z},
		.normalised = {landing.normalised.x, landing.normalised.y, landing.normalised.z},
	};
	check_power_names(hit);
	report_landing(hit, &landing, method);
}
