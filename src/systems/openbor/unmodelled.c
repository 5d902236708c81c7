#include "systems/openbor/unmodelled.h"

#include "systems/openbor/openbor.h"

#include <ctype.h>
#include <inttypes.h>

/* Each list ends in NULL. */
static const char *const *const commands[FILE_KINDS] = {
	[MODEL_FILE] = (const char *const[]){"atchain", "backpain", "candamage", "edelay", "grabin",
                                             "makeinv", "projectilehit", "smartbomb", "spawnframe",
                                             "subentity", "summonframe", "weapons", NULL},
	[MODELS_TXT] = (const char *const[]){"autoland", "jumpheight", "versusdamage", NULL},
	[LEVELS_TXT] = (const char *const[]){"typemp", NULL},
	[LEVEL_FILE] = (const char *const[]){"gravity", "maxfallspeed", "maxtossspeed", "setweap",
                                             "weapon", NULL},
};

static bool is_unmodelled(enum file_kind kind, const char *word)
{
	for (const char *const *command = commands[kind]; *command; command++)
		if (is_word(word, *command))
			return true;
	return false;
}

void bor_gather_unmodelled(struct text *lines, enum file_kind kind, const struct command_line *line)
{
	if (!is_unmodelled(kind, word_of(line, 0)))
		return;
	text_add(lines, lines->length > 0 ? "; " : "");
	for (size_t i = 0; i < line->count; i++) {
		text_add(lines, i > 0 ? " " : "");
		for (const char *letter = line->words[i]; *letter; letter++)
			text_put(lines, (char)tolower((unsigned char)*letter));
	}
}

static void enter(struct rules *rules, const char *entry_kind, const char *owner, const char *value,
                  const struct place *place)
{
	const char *key = arena_printf(&rules->memory, "%s/%s", entry_kind, owner);

	if (value || rules_entry(rules, key))
		rules_put_entry(rules, &(struct entry){&openbor_system, key, value, .place = place,
		                                       .use = USE_UNKNOWN});
}

void bor_enter_unmodelled(struct rules *rules, const char *owner, const struct text *lines,
                          const struct place *place)
{
	const char *value = NULL;

	if (lines->length > 0)
		value = arena_copy(&rules->memory, lines->bytes, lines->length);
	enter(rules, "unmodelled", owner, value, place);
}

void bor_enter_scripts(struct rules *rules, const char *owner, uint64_t digest,
                       const struct place *place)
{
	const char *value = NULL;

	if (digest != 0)
		value = arena_printf(&rules->memory, "digest %016" PRIx64, digest);
	enter(rules, "scripts", owner, value, place);
}
