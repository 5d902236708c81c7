/* From a roster's rows to combatants that state only their own stats. */
#include "config/file.h"
#include "engine/lookup.h"
#include "load/rosters.h"

struct reading {
	struct rosters *rosters;
	const struct catalog *catalog;
	struct sheet *sheet;
	const struct field **stats; /* by place in a row; NULL for any other column */
	const char **names;
	size_t name_at, base_at, groups_at, source_at;
	struct warnings *warnings;
	struct diag *diag;
};

static const struct other_word other_words[] = {
	{"hp|max_hp|hit_points|life", "max_health"},
	{"damage|dmg|attack|atk", "attack_damage"},
	{"toughness", "armor_toughness"},
};

static bool is_known(const char *name, const void *catalog)
{
	return same_keyword(name, "name") || same_keyword(name, "base") ||
	       same_keyword(name, "groups") || field_by_name(catalog, STATS, name);
}

static void warn_of_unknown_column(struct reading *reading, const char *name)
{
	struct suggestion suggestion = {.typed = name};
	struct diag warning;

	if (is_note_column(name) || reading->warnings->count == WARNINGS_LIMIT)
		return;
	if (!suggestion_settle(&suggestion, other_words, COUNT_OF(other_words)))
		suggest_fields(reading->catalog, STATS, &suggestion);
	diag_set(&warning, "column " QUOTED " is not a stat, so it is ignored", name);
	suggestion_append(&suggestion, "", &warning);
	warn(reading->warnings, "%s:%ld: %s", reading->sheet->name, reading->sheet->header_line,
	     warning.message);
}

static bool bind_column(struct reading *reading, struct sheet_column *column)
{
	const struct field *stat = field_by_name(reading->catalog, STATS, column->name);
	const char *dot = strchr(column->name, '.');

	for (size_t i = 0; *column->name && i < column->place; i++)
		if (same_keyword(column->name, reading->names[i]) ||
		    (stat && stat == reading->stats[i]))
			return FAIL(reading->diag,
			            "two columns are named " QUOTED "; rename or delete one",
			            column->name);
	if (!stat && dot && field_by_name(reading->catalog, STATS, dot))
		return FAIL(reading->diag,
		            "column " QUOTED ": in a roster a stat has no prefix; write " QUOTED,
		            column->name, dot + 1);
	reading->names[column->place] = column->name;
	reading->stats[column->place] = stat;
	column->numeric = stat && field_is_numeric(stat);
	if (same_keyword(column->name, "name"))
		reading->name_at = column->place;
	else if (same_keyword(column->name, "base"))
		reading->base_at = column->place;
	else if (same_keyword(column->name, "groups"))
		reading->groups_at = column->place;
	else if (same_keyword(column->name, "source"))
		reading->source_at = column->place;
	else if (!stat)
		warn_of_unknown_column(reading, column->name);
	return true;
}

static bool bind_columns(struct reading *reading)
{
	struct sheet *sheet = reading->sheet;
	bool bound = true;

	reading->stats = arena_allocate(&sheet->memory, sheet->width, sizeof(const struct field *));
	reading->names = arena_allocate(&sheet->memory, sheet->width, sizeof(*reading->names));
	reading->name_at = reading->base_at = reading->groups_at = reading->source_at = SIZE_MAX;
	for (size_t i = 0; bound && i < sheet->column_count; i++)
		bound = sheet->columns[i].dropped || bind_column(reading, &sheet->columns[i]);
	if (bound && reading->name_at == SIZE_MAX)
		bound = FAIL(reading->diag, "a roster needs a \"name\" column");
	return bound || FAIL_AT(reading->diag, "%s:%ld: ", sheet->name, sheet->header_line);
}

static bool read_stat(struct reading *reading, const struct row *row, size_t at,
                      struct combatant *combatant)
{
	struct roster *roster = &reading->rosters->own;
	const struct field *stat = reading->stats[at];
	union value value;
	enum field_status status = field_read_cell(reading->catalog, stat, row->cells[at].text,
	                                           row->mark, &value, reading->diag);

	if (status != FIELD_OK)
		row_locate(row, reading->names[at], reading->diag);
	if (status == FIELD_BAD)
		return false;
	if (status == FIELD_CLAMPED)
		warn(reading->warnings, "%s", reading->diag->message);
	if (stat->type == FIELD_TEXT)
		value.text = arena_string(&roster->memory, value.text);
	combatant_state(roster, combatant, stat->slot, value, combatant->place);
	return true;
}

/* A pool stated alone is its maximum, and starts full: NO_VALUE keeps a base's level out. */
static void turn_pools_into_maxima(struct reading *reading, const struct row *row,
                                   struct combatant *combatant)
{
	struct roster *roster = &reading->rosters->own;

	for (size_t at = 0; at < reading->sheet->width; at++) {
		const struct field *stat = reading->stats[at];

		if (!stat || !stat->maximum || cell_is_blank(&row->cells[at]))
			continue;
		const union value level = combatant_stat(combatant, stat->slot)->value;
		const struct stated *maximum = combatant_stat(combatant, stat->maximum);

		if (level.number < 0 || (maximum && maximum->place == combatant->place))
			continue;
		combatant_state(roster, combatant, stat->slot, NO_VALUE, combatant->place);
		combatant_state(roster, combatant, stat->maximum, level, combatant->place);
	}
}

