#include "support/lasting_text.h"

#include "support/arena.h"
#include "support/memory.h"
#include "support/strings.h"

const char *lasting_copy(const char *text)
{
	static struct arena memory;
	static struct strings copies;

	for (size_t i = 0; i < copies.count; i++)
		if (strcmp(copies.items[i], text) == 0)
			return copies.items[i];
	PUSH(&copies, arena_string(&memory, text));
	return copies.items[copies.count - 1];
}
