#include "systems/openbor/animation.h"

#include <ctype.h>
#include <stdio.h>

enum { KEY_SIZE = 3 * ANIMATION_NAME_SIZE };

void bor_spell_animation(const char *typed, char name[static ANIMATION_NAME_SIZE])
{
	static const char *const families[] = {"blockpain", "pain", "fall",        "death",
	                                       "idle",      "walk", "freespecial", "follow"};
	size_t length = 0;

	if (is_word(typed, "attack"))
		typed = "attack1";
	for (size_t i = 0; i < COUNT_OF(families); i++)
		if (bor_number_after(typed, families[i]) == 1)
			typed = families[i];
	for (; typed[length] && length + 1 < ANIMATION_NAME_SIZE; length++)
		name[length] = (char)tolower((unsigned char)typed[length]);
	name[length] = '\0';
}

static const char *spell_key(char key[static KEY_SIZE], const char *entry_kind, const char *model,
                             const char *name)
{
	snprintf(key, KEY_SIZE, "%s%s/%s", entry_kind, model, name);
	return key;
}

bool bor_box_states(const struct box *box, enum box_field field)
{
	return field >= BOX_FREEZE_SECONDS ? !isnan(box->of[field]) : box->of[field] != 0;
}

static void describe_span(const struct span *span, struct text *out)
{
	const struct box *box = &span->box;
	char type[SHORT_NAME_SIZE];

	text_join(out, "; ", span->first_frame == span->last_frame ? "frame" : "frames");
	text_printf(out, " %.0f", span->first_frame);
	if (span->last_frame > span->first_frame)
		text_printf(out, "-%.0f", span->last_frame);
	text_printf(out, ": %s %.0f", bor_type_name(box->type, type), box->of[BOX_FORCE]);
	for (enum box_field field = BOX_FORCE + 1; field < BOX_FIELDS; field++)
		if (bor_box_states(box, field))
			text_printf(out, " %s=%.12g", bor_input_name(bor_box_inputs[field]),
			            box->of[field]);
	if (box->blasts)
		text_add(out, " thrown far");
}

static void describe_timing(const struct animation *animation, struct text *out)
{
	const struct span *first = animation->spans;
	const struct span *second_hit = bor_span_of_hit(animation, 1);

	text_printf(out, "%.0f ms", animation->length);
	for (size_t i = 1; i < animation->span_count; i++)
		if (first[i].starts_hit)
			text_printf(out, "%s +%.0f",
			            &first[i] == second_hit ? "; further hits at" : "",
			            first[i].start - first->start);
}

static void enter(struct rules *rules, const char *entry_kind, const struct animation *animation,
                  enum use use, struct text *value)
{
	char key[KEY_SIZE];

	rules_put_entry(rules, &(struct entry){&openbor_system,
	                                       spell_key(key, entry_kind, animation->model,
	                                                 animation->name),
	                                       text_string(value), .place = animation->place,
	                                       .use = use, .data = animation});
	text_free(value);
}

void bor_enter_animation(struct rules *rules, const struct animation *animation)
{
	struct text boxes = {0};
	struct text timing = {0};

	for (size_t i = 0; i < animation->span_count; i++)
		describe_span(&animation->spans[i], &boxes);
	if (animation->span_count > 0)
		enter(rules, MOVE_ENTRY, animation, USE_HIT, &boxes);
	if (bor_span_of_hit(animation, 1) ||
	    (bor_is_pose(animation->name) && !is_word(animation->name, "idle"))) {
		describe_timing(animation, &timing);
		enter(rules, TIMING_ENTRY, animation, USE_TIME, &timing);
	}
}

void bor_remove_animations(struct rules *rules, const char *model, const struct place *place)
{
	char prefix[KEY_SIZE];

	rules_remove_entries(rules, spell_key(prefix, MOVE_ENTRY, model, ""), place);
	rules_remove_entries(rules, spell_key(prefix, TIMING_ENTRY, model, ""), place);
}

const struct animation *bor_find_animation(const struct rules *rules, const char *entry_kind,
                                           const char *model, const char *name)
{
	char key[KEY_SIZE];
	const struct entry *entry =
		*model ? rules_entry(rules, spell_key(key, entry_kind, model, name)) : NULL;

	return entry ? entry->data : NULL;
}

const struct span *bor_span_at_frame(const struct animation *move, double frame)
{
	for (size_t i = 0; i < move->span_count; i++)
		if (frame >= move->spans[i].first_frame && frame <= move->spans[i].last_frame)
			return &move->spans[i];
	return NULL;
}

const struct span *bor_span_of_hit(const struct animation *move, int hit_from_0)
{
	for (size_t i = 0; i < move->span_count; i++)
		if (move->spans[i].starts_hit && hit_from_0-- == 0)
			return &move->spans[i];
	return NULL;
}
