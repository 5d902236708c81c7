#include "systems/apoli/target.h"

#include "support/macros.h"

#define EYE_LEVEL 0.88
#define HIP_LEVEL 0.5
#define SMALLEST_SIZE 0.001
#define PIXELS_PER_BLOCK 16.0
#define NECK_HEIGHT 1.501
#define PLAYER_SCALE 0.9375
#define NEAR_MISS_PIXELS 4
#define NEAR_MISS_BLOCKS 0.25

struct point target_centre(const struct target *target)
{
	return (struct point){0, target->height / 2, 0};
}

static double overshoot(const struct target *target)
{
	return 2 * target->width + target->height;
}

struct segment target_ray_along(const struct target *target, struct point origin,
                                struct point direction)
{
	double reach = length_of(minus(origin, target_centre(target))) + overshoot(target);

	return (struct segment){origin, scaled(direction, reach / length_of(direction))};
}

struct segment target_ray_towards(const struct target *target, struct point origin,
                                  struct point aim)
{
	struct point direction = minus(aim, origin);
	double distance = length_of(direction);
	double beyond = overshoot(target);

	if (distance < 1e-6)
		return (struct segment){plus(origin, (struct point){0, beyond, 0}),
		                        {0, -2 * beyond, 0}};
	return (struct segment){origin, scaled(direction, (distance + beyond) / distance)};
}

static double eye_share(const struct target *target)
{
	return clamp(target->eye_height / most(target->height, SMALLEST_SIZE), 0, 0.99);
}

static struct point normalise(const struct target *target, struct point point)
{
	double half_width = most(target->width / 2, SMALLEST_SIZE);
	double share = clamp(point.y / most(target->height, SMALLEST_SIZE), 0, 1);
	double eyes = eye_share(target);
	double y = EYE_LEVEL + (1 - EYE_LEVEL) * (share - eyes) / (1 - eyes);

	if (share <= eyes)
		y = eyes > 1e-6 ? EYE_LEVEL * share / eyes : 0;
	return (struct point){clamp(point.x / half_width, -1, 1), y,
	                      clamp(point.z / half_width, -1, 1)};
}

static struct point denormalise(const struct target *target, struct point at)
{
	double eyes = eye_share(target);
	double share = at.y <= EYE_LEVEL ? eyes * at.y / EYE_LEVEL
	                                 : eyes + (1 - eyes) * (at.y - EYE_LEVEL) / (1 - EYE_LEVEL);

	return (struct point){at.x * target->width / 2, share * target->height,
	                      at.z * target->width / 2};
}

/* Only a player shrinks, and only a player lies face down; no body is fitted to its hitbox. */
static double model_scale(const struct target *target)
{
	static const double scales[] = {1 / PIXELS_PER_BLOCK, PLAYER_SCALE / PIXELS_PER_BLOCK};

	return scales[target->player];
}

static bool lies_flat(const struct target *target)
{
	return pose_is_flat(target->pose) && target->player;
}

/* Where the neck is, before any tilt. */
static struct point model_origin(const struct target *target)
{
	struct point neck = {0, NECK_HEIGHT * PIXELS_PER_BLOCK * model_scale(target), 0};

	return target->pose == SWIMMING && target->player ? plus(neck, (struct point){0, -1, 0.3})
	                                                  : neck;
}

static struct point model_to_world(const struct target *target, struct point model)
{
	struct point upright =
		plus(model_origin(target),
	             scaled((struct point){model.x, -model.y, model.z}, model_scale(target)));

	return lies_flat(target) ? (struct point){upright.x, upright.z, -upright.y} : upright;
}

static struct point world_to_model(const struct target *target, struct point world,
                                   bool is_direction)
{
	struct point upright =
		lies_flat(target) ? (struct point){world.x, -world.z, world.y} : world;

	if (!is_direction)
		upright = minus(upright, model_origin(target));
	return scaled((struct point){upright.x, -upright.y, upright.z}, 1 / model_scale(target));
}

/* The bands: legs up to half way, the body up to the eyes, and the head above them. */
static struct point band_to_model(struct point at)
{
	double y = -8 * (at.y - EYE_LEVEL) / (1 - EYE_LEVEL);

	if (at.y <= HIP_LEVEL)
		y = 24 - 24 * at.y;
	else if (at.y <= EYE_LEVEL)
		y = 12 - 12 * (at.y - HIP_LEVEL) / (EYE_LEVEL - HIP_LEVEL);
	return (struct point){5 * at.x, y, 2 * at.z};
}

static struct point model_to_band(struct point model)
{
	double y = EYE_LEVEL - model.y / 8 * (1 - EYE_LEVEL);

	if (model.y >= 12)
		y = (24 - model.y) / 24;
	else if (model.y >= 0)
		y = HIP_LEVEL + (12 - model.y) / 12 * (EYE_LEVEL - HIP_LEVEL);
	return (struct point){clamp(model.x / 5, -1, 1), y, clamp(model.z / 2, -1, 1)};
}

struct landing target_at_spot(const struct target *target, struct spot spot)
{
	struct point model = figure_model_point(target->figure, &spot);

	return (struct landing){
		.spot = spot,
		.normalised = target->humanoid ? normalise(target, model_to_world(target, model))
	                                       : model_to_band(model)};
}

void target_at_point(const struct target *target, struct point normalised, struct landing *landing)
{
	struct point model =
		target->humanoid ? world_to_model(target, denormalise(target, normalised), false)
				 : band_to_model(normalised);

	landing->normalised = normalised;
	landing->guessed = false;
	figure_nearest(target->figure, model, &landing->spot);
}

static struct landing trace_hitbox(const struct target *target, const struct segment *ray)
{
	double half = target->width / 2;
	const struct box hitbox = {{-half, 0, -half}, {half, target->height, half}};
	double t;
	struct point passing = segment_enters(ray, &hitbox, &t)
	                               ? point_along(ray, t)
	                               : segment_nearest(ray, target_centre(target));
	struct point touched = clamped_to(&hitbox, passing);
	struct landing landing;

	target_at_point(target, normalise(target, touched), &landing);
	landing.guessed = length_of(minus(passing, touched)) > NEAR_MISS_BLOCKS;
	return landing;
}

struct landing target_trace(const struct target *target, const struct segment *ray)
{
	if (!target->humanoid)
		return trace_hitbox(target, ray);
	const struct segment in_model = {world_to_model(target, ray->origin, false),
	                                 world_to_model(target, ray->reach, true)};
	struct landing landing = target_at_spot(target, figure_trace(target->figure, &in_model));

	landing.guessed = landing.spot.miss > NEAR_MISS_PIXELS;
	return landing;
}
