#include "systems/apoli/figure.h"

#include "support/macros.h"

#include <stddef.h>

#define SMALLEST_SCALE 1e-4

const char *const limb_names[LIMB_COUNT] = {"head",     "body",      "right_arm",
                                            "left_arm", "right_leg", "left_leg"};

const char *const pose_names[POSE_COUNT] = {
	"standing", "crouching|sneaking", "swimming", "riding", "gliding|fall_flying", "shield",
	"bow",
};

const struct box limb_boxes[LIMB_COUNT] = {
	[HEAD] = {{-4, -8, -4}, {4, 0, 4}},       [BODY] = {{-4, 0, -2}, {4, 12, 2}},
	[RIGHT_ARM] = {{-3, -2, -2}, {1, 10, 2}}, [LEFT_ARM] = {{-1, -2, -2}, {3, 10, 2}},
	[RIGHT_LEG] = {{-2, 0, -2}, {2, 12, 2}},  [LEFT_LEG] = {{-2, 0, -2}, {2, 12, 2}},
};

static const struct point rest_pivots[LIMB_COUNT] = {
	{0, 0, 0}, {0, 0, 0}, {-5, 2, 0}, {5, 2, 0}, {-1.9, 12, 0}, {1.9, 12, 0},
};

static const struct point crouching_pivots[LIMB_COUNT] = {
	{0, 4.2, 0}, {0, 3.2, 0}, {-5, 5.2, 0}, {5, 5.2, 0}, {-1.9, 12.2, 4}, {1.9, 12.2, 4},
};

/* The game's live animation, frozen at age 0. A pose lists only what differs from standing. */
static const struct {
	enum pose pose;
	enum limb limb;
	struct point angles;
} pose_angles[] = {
	{STANDING, RIGHT_ARM, {0, 0, 0.1}},
	{STANDING, LEFT_ARM, {0, 0, -0.1}},
	{STANDING, RIGHT_LEG, {0, 0.005, 0.005}},
	{STANDING, LEFT_LEG, {0, -0.005, -0.005}},
	{CROUCHING, BODY, {0.5, 0, 0}},
	{CROUCHING, RIGHT_ARM, {0.4, 0, 0.1}},
	{CROUCHING, LEFT_ARM, {0.4, 0, -0.1}},
	{RIDING, RIGHT_ARM, {-PI / 5, 0, 0.1}},
	{RIDING, LEFT_ARM, {-PI / 5, 0, -0.1}},
	{RIDING, RIGHT_LEG, {-0.45 * PI, PI / 10, PI / 40}},
	{RIDING, LEFT_LEG, {-0.45 * PI, -PI / 10, -PI / 40}},
	{SHIELD, LEFT_ARM, {-0.3 * PI, PI / 6, -0.1}},
	{BOW, RIGHT_ARM, {-PI / 2, -0.1, 0.1}},
	{BOW, LEFT_ARM, {-PI / 2, 0.5, -0.1}},
	{GLIDING, HEAD, {-PI / 4, 0, 0}},
	{SWIMMING, HEAD, {-PI / 4, 0, 0}},
	{SWIMMING, RIGHT_ARM, {0, PI, PI}},
	{SWIMMING, LEFT_ARM, {0, PI, PI}},
	{SWIMMING, RIGHT_LEG, {0.3, 0.005, 0.005}},
	{SWIMMING, LEFT_LEG, {-0.3, -0.005, -0.005}},
};

static double inverse(double scale)
{
	return 1 / (fabs(scale) < SMALLEST_SCALE ? copysign(SMALLEST_SCALE, scale) : scale);
}

void figure_settle(struct figure *figure)
{
	for (struct posed_limb *limb = figure->limbs; limb < figure->limbs + LIMB_COUNT; limb++) {
		limb->rotation = rotation_from(limb->angles);
		limb->inverse_scale = (struct point){inverse(limb->scale.x), inverse(limb->scale.y),
		                                     inverse(limb->scale.z)};
	}
}

struct figure figure_at_rest(void)
{
	struct figure figure;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++)
		figure.limbs[limb] =
			(struct posed_limb){.pivot = rest_pivots[limb], .scale = {1, 1, 1}};
	figure_settle(&figure);
	return figure;
}

struct figure figure_in_pose(enum pose pose)
{
	struct figure figure = figure_at_rest();

	for (size_t i = 0; i < COUNT_OF(pose_angles); i++)
		if (pose_angles[i].pose == STANDING || pose_angles[i].pose == pose)
			figure.limbs[pose_angles[i].limb].angles = pose_angles[i].angles;
	for (enum limb limb = 0; pose == CROUCHING && limb < LIMB_COUNT; limb++)
		figure.limbs[limb].pivot = crouching_pivots[limb];
	figure_settle(&figure);
	return figure;
}

struct point figure_model_point(const struct figure *figure, const struct spot *spot)
{
	const struct posed_limb *limb = &figure->limbs[spot->limb];

	return plus(limb->pivot, rotated(&limb->rotation, stretched(spot->local, limb->scale)));
}

static inline struct point local_direction(const struct posed_limb *limb, struct point direction)
{
	return stretched(rotated_back(&limb->rotation, direction), limb->inverse_scale);
}

static inline struct point local_point(const struct posed_limb *limb, struct point model_point)
{
	return local_direction(limb, minus(model_point, limb->pivot));
}

/* While the search runs, `miss` is squared. */
static inline void keep_if_nearer(struct spot *best, enum limb limb, struct point local)
{
	struct point on_box = clamped_to(&limb_boxes[limb], local);
	struct point gap = minus(local, on_box);

	if (dot(gap, gap) < best->miss)
		*best = (struct spot){limb, on_box, dot(gap, gap)};
}

struct spot figure_nearest(const struct figure *figure, struct point model_point)
{
	struct spot best = {.miss = INFINITY};

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++)
		keep_if_nearer(&best, limb, local_point(&figure->limbs[limb], model_point));
	best.miss = sqrt(best.miss);
	return best;
}

struct spot figure_trace(const struct figure *figure, const struct segment *segment)
{
	struct spot touched = {0};
	struct spot passed = {.miss = INFINITY};
	double first = INFINITY;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		const struct posed_limb *posed = &figure->limbs[limb];
		const struct box *box = &limb_boxes[limb];
		const struct segment local = {local_point(posed, segment->origin),
		                              local_direction(posed, segment->reach)};
		double t;

		if (segment_enters(&local, box, &t) && t < first) {
			first = t;
			touched = (struct spot){limb, clamped_to(box, point_along(&local, t)), 0};
		}
		/* The game measures from the point nearest the box's centre, not the closest
		 * approach. */
		keep_if_nearer(&passed, limb, segment_nearest(&local, centre_of(box)));
	}
	passed.miss = sqrt(passed.miss);
	return first <= 1 ? touched : passed;
}
