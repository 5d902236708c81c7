/* The maps and lists of the config files, as entries. A `place` of NULL marks a default. */
#ifndef SYSTEMS_DRAGONMINEZ_ENTRIES_H
#define SYSTEMS_DRAGONMINEZ_ENTRIES_H

#include "systems/dragonminez/dragonminez.h"

/* How each key starts, and what the entry's `data` is. */
#define RELATION_ENTRY "playerRelations."       /* enum relation */
#define KI_WEAPON_ENTRY "kiWeaponsConfig."      /* struct ki_weapon; none for a stock weapon */
#define FALLBACK_ENTRY "fallbackCompatibility." /* struct fallback */

void dmz_seed(struct rules *rules);
void dmz_put_relation(struct rules *rules, const char *entity, enum relation relation,
                      const struct place *place);

/* `weapon` is NULL for one of the stock three, whose numbers are settings. */
void dmz_put_ki_weapon(struct rules *rules, const char *name, const struct ki_weapon *weapon,
                       const struct place *place);
void dmz_put_fallback(struct rules *rules, size_t index, struct fallback fallback,
                      const struct place *place);

/* NULL if there is none. */
const struct entry *dmz_find_relation(const struct rules *rules, const char *entity);
const struct entry *dmz_find_ki_weapon_entry(const struct rules *rules, const char *name);

/* The first setting of a stock ki weapon; 0 for any other. */
int dmz_ki_weapon_slot(const char *name);

#endif
