#include "systems/openbor/animation.h"

#include <ctype.h>

void bor_spell_animation(const char *typed, char name[static ANIMATION_NAME_SIZE])
{
	static const char *const families[] = {"blockpain", "pain", "fall",        "death", "rise",
	                                       "idle",      "walk", "freespecial", "follow"};

	if (is_word(typed, "attack"))
		typed = "attack1";
	for (size_t i = 0; i < COUNT_OF(families); i++)
		if (bor_number_after(typed, families[i]) == 1)
			typed = families[i];
	size_t length = strnlen(typed, ANIMATION_NAME_SIZE - 1);

	for (size_t i = 0; i < length; i++)
		name[i] = (char)tolower((unsigned char)typed[i]);
	name[length] = '\0';
}

bool bor_box_states(const struct box *box, enum box_field field)
{
	return field >= BOX_FREEZE_SECONDS ? !isnan(box->of[field]) : box->of[field] != 0;
}

/* The model's own box goes before a shot that leaves on the same frame. */
const struct span *bor_span_at_frame(const struct animation *move, double frame)
{
	for (size_t i = 0; i < move->span_count; i++)
		if (frame >= move->spans[i].first_frame && frame <= move->spans[i].last_frame)
			return &move->spans[i];
	return NULL;
}
