/* Runs a fuzz target on every file in a folder, for builds without libFuzzer. */
#include "config/file_tree.h"
#include "support/byte_source.h"
#include "target.h"

#include <stdio.h>

static bool replay(const char *path, void *count)
{
	struct byte_source source;
	struct text bytes = {0};
	struct diag why;

	REQUIRE(byte_source_open(&source, path, NULL, &why));
	while (!source.ended)
		REQUIRE(byte_source_read(&source, &bytes, &why));
	LLVMFuzzerTestOneInput((const uint8_t *)text_string(&bytes), bytes.length);
	byte_source_close(&source);
	text_free(&bytes);
	++*(int *)count;
	return true;
}

int main(int argc, char **argv)
{
	struct diag why;
	int count = 0;

	REQUIRE(argc == 2 && tree_search(&disk, argv[1], replay, &count, &why) && count > 0);
	printf("%d inputs replayed\n", count);
	return 0;
}
