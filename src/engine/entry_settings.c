#include "engine/entry_settings.h"

#include "engine/hit.h"

const struct field *entry_setting_for(const struct rules *rules, const struct entry *entry)
{
	struct entry_settings *named = rules->entry_settings;
	size_t count = named->count;

	for (size_t i = 0; i < count; i++)
		if (same_name(named->items[i].field.name, entry->key))
			return &named->items[i].field;
	if (count == ENTRY_SETTING_LIMIT)
		return NULL;
	struct entry_setting *added = &named->items[count];

	*added = (struct entry_setting){*entry->setting, entry->setting};
	added->field.name = entry->key;
	added->field.slot = FIRST_SETTING(entry->system->id) + DECLARED_SETTINGS + (int)count;
	named->count = count + 1;
	return &added->field;
}

const struct field *entry_setting_at(const struct rules *rules, int slot)
{
	const struct entry_settings *named = rules->entry_settings;

	for (size_t i = 0; i < named->count; i++)
		if (named->items[i].field.slot == slot)
			return &named->items[i].field;
	return NULL;
}

const union value *entry_setting_in_row(const struct rules *rules, struct values_view settings,
                                        const char *prefix, const struct field *kind)
{
	const struct entry_settings *named = rules->entry_settings;

	for (size_t i = 0; i < named->count; i++) {
		const struct field *field = &named->items[i].field;

		if (named->items[i].kind != kind || settings.origin[field->slot] == ORIGIN_DEFAULT)
			continue;
		const char *rest = after_keyword(field->name, prefix);

		if (rest && same_keyword(rest, kind->name))
			return &settings.at[field->slot];
	}
	return NULL;
}

union value entry_setting_of(const struct hit *hit, const char *prefix, const struct field *kind,
                             union value own)
{
	const union value *in_row = entry_setting_in_row(hit->rules, hit->settings, prefix, kind);
	const struct entry_setting_hook *hook = hit->diagnostics->entry_setting_hook;
	const union value value = in_row ? *in_row : own;

	return hook ? hook->read(hook->context, prefix, kind, value) : value;
}
