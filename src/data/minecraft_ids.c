#include "data/minecraft_ids.h"

const char *without_default_namespace(const char *id)
{
	return without_prefix(id, MINECRAFT_NAMESPACE);
}

bool id_list_has(const char *list, const char *id)
{
	char item[LIST_ITEM_SIZE];

	id = without_default_namespace(id);
	while (list_next(&list, '|', item))
		if (same_name(without_default_namespace(item), id))
			return true;
	return false;
}
