#include "systems/openbor/projectiles.h"

/* A shot stays on its target for longer than a target is safe after a hit, so that each one hits.
 */
#define SHOT_LASTS_MS 250.0

struct command_meaning {
	const char *command;
	int meaning;
};

static const struct command_meaning launchers[] = {
	{"throwframe", THROW_FRAME},   {"pshotframe", THROW_FRAME}, {"pshotframew", THROW_FRAME},
	{"pshotframeno", THROW_FRAME}, {"shootframe", SHOOT_FRAME}, {"tossframe", TOSS_FRAME},
	{"pbombframe", TOSS_FRAME},
};

static const struct command_meaning model_projectiles[] = {
	{"knife", KNIFE},           {"fireb", KNIFE}, {"playshot", KNIFE}, {"playshotw", KNIFE},
	{"playshotno", STILL_SHOT}, {"star", STAR},   {"bomb", BOMB},      {"playbomb", BOMB},
};

static const struct command_meaning custom_projectiles[] = {
	{"custknife", KNIFE},  {"custfireb", KNIFE},        {"custpshot", KNIFE},
	{"custpshotw", KNIFE}, {"custpshotno", STILL_SHOT}, {"custstar", STAR},
	{"custbomb", BOMB},    {"custpbomb", BOMB},
};

static int meaning_of(const char *command, const struct command_meaning *spellings, size_t count,
                      int otherwise)
{
	for (size_t i = 0; i < count; i++)
		if (is_word(command, spellings[i].command))
			return spellings[i].meaning;
	return otherwise;
}

enum launcher bor_launcher_named(const char *command)
{
	return (enum launcher)meaning_of(command, launchers, COUNT_OF(launchers), LAUNCHERS);
}

enum projectile bor_projectile_named(const char *command)
{
	return (enum projectile)meaning_of(command, model_projectiles, COUNT_OF(model_projectiles),
	                                   PROJECTILES);
}

enum projectile bor_custom_projectile_named(const char *command)
{
	return (enum projectile)meaning_of(command, custom_projectiles,
	                                   COUNT_OF(custom_projectiles), PROJECTILES);
}

const char *bor_projectile_name(const char *word, struct arena *memory)
{
	return !*word || is_word(word, "none") ? NULL : arena_string(memory, word);
}

struct shot {
	const char *name; /* of its model; NULL if the frame launches nothing */
	enum projectile kind;
};

static const struct model *find_model(const struct model *shooter, const char *name)
{
	struct diag ignored;

	return shooter->find_model ? shooter->find_model(shooter->context, name, &ignored) : NULL;
}

/* The game falls back on models of these names, if the module has them. */
static const char *if_in_module(const struct model *shooter, const char *name)
{
	return find_model(shooter, name) ? name : NULL;
}

static struct shot first_named(const char *const *names, size_t count, enum projectile kind)
{
	for (size_t i = 0; i < count; i++)
		if (names[i])
			return (struct shot){names[i], kind};
	return (struct shot){NULL, kind};
}

static struct shot choose_knife(const struct animation *animation, const struct model *shooter)
{
	const char *const names[] = {
		animation->projectiles[KNIFE],  animation->projectiles[STILL_SHOT],
		shooter->projectiles[KNIFE],    shooter->projectiles[STILL_SHOT],
		if_in_module(shooter, "Knife"), if_in_module(shooter, "Shot"),
	};

	return first_named(names, COUNT_OF(names), KNIFE);
}

static struct shot choose_star(const struct animation *animation, const struct model *shooter)
{
	const char *const names[] = {animation->projectiles[STAR], shooter->projectiles[STAR],
	                             if_in_module(shooter, "Star")};

	return first_named(names, COUNT_OF(names), STAR);
}

static struct shot choose_bomb(const struct animation *animation, const struct model *shooter)
{
	const char *const names[] = {animation->projectiles[BOMB], shooter->projectiles[BOMB]};

	return first_named(names, COUNT_OF(names), BOMB);
}

/* A throwframe prefers a star in a jump, and a knife on the ground. */
static struct shot choose_thrown(const struct animation *animation, const struct model *shooter)
{
	const struct shot knife = choose_knife(animation, shooter);
	const struct shot star = choose_star(animation, shooter);

	if (animation->projectiles[KNIFE] || animation->projectiles[STILL_SHOT])
		return knife;
	if (animation->projectiles[STAR])
		return star;
	if (starts_with(animation->name, "jump") || is_word(animation->name, "runjumpattack"))
		return star.name ? star : knife;
	return knife.name ? knife : star;
}

static struct shot choose_shot(const struct animation *animation, const struct model *shooter,
                               enum launcher launcher)
{
	if (launcher == THROW_FRAME)
		return choose_thrown(animation, shooter);
	if (launcher == SHOOT_FRAME)
		return choose_knife(animation, shooter);
	return choose_bomb(animation, shooter);
}

