#include "load/item_sheets.h"

#include "data/minecraft_ids.h"

enum { ITEM_LIMIT = 100000 };

#define ONLY_OF_ITEMS "item|slot|set|disables_shield|fire_resistant"
#define NO_COLUMN SIZE_MAX

struct reading {
	struct gear *items;
	struct sheet *sheet;
	const char *file; /* the sheet's name, kept with the items */
	size_t name_at;
	size_t cell_at[GEAR_CELLS];
	struct name_map places; /* of each name's last row in this sheet */
	struct warnings *warnings;
	struct diag *diag;
};

static const struct other_word other_words[] = {
	{"damage|dmg|attack|atk", "attack_damage"},
	{"speed", "attack_speed"},
	{"armour|defense|defence|protection", "armor"},
	{"armor_set|material", "set"},
};

static bool is_name_column(const char *name)
{
	return same_keyword(name, "name") || same_keyword(name, "item");
}

static const struct field *find_field(const char *name)
{
	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
		if (field_is_named(&gear_fields[cell], name))
			return &gear_fields[cell];
	return NULL;
}

static bool is_known(const char *name, const void *context)
{
	(void)context;
	return is_name_column(name) || (find_field(name) && !is_note_column(name));
}

static const struct header_search item_header = {
	is_known, .expected = "name, and stats such as armor", .kind = TAB_ITEMS};

static void warn_of_unknown_column(struct reading *reading, const char *name)
{
	struct suggestion suggestion = {.typed = name};
	struct diag warning;

	if (is_note_column(name))
		return;
	if (!suggestion_settle(&suggestion, other_words, COUNT_OF(other_words)))
		for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
			suggestion_offer(&suggestion, gear_fields[cell].name);
	diag_set(&warning, "column " QUOTED " is not a stat of items, so it is ignored", name);
	suggestion_append(&suggestion, "", &warning);
	warn(reading->warnings, "%s:%ld: %s", reading->file, reading->sheet->header_line,
	     warning.message);
}

static bool bind_column(struct reading *reading, struct sheet_column *column)
{
	const struct field *field = find_field(column->name);

	if (!field && !is_name_column(column->name)) {
		warn_of_unknown_column(reading, column->name);
		return true;
	}
	size_t *at = field ? &reading->cell_at[field->slot] : &reading->name_at;

	if (*at != NO_COLUMN)
		return FAIL(reading->diag, "two columns give the \"%s\"; rename or delete one",
		            field ? field->name : "name");
	*at = column->place;
	column->numeric = field && field_is_numeric(field);
	return true;
}

static bool bind_columns(struct reading *reading)
{
	struct sheet *sheet = reading->sheet;
	bool bound = true;

	reading->name_at = NO_COLUMN;
	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
		reading->cell_at[cell] = NO_COLUMN;
	for (size_t i = 0; bound && i < sheet->column_count; i++)
		bound = sheet->columns[i].dropped || bind_column(reading, &sheet->columns[i]);
	if (bound && reading->name_at == NO_COLUMN)
		bound = FAIL(reading->diag, "a sheet of items needs a \"name\" column");
	return bound || FAIL_AT(reading->diag, "%s:%ld: ", sheet->name, sheet->header_line);
}

static bool read_cell(struct reading *reading, const struct row *row, enum gear_cell cell,
                      struct gear_item *item, const struct place *place)
{
	const struct field *field = &gear_fields[cell];
	size_t at = reading->cell_at[cell];
	union value value;

	if (at == NO_COLUMN || cell_is_blank(&row->cells[at]))
		return true;
	if (field_read(field, row->cells[at].text, row->mark, &value, reading->diag) != FIELD_OK) {
		row_locate(row, field->name, reading->diag);
		return false;
	}
	if (field->type == FIELD_TEXT)
		value.text = arena_string(&reading->items->memory, value.text);
	if (cell == GEAR_ATTACK_SPEED && value.number <= 0)
		warn(reading->warnings,
		     "%s:%ld: with an attack_speed of %g a swing never recovers; give the "
		     "tooltip's value, which is the item's modifier + 4",
		     row->file, row->line, value.number);
	gear_fill(item, cell, value, place);
	return true;
}

