#include "systems/apoli/power.h"
#include "systems/vanilla/ids.h"

enum change { TURN, STRETCH, MOVE, NO_CHANGE };

/* Three for each change, by axis. */
static const char *const change_names[] = {
	"pitch",   "yaw",     "roll",    "x_scale", "y_scale",
	"z_scale", "pivot_x", "pivot_y", "pivot_z", "visible|hidden",
};

struct transformation {
	unsigned limbs;
	enum change change;
	int axis;
	double value;
	bool overrides;
	bool has_pivot;
	struct point pivot;
};

static struct point read_pivot(struct reader *reader, const struct node *pivot)
{
	static const char *const keys[] = {"x", "y", "z"};
	struct point point = {0};

	if (pivot->kind != NODE_OBJECT && (pivot->kind != NODE_ARRAY || pivot->count != 3)) {
		reader_fail(reader, pivot->line, "pivot: it must be three numbers, x, y and z");
		return point;
	}
	for (int axis = 0; axis < 3; axis++) {
		if (pivot->kind == NODE_OBJECT)
			*axis_of(&point, axis) = read_number(reader, pivot, keys[axis], 0);
		else if (reader_expect(reader, &pivot->children[axis], "pivot", NODE_NUMBER))
			*axis_of(&point, axis) = pivot->children[axis].number;
	}
	return point;
}

/* A region, a wing or an unknown name moves nothing, and is no error. */
static void read_one(struct reader *reader, const struct node *object, struct reshaping *reshaping)
{
	struct diag unused;
	const struct body_part *part =
		body_part_find_in_game(read_text(reader, object, "model_part"), &unused);
	int change = id_find(WORDS_OF(change_names), read_text(reader, object, "type"));
	const struct node *pivot = member_of(object, "pivot");

	if (!part || part->zone != ZONE_ANY || change / 3 == NO_CHANGE)
		return;
	if (change < 0 || member_of(object, "keyframes") || is_formula(object, "value")) {
		reshaping->skipped_line = line_of(object, "type");
		reader->power->in_doubt = true;
		return;
	}
	struct transformation *transformation = &reshaping->items[reshaping->count++];

	*transformation = (struct transformation){
		.limbs = part->limbs, .change = (enum change)(change / 3), .axis = change % 3};
	transformation->value = read_quantity(reader, object, "value", 0);
	transformation->overrides = read_flag(reader, object, "override_animation");
	transformation->has_pivot = pivot != NULL;
	if (pivot)
		transformation->pivot = read_pivot(reader, pivot);
}

struct reshaping reshaping_read(struct reader *reader, const struct node *object)
{
	const struct node list = list_of(object, "transformations");
	const struct node poses = list_of(object, "override_pose");
	struct reshaping reshaping = {
		.items = reader_allocate(reader, list.count, sizeof(struct transformation))};

	FOR_EACH_CHILD(item, &list)
		if (reader_expect(reader, item, "transformations", NODE_OBJECT))
			read_one(reader, item, &reshaping);
	FOR_EACH_CHILD(name, &poses) {
		if (!reader_expect(reader, name, "override_pose", NODE_STRING))
			continue;
		int pose = id_find(WORDS_OF(pose_names), name->text);

		if (pose == CROUCHING || pose == SWIMMING || pose == GLIDING)
			reshaping.overridden_poses |= 1U << pose;
	}
	return reshaping;
}

static void transform_alone(const struct transformation *transformation, struct posed_limb *limb)
{
	int axis = transformation->axis;
	double value = transformation->value;
	double *angle = axis_of(&limb->angles, axis);

	if (transformation->change == TURN)
		*angle = transformation->overrides ? value : *angle + value;
	else if (transformation->change == STRETCH)
		*axis_of(&limb->scale, axis) = 1 + value;
	else
		*axis_of(&limb->pivot, axis) += value;
}

static void transform_about(const struct transformation *transformation, struct point centre,
                            struct posed_limb *limb)
{
	struct point offset = minus(limb->pivot, centre);
	int axis = transformation->axis;

	if (transformation->change == STRETCH) {
		*axis_of(&offset, axis) *= 1 + transformation->value;
		*axis_of(&limb->scale, axis) *= 1 + transformation->value;
	} else {
		struct point angles = {0};

		*axis_of(&angles, axis) = transformation->value;
		const struct rotation turn = rotation_from(angles);

		if (transformation->overrides)
			*axis_of(&limb->angles, axis) = 0;
		offset = rotated(&turn, offset);
		limb->angles = angles_after(&turn, limb->angles);
	}
	limb->pivot = plus(centre, offset);
}

/* The soles for the whole figure, the hips for its upper half and the neck for its lower. */
static struct point centre_of_group(const struct figure *figure, unsigned limbs)
{
	const struct posed_limb *pair =
		&figure->limbs[limbs & LIMB_BIT(RIGHT_ARM) ? RIGHT_ARM : RIGHT_LEG];

	if (!(limbs & LIMB_BIT(BODY)))
		return scaled(plus(pair[0].pivot, pair[1].pivot), 0.5);
	if (!(limbs & LIMB_BIT(HEAD)))
		return figure->limbs[BODY].pivot;
	if (!(limbs & LIMB_BIT(RIGHT_LEG)))
		return figure_model_point(figure,
		                          &(struct spot){.limb = BODY, .local = {0, 12, 0}});
	return (struct point){0, 24, 0};
}

static bool transform(const struct transformation *transformation, struct figure *figure)
{
	unsigned limbs = transformation->limbs;
	const struct point centre =
		transformation->has_pivot ? transformation->pivot : centre_of_group(figure, limbs);

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		struct posed_limb *posed = &figure->limbs[limb];

		if (!(limbs & LIMB_BIT(limb)))
			continue;
		if (limbs == LIMB_BIT(limb) || transformation->change == MOVE)
			transform_alone(transformation, posed);
		else
			transform_about(transformation, centre, posed);
		if (length_of(posed->pivot) + length_of(posed->scale) > NUMBER_LIMIT)
			return false;
	}
	figure_settle(figure);
	return true;
}

bool reshaping_apply(const struct reshaping *reshaping, struct figure *figure)
{
	for (size_t i = 0; i < reshaping->count; i++)
		if (!transform(&reshaping->items[i], figure))
			return false;
	return true;
}
