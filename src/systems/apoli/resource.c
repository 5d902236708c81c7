#include "systems/apoli/power.h"

/* Its id is the file's, an underscore and its key. Where the file's is unknown, any will do. */
static const struct node *find_resource(const struct reader *reader, const char *id)
{
	const char *own = reader->file->id;

	if (own && strchr(own, ':'))
		return starts_with(id, own) && id[strlen(own)] == '_'
		               ? name_map_get(reader->resources, id + strlen(own) + 1)
		               : NULL;
	for (const char *rest = strchr(id, '_'); rest; rest = strchr(rest + 1, '_')) {
		const struct node *resource = name_map_get(reader->resources, rest + 1);

		if (resource)
			return resource;
	}
	return NULL;
}

struct resource resource_read(struct reader *reader, const struct node *object)
{
	struct resource resource = {.id = read_id(reader, object, "resource")};

	resource.local = find_resource(reader, resource.id);
	if (resource.local)
		text_printf(&reader->borrowed, " with %s at %.12g", resource.local->key,
		            resource.local->number);
	return resource;
}

const struct node *resource_start(const struct node *power)
{
	const struct node *start = member_of(power, "start_value");

	if (!start)
		start = member_of(power, "min");
	return has_type(power, "resource") && node_is(start, NODE_NUMBER) ? start : NULL;
}

static bool answers_to(const struct resource *resource, const char *name)
{
	if (same_name(name, resource->id) || same_name(name, without_namespace(resource->id)))
		return true;
	if (!resource->local)
		return false;
	/* A file outside a pack has no id to put before the key. */
	return same_name(name, resource->local->key) ||
	       (starts_with(resource->id, "*:") && ends_with(name, resource->local->key));
}

bool resource_is_stated(struct hit *hit, const struct fighter *fighter,
                        const struct resource *resource, double *value)
{
	static const struct field number = {NUMBER(0, UNIT_NONE)};
	const char *items = stat_text(fighter, AP_RESOURCES);
	char item[LIST_ITEM_SIZE];

	while (list_next(&items, '|', item)) {
		char *equals = strchr(item, '=');
		union value read;
		struct diag why;

		if (!equals ||
		    field_read(&number, equals + 1, MARK_POINT, &read, &why) != FIELD_OK) {
			hit_fail(hit,
			         fighter == hit->attacker ? "attacker.resources"
			                                  : "defender.resources",
			         QUOTED " is not ID=NUMBER, such as my:charge=3", item);
			return false;
		}
		*equals = '\0';
		if (answers_to(resource, item)) {
			*value = read.number;
			return true;
		}
	}
	return false;
}

static double ticks_left(const struct fighter *fighter, const struct power *power)
{
	for (size_t i = 0; i < fighter->cooldown_count; i++)
		if (fighter->cooldowns[i].owner == power)
			return most(fighter->cooldowns[i].until - fighter->clock, 0) / TICK_MS;
	return 0;
}

bool resource_value(struct hit *hit, const struct fighter *fighter, const struct resource *resource,
                    double *value)
{
	if (resource_is_stated(hit, fighter, resource, value))
		return true;
	if (resource->local) {
		*value = resource->local->number;
		return true;
	}
	const struct power *power = power_find(apoli_data(hit->rules)->powers, resource->id);

	if (!power || !power->is_resource)
		return false;
	*value = power->start + ticks_left(fighter, power);
	return true;
}
