/* Damage types: five with names, and as many numbered ones as a module asks for. */
#include "engine/loading.h"
#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

#include <stdio.h>

/* From TYPE_BLAST down. */
static const char *const named_types[] = {"blast", "burn", "freeze", "shock", "steal"};

int bor_type_named(const char *name)
{
	if (is_word(name, "normal"))
		return TYPE_NORMAL;
	for (int type = TYPE_BLAST; type >= TYPE_STEAL; type--)
		if (is_word(name, named_types[TYPE_BLAST - type]))
			return type;
	return bor_number_after(name, "normal");
}

/* The game's list grew in stages: four numbered types, the named, six more, its own, the rest. */
int bor_type_at_index(double index)
{
	if (index >= 0 && index <= 3)
		return TYPE_NORMAL + (int)index;
	if (index >= 4 && index <= 8)
		return TYPE_BLAST - ((int)index - 4);
	if (index >= 9 && index <= 14)
		return (int)index - 4;
	return index - 22 > STANDARD_TYPES ? (int)index - 22 : TYPE_INTERNAL;
}

const char *bor_type_name(int type, char name[static SHORT_NAME_SIZE])
{
	if (type == TYPE_INTERNAL)
		return "internal";
	if (type == TYPE_LAND)
		return "land";
	if (type <= TYPE_BLAST)
		return named_types[TYPE_BLAST - type];
	if (type == TYPE_NORMAL)
		return "normal";
	snprintf(name, SHORT_NAME_SIZE, "normal%d", type);
	return name;
}

/* A row can raise maxattacktypes, so all of these need a name, but none a place in the list. */
static void name_further_types(struct damage_types *types)
{
	for (int number = STANDARD_TYPES + 1; number <= HIGHEST_TYPE; number++) {
		struct damage_type *type = arena_allocate(&types->memory, 1, sizeof(*type));

		type->name = type->id = arena_printf(&types->memory, "normal%d", number);
		type->source = openbor_system.name;
		name_map_put(&types->by_name, type->name, type);
	}
}

bool bor_declare(struct loading *loading)
{
	struct damage_types *types = &loading->rules->types;
	char name[SHORT_NAME_SIZE];

	for (int type = TYPE_NORMAL; type <= STANDARD_TYPES; type++)
		damage_types_add(types, bor_type_name(type, name), openbor_system.name);
	for (size_t i = 0; i < COUNT_OF(named_types); i++)
		damage_types_add(types, named_types[i], openbor_system.name);
	name_map_put(&types->by_name, "normal1", name_map_get(&types->by_name, "normal"));
	name_further_types(types);
	return true;
}

bool bor_knows_damage_type(const char *name)
{
	int type = bor_type_named(name);

	return type != TYPE_UNKNOWN && type <= HIGHEST_TYPE;
}
