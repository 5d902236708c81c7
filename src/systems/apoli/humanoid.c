#include "systems/apoli/humanoid.h"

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

static void put_point(struct limb_points *points, enum limb limb, struct point point)
{
	points->x[limb] = point.x;
	points->y[limb] = point.y;
	points->z[limb] = point.z;
}

static struct point point_of(const struct limb_points *points, enum limb limb)
{
	return (struct point){points->x[limb], points->y[limb], points->z[limb]};
}

void figure_settle(struct figure *figure)
{
	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		struct posed_limb *posed = &figure->limbs[limb];

		posed->rotation = rotation_from(posed->angles);
		for (int row = 0; row < 3; row++)
			put_point(&figure->rotation_rows[row], limb, posed->rotation.rows[row]);
		put_point(&figure->pivots, limb, posed->pivot);
		put_point(&figure->inverse_scales, limb,
		          (struct point){inverse(posed->scale.x), inverse(posed->scale.y),
		                         inverse(posed->scale.z)});
		put_point(&figure->lows, limb, limb_boxes[limb].low);
		put_point(&figure->highs, limb, limb_boxes[limb].high);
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
	if (pose == CROUCHING)
		for (enum limb limb = 0; limb < LIMB_COUNT; limb++)
			figure.limbs[limb].pivot = crouching_pivots[limb];
	figure_settle(&figure);
	return figure;
}

struct point figure_model_point(const struct figure *figure, const struct spot *spot)
{
	const struct posed_limb *limb = &figure->limbs[spot->limb];

	return plus(limb->pivot, rotated(&limb->rotation, stretched(spot->local, limb->scale)));
}

static struct point local_direction(const struct figure *figure, enum limb limb,
                                    struct point direction)
{
	const struct limb_points *rows = figure->rotation_rows;
	const struct rotation rotation = {
		{point_of(&rows[0], limb), point_of(&rows[1], limb), point_of(&rows[2], limb)}};

	return stretched(rotated_back(&rotation, direction),
	                 point_of(&figure->inverse_scales, limb));
}

static struct point local_point(const struct figure *figure, enum limb limb,
                                struct point model_point)
{
	return local_direction(figure, limb, minus(model_point, point_of(&figure->pivots, limb)));
}

/* Of a point in each limb's own coordinates, the one that is nearest to its limb. */
static void find_nearest(const struct figure *figure, const struct limb_points *locals,
                         struct spot *spot)
{
	struct limb_points on_boxes;
	double squares[LIMB_COUNT];
	double smallest = INFINITY;
	unsigned at_smallest = 0;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		const struct box box = {point_of(&figure->lows, limb),
		                        point_of(&figure->highs, limb)};
		struct point on_box = clamped_to(&box, point_of(locals, limb));
		struct point gap = minus(point_of(locals, limb), on_box);

		put_point(&on_boxes, limb, on_box);
		squares[limb] = dot(gap, gap);
	}
	/* Without a branch on the distances, which would be mispredicted and found out late. */
	for (enum limb limb = 0; limb < LIMB_COUNT; limb++)
		smallest = least(smallest, squares[limb]);
	for (enum limb limb = LIMB_COUNT; limb-- > 0;)
		at_smallest = 2 * at_smallest + (smallest >= squares[limb]);
	if (smallest == INFINITY) {
		*spot = (struct spot){.limb = HEAD, .miss = INFINITY};
		return;
	}
	spot->limb = (enum limb)__builtin_ctz(at_smallest);
	spot->local = point_of(&on_boxes, spot->limb);
	spot->miss = sqrt(smallest);
}

void figure_nearest(const struct figure *figure, struct point model_point, struct spot *spot)
{
	struct limb_points locals;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++)
		put_point(&locals, limb, local_point(figure, limb, model_point));
	find_nearest(figure, &locals, spot);
}

struct spot figure_trace(const struct figure *figure, const struct segment *segment)
{
	struct spot spot = {0};
	struct limb_points passed;
	double first = INFINITY;

	for (enum limb limb = 0; limb < LIMB_COUNT; limb++) {
		const struct box *box = &limb_boxes[limb];
		const struct segment local = {local_point(figure, limb, segment->origin),
		                              local_direction(figure, limb, segment->reach)};
		double t;

		if (segment_enters(&local, box, &t) && t < first) {
			first = t;
			spot = (struct spot){limb, clamped_to(box, point_along(&local, t)), 0};
		}
		/* The game measures from the point nearest the box's centre, not the closest
		 * approach. */
		put_point(&passed, limb, segment_nearest(&local, centre_of(box)));
	}
	if (first > 1)
		find_nearest(figure, &passed, &spot);
	return spot;
}
