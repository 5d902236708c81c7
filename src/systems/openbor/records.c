/* Offense and defense for one damage type: first a combatant's lines, then its single stats. */
#include "systems/openbor/animation.h"

enum reading { AS_REAL, AS_INTEGER, AS_TRUNCATED_REAL };

static const struct {
	const char *ending; /* of the dotted command */
	enum reading reading;
	double initial;
} record_fields[RECORD_FIELDS] = {
	[RECORD_FACTOR] = {".factor", AS_REAL, 1},
	[RECORD_PAIN] = {".pain", AS_TRUNCATED_REAL, 0},
	[RECORD_KNOCKDOWN] = {".knockdown", AS_REAL, 1},
	[RECORD_BLOCK_POWER] = {".block.power", AS_TRUNCATED_REAL, 0},
	[RECORD_BLOCK_THRESHOLD] = {".block.threshold", AS_TRUNCATED_REAL, 0},
	[RECORD_BLOCK_RATIO] = {".block.ratio", AS_REAL, NAN},
	[RECORD_BLOCK_TYPE] = {".block.type", AS_INTEGER, 0},
	[RECORD_ADJUST] = {".damage.adjust", AS_INTEGER, 0},
	[RECORD_MIN] = {".damage.min", AS_INTEGER, INT32_MIN},
	[RECORD_MAX] = {".damage.max", AS_INTEGER, INT32_MAX},
	[RECORD_CHIP_ADJUST] = {".block.damage.adjust", AS_INTEGER, 0},
	[RECORD_CHIP_MIN] = {".block.damage.min", AS_INTEGER, INT32_MIN},
	[RECORD_CHIP_MAX] = {".block.damage.max", AS_INTEGER, INT32_MAX},
};

enum { LEGACY_COMMAND = RECORD_FIELDS, DEATH_COMMAND, NO_COMMAND };

struct side {
	const char *name; /* offense or defense */
	const char *lines;
	const struct fighter *fighter; /* NULL for a projectile, which has only its lines */
	int lines_stat;
	int first_stat;
	bool whole_factor;
};

/* The field that a dotted command sets, or one of the three above. */
static int field_of_command(const char *command, const char *side)
{
	if (strncasecmp(command, side, strlen(side)) != 0)
		return NO_COMMAND;
	command += strlen(side);
	for (int field = 0; field < RECORD_FIELDS; field++)
		if (is_word(command, record_fields[field].ending))
			return field;
	if (is_word(command, ".death.config"))
		return DEATH_COMMAND;
	return *command ? NO_COMMAND : LEGACY_COMMAND;
}

bool bor_is_record_command(const char *command, const char *side)
{
	return field_of_command(command, side) != NO_COMMAND;
}

static void set_field(struct record *record, const struct side *side, int field, const char *word)
{
	enum reading reading = record_fields[field].reading;

	if (reading == AS_INTEGER || (field == RECORD_FACTOR && side->whole_factor))
		record->of[field] = bor_integer(word);
	else
		record->of[field] = reading == AS_REAL ? bor_real(word) : to_int32(bor_real(word));
}

static void set_death_flags(struct record *record, const struct command_line *line, size_t first)
{
	record->has_death_flags = true;
	record->death_flags = 0;
	for (size_t i = first; i < line->count; i++) {
		record->death_flags |= bor_flag_named(line->words[i]);
		if (is_word(line->words[i], "source_model"))
			record->has_death_flags = false;
	}
}

/* In these commands, the game's arithmetic makes `normal1` the type of running out of time. */
static int type_of_target(const char *target)
{
	if (is_word(target, "land"))
		return TYPE_LAND;
	if (bor_number_after(target, "normal") == 1)
		return TYPE_INTERNAL;
	return bor_type_named(target);
}

static bool is_from_user(const struct side *side)
{
	return side->fighter && side->fighter->stats.origin[side->lines_stat] > ORIGIN_CONFIG;
}

/* A line may leave out the legacy command's own name. */
static void apply_line(const struct hit *hit, const struct side *side, int type,
                       const struct command_line *line, struct record *record)
{
	int command = field_of_command(word_of(line, 0), side->name);
	size_t at = command == NO_COMMAND ? 0 : 1;
	const char *target = word_of(line, at++);
	int named = is_word(target, "all") ? type : type_of_target(target);

	if (named == TYPE_UNKNOWN && is_from_user(side))
		hit_warn(hit, target,
		         "%s_lines: " QUOTED " is neither a damage type nor all, so "
		         "that line does nothing",
		         side->name, target);
	if (named == TYPE_INTERNAL && type == TYPE_NORMAL)
		hit_note(hit, side->name,
		         "the game does not apply `%s normal1` to normal hits; for those, write "
		         "normal",
		         side->name);
	if (named != type)
		return;
	if (command == DEATH_COMMAND) {
		set_death_flags(record, line, at);
		return;
	}
	if (command < RECORD_FIELDS) {
		set_field(record, side, command, word_of(line, at));
		return;
	}
	/* The game reads one value too many: the first that is left out becomes 0. */
	for (int field = 0; field < LEGACY_FIELDS; field++) {
		if (at > line->count)
			return;
		set_field(record, side, field, word_of(line, at++));
	}
}

static struct record record_of(const struct hit *hit, const struct side *side, int type)
{
	struct record record = {0};
	const char *lines = side->lines;
	struct command_line line;

	for (int field = 0; field < RECORD_FIELDS; field++)
		record.of[field] = record_fields[field].initial;
	while (*lines) {
		size_t length = strcspn(lines, ";");

		bor_split(lines, length, &line);
		if (line.count > 0)
			apply_line(hit, side, type, &line, &record);
		lines += length + (lines[length] == ';');
	}
	if (!side->fighter)
		return record;
	for (int field = 0; field < RECORD_FIELDS; field++)
		record.of[field] =
			stat_or(side->fighter, side->first_stat + field, record.of[field]);
	if (side->whole_factor)
		record.of[RECORD_FACTOR] = to_int32(record.of[RECORD_FACTOR]);
	return record;
}

struct record bor_offense_of(const struct strike *strike, int type)
{
	const struct hit *hit = strike->hit;
	const struct span *span = strike->blow.span;
	struct side side = {"offense",     stat_text(hit->attacker, OB_OFFENSE_LINES),
	                    hit->attacker, OB_OFFENSE_LINES,
	                    OB_OFFENSE,    .whole_factor = !setting_flag(hit, OB_REAL_OFFENSE)};

	if (span && span->offense_lines) {
		side.lines = span->offense_lines;
		side.fighter = NULL;
	}
	return record_of(hit, &side, type);
}

struct record bor_defense_of(const struct hit *hit, int type)
{
	const struct side side = {"defense",     stat_text(hit->defender, OB_DEFENSE_LINES),
	                          hit->defender, OB_DEFENSE_LINES,
	                          OB_DEFENSE,    .whole_factor = false};

	return record_of(hit, &side, type);
}
