/* The flags of block_config, pain_config and death_config, and the older commands for them. */
#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

/* In the order of their bits. */
static const char *const flag_names[] = {
	"active",          "back",         "disabled",         "hold_impact",
	"hold_infinite",   "fall_disable", "fall_disable_air", "pain_disable",
	"death_ground",    "death_air",    "fall_land_ground", "fall_land_air",
	"fall_lie_ground", "fall_lie_air",
};

enum {
	BLOCK_FLAGS = FLAG_FALL_DISABLE - FLAG_ACTIVE,
	PAIN_FLAGS = FLAG_DEATH_GROUND - FLAG_FALL_DISABLE,
	DEATH_FLAGS = (1 << COUNT_OF(flag_names)) - FLAG_DEATH_GROUND,
};

/* The flags that this stat lists; none if it is not one of the three lists. */
unsigned bor_flags_of_list(int list_stat)
{
	if (list_stat == OB_BLOCK_CONFIG)
		return BLOCK_FLAGS;
	if (list_stat == OB_PAIN_CONFIG)
		return PAIN_FLAGS;
	return list_stat == OB_DEATH_CONFIG ? DEATH_FLAGS : 0;
}

unsigned bor_flag_named(const char *word)
{
	for (size_t bit = 0; bit < COUNT_OF(flag_names); bit++)
		if (is_word(word, flag_names[bit]))
			return 1U << bit;
	return 0;
}

static unsigned with(unsigned flags, unsigned which, bool on)
{
	return on ? flags | which : flags & ~which;
}

/* 1 sets the first flag, 2 both, and anything else neither. */
static unsigned with_pair(unsigned flags, unsigned first, unsigned second, double value)
{
	return with(with(flags, first, value == 1 || value == 2), second, value == 2);
}

unsigned bor_flags_after(unsigned flags, int older_command, double value)
{
	switch (older_command) {
	case OB_NOPASSIVEBLOCK:
		return with(flags, FLAG_ACTIVE, value != 0);
	case OB_HOLDBLOCK:
		return with_pair(flags, FLAG_HOLD_IMPACT, FLAG_HOLD_INFINITE, value);
	case OB_BLOCKBACK:
		return with(flags, FLAG_BACK, value != 0);
	case OB_NODROP:
		return with_pair(flags, FLAG_FALL_DISABLE, FLAG_FALL_DISABLE_AIR, value);
	case OB_NOPAIN:
		return with(flags, FLAG_PAIN_DISABLE, value != 0);
	case OB_FALLDIE:
		if (value < 0 || value > 2)
			return flags;
		return with(with(flags, DEATH_FLAGS, false), FLAG_DEATH_GROUND | FLAG_DEATH_AIR,
		            value == 1);
	case OB_NODIEBLINK:
		return value >= 0 && value <= 3 ? with(flags, DEATH_FLAGS, false) : flags;
	default:
		return flags;
	}
}

void bor_flags_write(unsigned flags, struct text *out)
{
	for (size_t bit = 0; bit < COUNT_OF(flag_names); bit++)
		if (flags >> bit & 1)
			text_join(out, " ", flag_names[bit]);
	if (flags == 0)
		text_add(out, "none");
}

/* Only block_config is known in full: the other two have flags that change no number. */
static unsigned read_list(const struct hit *hit, const char *list, int list_stat)
{
	struct command_line line;
	unsigned flags = 0;

	bor_split(list, strlen(list), &line);
	for (size_t i = 0; i < line.count; i++) {
		const char *word = line.words[i];
		unsigned flag = bor_flag_named(word) & bor_flags_of_list(list_stat);

		if (!flag && list_stat == OB_BLOCK_CONFIG && !is_word(word, "none"))
			hit_warn(hit, word,
			         "block_config has no flag " QUOTED ", so the game ignores it",
			         word);
		flags |= flag;
	}
	return flags;
}

unsigned bor_flags_of(const struct hit *hit, const struct fighter *fighter)
{
	unsigned flags = 0;

	for (int slot = OB_BLOCK_CONFIG; slot < OB_FLAGS_END; slot++) {
		if (!stat_given(fighter, slot))
			continue;
		if (bor_flags_of_list(slot))
			flags |= read_list(hit, stat_text(fighter, slot), slot);
		else
			flags = bor_flags_after(flags, slot, stat_of(fighter, slot));
	}
	return flags;
}
