#include "systems/apoli/aim.h"

#include "engine/lookup.h"

#include <stdio.h>

#define MOB_REACH 1.5
#define DEGREES (PI / 180)

static bool any_of_three_given(const struct hit *hit, int first)
{
	const uint8_t *origins = &hit->inputs.origin[first];

	return (origins[0] | origins[1] | origins[2]) != ORIGIN_DEFAULT;
}

static struct point three_inputs(const struct hit *hit, int first)
{
	return (struct point){input_of(hit, first), input_of(hit, first + 1),
	                      input_of(hit, first + 2)};
}

/* "0.1 0.9 -1", "(0.1, 0.9, -1)", "0.1,0.9,-1" or "0,1 0,9 -1". Returns how many there were. */
static size_t split_numbers(const char *text, char items[3][LIST_ITEM_SIZE])
{
	const char *separators = strpbrk(text + strspn(text, " ("), " ;") ? " ;()" : ",()";
	size_t count = 0;

	text += strspn(text, separators);
	while (*text) {
		size_t length = strcspn(text, separators);
		size_t kept = text[length - 1] == ',' ? length - 1 : length;

		if (count < 3)
			snprintf(items[count], LIST_ITEM_SIZE, "%.*s", (int)kept, text);
		count++;
		text += length;
		text += strspn(text, separators);
	}
	return count;
}

static bool read_point(const char *text, struct point *point, struct diag *why)
{
	double *coordinates[] = {&point->x, &point->y, &point->z};
	char items[3][LIST_ITEM_SIZE];

	if (split_numbers(text, items) != 3)
		return FAIL(why, QUOTED " is neither a body part nor three numbers, x y z", text);
	for (int i = 0; i < 3; i++) {
		const struct field *field = field_by_slot(&catalog, INPUTS, AP_HIT_X + i);
		union value value;

		if (field_read(field, items[i], strchr(items[i], ',') ? MARK_COMMA : MARK_POINT,
		               &value, why) != FIELD_OK)
			return FAIL_AT(why, "%c: ", "xyz"[i]);
		*coordinates[i] = value.number;
	}
	return true;
}

static void read_position(const struct hit *hit, struct aim *aim)
{
	const char *text = input_text(hit, IN_POSITION);
	struct diag why;

	if (strpbrk(text, "0123456789")) {
		aim->kind = read_point(text, &aim->point, &why) ? AIM_POINT : AIM_NOWHERE;
	} else {
		aim->named = name_map_get(&apoli_data(hit->rules)->usual_parts, text);
		if (!aim->named)
			aim->named = body_part_find(text, &why);
		aim->kind = aim->named ? AIM_NAME : AIM_NOWHERE;
	}
	if (aim->kind == AIM_NOWHERE)
		hit_fail(hit, "position", "%s", why.message);
}

static void read_hit_point(const struct hit *hit, struct aim *aim)
{
	aim->kind = AIM_POINT;
	aim->point = three_inputs(hit, AP_HIT_X);
}

static void stand_within_reach(const struct hit *hit, struct aim *aim)
{
	double angle = input_of(hit, IN_FROM) * DEGREES;

	aim->kind = AIM_RAY;
	aim->source = SOURCE_MOB;
	/* Rounded, so that a blow from straight behind is a tie between two limbs like one from the
	 * front. */
	aim->point = (struct point){round(MOB_REACH * sin(angle) * 1e12) / 1e12, 0,
	                            round(-MOB_REACH * cos(angle) * 1e12) / 1e12};
}

static void read_ray(const struct hit *hit, struct aim *aim)
{
	aim->point = three_inputs(hit, AP_FROM_X);
	aim->direction = three_inputs(hit, AP_DIR_X);
	bool has_direction = length_of(aim->direction) > 0;

	aim->source = has_direction ? SOURCE_PROJECTILE : SOURCE_EXPLOSION;
	if (input_given(hit, AP_SOURCE))
		aim->source = (enum ray_source)input_of(hit, AP_SOURCE);
	if (aim->source == SOURCE_NONE)
		return;
	if (aim->source == SOURCE_MOB && !any_of_three_given(hit, AP_FROM_X))
		stand_within_reach(hit, aim);
	else if (!any_of_three_given(hit, AP_FROM_X))
		hit_fail(hit, "from_x", "a ray needs its origin, in from_x, from_y and from_z");
	else if (aim->source == SOURCE_PLAYER && !has_direction)
		hit_fail(hit, "dir_x", "a player's ray needs the look, in dir_x, dir_y and dir_z");
	else
		aim->kind = AIM_RAY;
}

static double bearing_of(const struct hit *hit, const struct aim *aim)
{
	if (input_given(hit, IN_FROM))
		return remainder(input_of(hit, IN_FROM), 360);
	if (aim->kind == AIM_RAY)
		return aim->point.z == 0 ? 90 : atan2(aim->point.x, -aim->point.z) / DEGREES;
	if (aim->kind == AIM_NAME)
		return aim->named->zone == ZONE_BACK || aim->named->zone == ZONE_HEEL ? 180 : 0;
	return aim->point.z > 0 ? 180 : 0;
}

void aim_read(const struct hit *hit, struct aim *aim)
{
	bool by_position = input_given(hit, IN_POSITION);
	bool by_point = any_of_three_given(hit, AP_HIT_X);
	bool by_ray = !holds_word(hit->inputs.at[AP_SOURCE], SOURCE_NONE) ||
	              any_of_three_given(hit, AP_FROM_X) || any_of_three_given(hit, AP_DIR_X);

	*aim = (struct aim){.kind = AIM_NOWHERE};
	if (by_position + by_point + by_ray > 1)
		hit_fail(hit, by_position ? "position" : "hit_y",
		         "the row gives its position twice; use one of position, hit_x/y/z and a "
		         "ray");
	else if (by_position)
		read_position(hit, aim);
	else if (by_point && !input_given(hit, AP_HIT_Y))
		hit_fail(hit, "hit_y", "hit_x and hit_z need hit_y");
	else if (by_point)
		read_hit_point(hit, aim);
	else if (by_ray)
		read_ray(hit, aim);
	else if (!input_given(hit, AP_SOURCE) && is_melee(hit) && !is_player(hit->attacker))
		stand_within_reach(hit, aim);
	aim->bearing = bearing_of(hit, aim);
}