static struct combatant *add_combatant(struct reading *reading, const struct row *row)
{
	struct roster *roster = &reading->rosters->own;
	const char *name = row->cells[reading->name_at].text;
	const struct combatant *earlier =
		name_map_get(&roster->by_name, roster_short_name(roster, name));
	struct place *place = arena_allocate(&roster->memory, 1, sizeof(*place));
	bool has_base =
		reading->base_at != SIZE_MAX && !cell_is_blank(&row->cells[reading->base_at]);
	const char *base = has_base ? row->cells[reading->base_at].text : "";

	if (earlier && earlier->place->file == row->file)
		warn(reading->warnings,
		     "%s:%ld: " QUOTED " is on line %ld too; this row replaces that one", row->file,
		     row->line, name, earlier->place->line);
	*place = (struct place){ORIGIN_ROSTER, row->file, row->line};
	struct combatant *combatant = roster_add(roster, name, place);

	/* One that builds on its own name takes up where its last row left off. */
	if (earlier && same_name(base, name))
		combatant_inherit(roster, combatant, earlier);
	else
		name_map_put(&reading->rosters->bases, combatant->name,
		             arena_string(&roster->memory, base));
	return combatant;
}

static void note_doubt(struct reading *reading, const struct row *row)
{
	struct diag note;

	diag_set(&note, "%s", row->doubt);
	row_locate(row, NULL, &note);
	add_note(reading->warnings, "%s", note.message);
}

/* A label may be written with its mark, as it is used. */
static const char *read_labels(const char *cell, struct arena *memory)
{
	struct text labels = {0};
	char label[LIST_ITEM_SIZE];

	while (list_next(&cell, '|', label))
		text_join(&labels, "|", label + (label[0] == '@'));
	return arena_adopt(memory, &labels);
}

static bool read_row(const struct row *row, void *context)
{
	struct reading *reading = context;
	const char *problem = row->fault;

	if (!problem && cell_is_blank(&row->cells[reading->name_at]))
		problem = "column \"name\": the combatant has no name; give it one, or delete a "
			  "units or totals row";
	if (!problem && reading->rosters->own.by_name.count == COMBATANT_LIMIT)
		problem = "more combatants than the limit of 100,000";
	if (problem) {
		diag_set(reading->diag, "%s", problem);
		row_locate(row, NULL, reading->diag);
		return false;
	}
	if (row->doubt)
		note_doubt(reading, row);
	struct combatant *combatant = add_combatant(reading, row);
	size_t filled = 0;

	if (reading->groups_at != SIZE_MAX)
		combatant->groups = read_labels(row->cells[reading->groups_at].text,
		                                &reading->rosters->own.memory);
	if (reading->source_at != SIZE_MAX && !cell_is_blank(&row->cells[reading->source_at]))
		combatant->source = arena_string(&reading->rosters->own.memory,
		                                 row->cells[reading->source_at].text);

	for (size_t at = 0; at < reading->sheet->width; at++)
		filled += row->cells[at].length > 0;
	combatant_reserve(&reading->rosters->own, combatant, filled);

	for (size_t at = 0; at < reading->sheet->width; at++)
		if (reading->stats[at] && !cell_is_blank(&row->cells[at]) &&
		    !read_stat(reading, row, at, combatant))
			return false;
	turn_pools_into_maxima(reading, row, combatant);
	return true;
}

static struct header_search roster_header(const struct catalog *catalog)
{
	return (struct header_search){
		is_known, catalog, .expected = "name, and stats such as armor", .kind = TAB_ROSTER};
}

bool looks_like_roster(const char *bytes, size_t length, const struct catalog *catalog)
{
	const struct header_search search = roster_header(catalog);
	struct diag why;
	struct sheet *sheet =
		sheet_open_bytes("", bytes, length, &(struct sheet_hints){0}, &search, &why);

	sheet_close(sheet);
	return sheet != NULL;
}

bool has_roster_tab(const char *bytes, size_t length, const struct catalog *catalog)
{
	const struct header_search search = roster_header(catalog);
	struct diag why;
	struct sheet *sheet =
		sheet_open_bytes("", bytes, length, &(struct sheet_hints){0}, &search, &why);
	bool has_it = sheet && same_keyword(without_namespace(sheet->name), "roster");

	sheet_close(sheet);
	return has_it;
}

bool rosters_read(struct rosters *rosters, const struct catalog *catalog, const char *path,
                  const struct config_file *file, const struct sheet_hints *hints,
                  struct warnings *warnings, struct diag *diag)
{
	struct reading reading = {
		.rosters = rosters, .catalog = catalog, .warnings = warnings, .diag = diag};
	const struct header_search search = roster_header(catalog);
	struct sheet_hints own_hints = *hints;

	own_hints.mark_is_for_others = true;
	rosters->any = true;
	rosters->own.default_namespace = catalog->default_namespace;
	if (file)
		reading.sheet = sheet_open_bytes(path, file->bytes, file->length, &own_hints,
		                                 &search, diag);
	else
		reading.sheet = sheet_open(path, &own_hints, &search, diag);
	if (!reading.sheet)
		return false;
	sheet_note_skipped(reading.sheet, warnings);
	bool read =
		bind_columns(&reading) && sheet_each_row(reading.sheet, read_row, &reading, diag);

	sheet_close(reading.sheet);
	return read;
}

void rosters_free(struct rosters *rosters)
{
	roster_free(&rosters->own);
	name_map_free(&rosters->bases);
}
