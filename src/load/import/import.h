/* What a modpack's configs and scripts say of its gear and mobs, gathered as two sheets. */
#ifndef LOAD_IMPORT_IMPORT_H
#define LOAD_IMPORT_IMPORT_H

#include "config/file.h"
#include "systems/vanilla/vanilla.h"

/* The roster's columns between `base` and `source`. */
enum mob_cell {
	MOB_MAX_HEALTH,
	MOB_ATTACK_DAMAGE,
	MOB_ARMOR,
	MOB_TOUGHNESS,
	MOB_ATTACK_KNOCKBACK,
	MOB_KNOCKBACK_RESISTANCE,
	MOB_GEAR, /* by enum gear_slot */
	MOB_MOVE = MOB_GEAR + GEAR_ANYWHERE,
	MOB_LIMIT, /* armor, toughness, health and damage */
	MOB_CELLS = MOB_LIMIT + 4
};

struct mob_row {
	const char *name;
	const char *base;
	union value cells[MOB_CELLS]; /* NO_VALUE where empty */
	const char *source;
	const char *note;
	const char *last_file; /* among its sources */
};

struct import {
	const struct rules *known; /* the built-in items and mobs, and those of -r and --items */
	struct gear items;
	struct name_map unknown_cells; /* by item: the cells whose value a script has hidden */
	struct name_map mobs;
	struct {
		struct imported_file {
			const char *path; /* from the pack's root */
			size_t items, mobs;
			const char *problem; /* why it does not parse; or NULL */
		} * items;
		size_t count;
		size_t capacity;
	} files; /* the last is the one being read */
	struct {
		struct not_read {
			const char *reason;
			const char *file;
			long line;
			const char *subject;
		} * items;
		size_t count;
		size_t capacity;
	} not_read;
	struct arena memory;
};

extern const int mob_cell_stats[MOB_CELLS];

/* pack.c: reads each file that it knows, below the pack's root. Fails if a folder cannot be. */
bool import_pack(struct import *import, const struct file_tree *tree, const char *root,
                 struct diag *diag);

/* roster_sheet.c */
void import_write_roster(const struct import *import, struct sink *sink);

/* summary.c: what was and was not read, for people. */
void import_write_summary(const struct import *import, const struct unread_files *others,
                          struct text *out);

/* found.c: for the readers. Each record belongs to the file that was begun last. */
void import_begin_file(struct import *import, const char *path);
void import_fail(struct import *import, long line, const char *cause);

/* `reason` is a constant, by which these are grouped. */
void import_skip(struct import *import, long line, const char *reason, const char *subject);

/* Whether it names one item or mob, rather than a tag or a pattern. */
bool is_plain_id(const char *id);

/* Without the last digits that a sum of two decimals leaves. */
double without_noise(double number);

/* GEAR_ANYWHERE if neither the pack nor what is known gives the item a slot. */
enum gear_slot import_slot_of(const struct import *import, const char *name);

/* False if the cell's value is only in the mod's jar, or in a script. */
bool import_cell_value(const struct import *import, const char *name, enum gear_cell cell,
                       double *number);

/* NULL, and recorded as not read, if the cell does not suit the item. */
struct gear_item *import_set_cell(struct import *import, const char *name, enum gear_cell cell,
                                  double number, long line);
void import_forget_cell(struct import *import, const char *name, enum gear_cell cell);

/* After the last item: drops rows with no stat, and gives new items their slots and sets. */
void import_finish_items(struct import *import);

/* The row of that name, which is added if it is new. */
struct mob_row *import_take_mob(struct import *import, const char *name, const char *base,
                                long line);
void import_free(struct import *import);

/* One reader for each mod. */
void read_material_changer(struct import *import, struct config_file *file);
void read_in_control(struct import *import, struct config_file *file);
void read_attribute_fix(struct import *import, struct config_file *file);

struct script;
void read_kubejs(struct import *import, struct script *script);
void read_crafttweaker(struct import *import, struct script *script);

/* After either of those: records each use of a stat's name that the reader did not take. */
void skip_other_uses(struct import *import, const struct script *script);

#endif
