#include "report/document.h"

#include "sheet/memory_table.h"
#include "support/memory.h"

#include <stdlib.h>

struct passage *document_add(struct document *document, enum passage_kind kind, const char *text)
{
	struct passage *passage = arena_take(&document->memory, sizeof(*passage));

	*passage = (struct passage){kind, .text = arena_string(&document->memory, text)};
	PUSH(document, passage);
	return passage;
}

struct sink passage_sink(struct passage *passage, int precision)
{
	passage->precision = precision;
	return (struct sink){&memory_format, precision, .out = &passage->table};
}

void document_free(struct document *document)
{
	for (size_t i = 0; i < document->count; i++) {
		struct passage *passage = document->items[i];

		free(passage->items.items);
		free(passage->explanations.items);
		text_free(&passage->table);
		if (passage->matrix)
			matrix_free(passage->matrix);
	}
	free(document->items);
	arena_free(&document->memory);
}
