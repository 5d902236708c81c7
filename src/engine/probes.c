#include "engine/probes.h"

#include "engine/lookup.h"

/* Cuts the next item off the front, at a comma that has no backslash before it. */
static char *take_item(char **rest)
{
	char *item = *rest;
	char *end = item;

	for (; **rest && **rest != ','; ++*rest) {
		*rest += **rest == '\\' && (*rest)[1];
		*end++ = **rest;
	}
	*rest += **rest == ',';
	*end = '\0';
	return item;
}

static void add_cell(struct probes *probes, struct probe_cell *first, char *item)
{
	struct probe_cell *cell = arena_allocate(&probes->memory, 1, sizeof(*cell));
	char *value = strchrnul(item, '=');

	if (*value)
		*value++ = '\0';
	*cell = (struct probe_cell){item, value, first->next};
	first->next = cell;
	if (!name_map_get(&probes->columns, item))
		name_map_put(&probes->columns, item, item);
}

void probe(struct probes *probes, const char *format, ...)
{
	struct text text = {0};
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&text, format, arguments);
	va_end(arguments);
	char *rest = arena_adopt(&probes->memory, &text);
	struct probe_cell *first = arena_allocate(&probes->memory, 1, sizeof(*first));

	*first = (struct probe_cell){.column = "id", .value = take_item(&rest)};
	if (name_map_get(&probes->rows, first->value))
		return;
	name_map_put(&probes->rows, first->value, first);
	while (*rest)
		add_cell(probes, first, take_item(&rest));
}

bool probe_between(const struct probes *probes, int setting, double *middle)
{
	double mine = probes->rules->settings[setting].number;
	double theirs = probes->other->settings[setting].number;

	*middle = (mine + theirs) / 2;
	return mine != theirs;
}

const char *probe_text(struct probes *probes, const char *text)
{
	char *safe = arena_allocate(&probes->memory, 2 * strlen(text) + 1, 1);

	for (char *end = safe; *text; *end++ = *text++)
		if (*text == ',' || *text == '\\')
			*end++ = '\\';
	return safe;
}
