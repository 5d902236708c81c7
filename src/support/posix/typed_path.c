#include "support/typed_path.h"

#include "support/memory.h"

const char *typed_path(const char *typed)
{
	return typed;
}

void typed_path_expand(const char *path, struct strings *paths)
{
	PUSH(paths, path);
}
