#include "analysis/entry_setting_changes.h"

#include "support/memory.h"

#include <stdlib.h>

static const struct entry *either_entry(const struct change *change)
{
	return change->entry[OLD] ? change->entry[OLD] : change->entry[NEW];
}

/* The part of the key that names its class, form or the like. */
static const char *prefix_of(struct arena *memory, const struct entry *entry)
{
	return arena_copy(memory, entry->key, strlen(entry->key) - strlen(entry->setting->name));
}

static void list_prefixes(struct name_map *prefixes, struct arena *memory,
                          const struct rules *rules)
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, "", &cursor));)
		if (entry->setting)
			name_map_put(prefixes, prefix_of(memory, entry), prefixes);
}

/* A row cannot read the keys of a class that its side lacks, so those do not count. */
void entry_setting_changes_find(struct name_map *by_key, const struct sides *sides)
{
	struct name_map prefixes[VERSIONS] = {{0}};
	struct arena memory = {0};

	for (enum version at = OLD; at < VERSIONS; at++)
		list_prefixes(&prefixes[at], &memory, sides->rules[at]);
	for (size_t i = 0; i < sides->changes.count; i++) {
		struct change *change = &sides->changes.items[i];

		if (change->kind != CHANGED_ENTRY || !either_entry(change)->setting)
			continue;
		const char *prefix = prefix_of(&memory, either_entry(change));

		if (name_map_get(&prefixes[OLD], prefix) && name_map_get(&prefixes[NEW], prefix))
			name_map_put(by_key, change->name, change);
	}
	for (enum version at = OLD; at < VERSIONS; at++)
		name_map_free(&prefixes[at]);
	arena_free(&memory);
}

static union value log_read(void *context, const char *prefix, const struct field *kind,
                            union value value)
{
	struct entry_setting_log *log = context;
	const void *const read[] = {prefix, kind};

	if (byte_map_add(&log->seen, (const char *)read, sizeof(read)) == log->keys.count)
		PUSH(&log->keys, arena_printf(&log->memory, "%s%s", prefix, kind->name));
	return value;
}

struct entry_setting_hook *entry_setting_log_start(struct entry_setting_log *log)
{
	entry_setting_log_free(log);
	*log = (struct entry_setting_log){.hook = {log_read, log}};
	return &log->hook;
}

void entry_setting_log_free(struct entry_setting_log *log)
{
	byte_map_free(&log->seen);
	free(log->keys.items);
	arena_free(&log->memory);
}

static union value swap_read(void *context, const char *prefix, const struct field *kind,
                             union value value)
{
	const struct entry_setting_swap *swap = context;

	if (kind != swap->kind)
		return value;
	const char *rest = after_keyword(swap->key, prefix);

	if (!rest || !same_keyword(rest, kind->name))
		return value;
	bool row_sets_it =
		entry_setting_in_row(swap->hit->rules, swap->hit->settings, prefix, kind);

	return row_sets_it ? value : swap->value;
}

struct entry_setting_hook *entry_setting_swap_start(struct entry_setting_swap *swap,
                                                    const struct hit *hit,
                                                    const struct change *change, enum version base)
{
	const struct entry *other = change->entry[base == OLD ? NEW : OLD];
	const struct field *kind = either_entry(change)->setting;
	const union value absent = kind->no_default ? NO_VALUE : kind->initial;

	*swap = (struct entry_setting_swap){
		{swap_read, swap}, hit, change->name, kind, other ? other->setting_value : absent};
	return &swap->hook;
}