static const char *problem_of(const struct reading *reading, const struct row *row)
{
	if (row->fault)
		return row->fault;
	const struct cell *name = &row->cells[reading->name_at];

	if (cell_is_blank(name) || !*without_default_namespace(name->text))
		return "column \"name\": the item has no name; give it one, or delete a units or "
		       "totals row";
	if (same_keyword(without_default_namespace(name->text), "none"))
		return "column \"name\": \"none\" stands for an empty slot, so no item can have it";
	if (reading->items->items.count == ITEM_LIMIT)
		return "more items than the limit of 100,000";
	return NULL;
}

static bool read_row(const struct row *row, void *context)
{
	struct reading *reading = context;
	const char *problem = problem_of(reading, row);

	if (problem) {
		diag_set(reading->diag, "%s", problem);
		row_locate(row, NULL, reading->diag);
		return false;
	}
	if (row->doubt)
		add_note(reading->warnings, "%s:%ld: %s", row->file, row->line, row->doubt);
	struct gear_item *item = gear_take(reading->items, row->cells[reading->name_at].text);
	struct place *place = arena_take(&reading->items->memory, sizeof(*place));
	const struct place *earlier = name_map_get(&reading->places, gear_name(item));

	if (earlier)
		warn(reading->warnings,
		     "%s:%ld: " QUOTED " is on line %ld too; the cells of this row win", row->file,
		     row->line, gear_name(item), earlier->line);
	*place = (struct place){ORIGIN_ROSTER, reading->file, row->line};
	name_map_put(&reading->places, gear_name(item), place);
	bool fills_a_cell = false;

	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++) {
		if (!read_cell(reading, row, cell, item, place))
			return false;
		fills_a_cell |= item->places[cell] == place;
	}
	if (!fills_a_cell)
		add_note(reading->warnings, "%s:%ld: the row of " QUOTED " has nothing but a name",
		         row->file, row->line, gear_name(item));
	return true;
}

static struct sheet *open_sheet(const char *path, const struct config_file *file,
                                struct sheet_hints hints, struct diag *diag)
{
	hints.mark_is_for_others = true;
	if (file)
		return sheet_open_bytes(path, file->bytes, file->length, &hints, &item_header,
		                        diag);
	return sheet_open(path, &hints, &item_header, diag);
}

bool item_sheet_read(struct gear *items, const char *path, const struct config_file *file,
                     const struct sheet_hints *hints, struct warnings *warnings, struct diag *diag)
{
	struct reading reading = {items, open_sheet(path, file, *hints, diag), .warnings = warnings,
	                          .diag = diag};

	if (!reading.sheet)
		return false;
	reading.file = arena_string(&items->memory, reading.sheet->name);
	sheet_note_skipped(reading.sheet, warnings);
	bool read =
		bind_columns(&reading) && sheet_each_row(reading.sheet, read_row, &reading, diag);

	sheet_close(reading.sheet);
	name_map_free(&reading.places);
	return read;
}

static bool is_name_of_gear(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(weapons); i++)
		if (same_name(name, weapons[i].name))
			return true;
	return ends_with(name, "_helmet") || ends_with(name, "_chestplate") ||
	       ends_with(name, "_leggings") || ends_with(name, "_boots");
}

static bool names_an_item(const struct config_file *file, const struct sheet_hints *hints)
{
	struct gear rows = {0};
	struct warnings ignored = {0};
	struct diag why;
	bool found = false;

	item_sheet_read(&rows, file->path, file, hints, &ignored, &why);
	for (size_t i = 0; !found && i < rows.items.count; i++)
		found = is_name_of_gear(rows.items.items[i].name);
	gear_free(&rows);
	warnings_free(&ignored);
	return found;
}

bool looks_like_item_sheet(const struct config_file *file, const struct sheet_hints *hints)
{
	struct diag why;
	struct sheet *sheet = open_sheet(file->path, file, *hints, &why);
	bool has_own_column = false;
	bool has_other_column = false;

	if (!sheet)
		return false;
	has_own_column = same_keyword(without_prefix(sheet->name, file->path), ":items");
	for (size_t i = 0; i < sheet->column_count; i++) {
		const char *name = sheet->columns[i].name;

		has_own_column |= list_has(ONLY_OF_ITEMS, name);
		has_other_column |= !is_known(name, NULL) && !is_note_column(name);
		if (same_keyword(name, "base") || same_keyword(name, "max_health")) {
			sheet_close(sheet);
			return false;
		}
	}
	sheet_close(sheet);
	if (has_own_column || has_other_column)
		return has_own_column;
	return strcasestr(file_name(file->path), "item") || names_an_item(file, hints);
}