static const struct animation *with_boxes(const struct model *model, const char *name)
{
	const struct animation *animation = name_map_get(&model->animations, name);

	return animation && animation->span_count > 0 ? animation : NULL;
}

/* Makes room for spans at that index, and returns the first. */
static struct span *insert_spans(struct animation *animation, size_t at, size_t count,
                                 struct arena *memory)
{
	struct span *spans = arena_allocate(memory, animation->span_count + count, sizeof(*spans));

	for (size_t i = 0; i < animation->span_count; i++)
		spans[i < at ? i : i + count] = animation->spans[i];
	animation->spans = spans;
	animation->span_count += count;
	return &spans[at];
}

/* After every hit that has begun by that frame. */
static size_t place_for_shot(const struct animation *animation, double frame)
{
	for (size_t i = 0; i < animation->span_count; i++)
		if (animation->spans[i].starts_hit && animation->spans[i].first_frame > frame)
			return i;
	return animation->span_count;
}

/* The spans that all of one launch has in common are described by `launch`. */
static void add_boxes(struct animation *animation, const struct span *launch,
                      const struct animation *flying, size_t count, struct arena *memory)
{
	size_t at = place_for_shot(animation, launch->first_frame);
	struct span *spans = insert_spans(animation, at, count, memory);
	double offset = launch->start - flying->spans[0].start;

	for (size_t i = 0; i < count; i++) {
		const struct span *own = &flying->spans[i];

		spans[i] = *launch;
		spans[i].box = own->box;
		spans[i].starts_hit = own->starts_hit;
		spans[i].start = offset + own->start;
		spans[i].end = offset + own->end;
	}
	spans[count - 1].end = spans[count - 1].start + SHOT_LASTS_MS;
	animation->scripted |= flying->scripted;
}

/* A bomb that touches its target goes off as attack2. One with no box lands, as attack1. */
static void add_bomb(struct animation *animation, struct span launch, const struct model *bomb,
                     struct arena *memory)
{
	const struct animation *flying = with_boxes(bomb, "idle");
	const struct animation *blast = with_boxes(bomb, flying ? "attack2" : "attack1");

	if (flying)
		add_boxes(animation, &launch, flying, 1, memory);
	if (!flying && !blast)
		blast = with_boxes(bomb, "attack2");
	if (!blast)
		return;
	if (flying)
		launch.start += blast->spans[0].start;
	add_boxes(animation, &launch, blast, blast->span_count, memory);
}

static void add_knife(struct animation *animation, const struct span *launch,
                      const struct model *knife, struct arena *memory)
{
	const struct animation *flying = with_boxes(knife, "spawn");

	if (!flying)
		flying = with_boxes(knife, "idle");
	if (flying)
		add_boxes(animation, launch, flying, knife->outlasts_hit ? flying->span_count : 1,
		          memory);
}

static void add_shot(struct animation *animation, const struct model *shooter, struct shot shot,
                     size_t frame)
{
	struct arena *memory = &shooter->roster->memory;
	const struct model *projectile = find_model(shooter, shot.name);

	if (!projectile) {
		animation->missing_projectile = shot.name;
		return;
	}
	const char *offense = projectile->tables->offense.text;
	struct span launch = {
		.first_frame = (double)frame,
		.last_frame = (double)frame,
		.start = animation->frames[frame].start,
		.projectile = shot.name,
		.offense_lines = offense ? offense : "",
	};

	if (shot.kind == KNIFE && animation->shots_use_own_offense)
		launch.offense_lines = NULL;
	animation->scripted |= combatant_stat(&projectile->stats, OB_EVENT_SCRIPTS) != NULL;
	if (shot.kind == BOMB)
		add_bomb(animation, launch, projectile, memory);
	else
		add_knife(animation, &launch, projectile, memory);
}

void bor_add_shots(struct animation *animation, const struct model *shooter)
{
	for (enum launcher launcher = 0; launcher < LAUNCHERS; launcher++) {
		double frame = animation->launch_frames[launcher];

		if (frame < 0 || frame >= (double)animation->frame_count)
			continue;
		const struct shot shot = choose_shot(animation, shooter, launcher);

		if (shot.name)
			add_shot(animation, shooter, shot, (size_t)frame);
	}
}

void bor_add_throw(struct animation *animation, const struct model *thrower)
{
	const struct stated *damage = combatant_stat(&thrower->stats, OB_THROWDAMAGE);

	if (!is_word(animation->name, "throw"))
		return;
	struct span *span = insert_spans(animation, 0, 1, &thrower->roster->memory);

	*span = (struct span){NO_FRAME, NO_FRAME, .end = OB_TICK_MS, .starts_hit = true,
	                      .box = bor_empty_box()};
	span->box.type = TYPE_LAND;
	span->box.throws = true;
	span->box.of[BOX_FORCE] = damage ? damage->value.number : USUAL_THROW_DAMAGE;
}
