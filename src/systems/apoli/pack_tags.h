/* A data pack's damage type and entity type tags, which extend or replace every system's own. */
#ifndef SYSTEMS_APOLI_PACK_TAGS_H
#define SYSTEMS_APOLI_PACK_TAGS_H

#include "systems/apoli/pack.h"

enum { DAMAGE_TAGS, ENTITY_TAGS, TAG_KINDS };

struct tag_kind {
	const char *prefix;  /* of its entries' keys */
	const char *folders; /* joined by a vertical bar */
};

extern const struct tag_kind tag_kinds[TAG_KINDS];

static inline const struct tags *tags_of_kind(const struct rules *rules, int kind)
{
	return kind == DAMAGE_TAGS ? &rules->types.tags : &rules->entity_tags;
}

/* Adds the file to what earlier packs said of the tag. */
bool pack_tag_load(struct loading *loading, const struct tag_kind *kind,
                   const struct pack_file *file);

/* Puts every entry's members into the rules' tags, and makes its damage types known. */
bool pack_tags_declare(struct loading *loading);

/* False for NULL, or if it requires a tag that is not defined here, though a mod may have it. */
bool tag_is_whole(const struct tags *tags, const struct tag *tag);

#endif
