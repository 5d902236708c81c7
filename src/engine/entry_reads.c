#include "engine/entry_reads.h"

#include "support/memory.h"

/* A fight reads the same few again and again, so a short look back keeps the list short. */
enum { LOOK_BACK = 16 };

static void log_read(struct entry_reads *reads, const struct entry *entry)
{
	for (size_t back = 1; back <= LOOK_BACK && back <= reads->count; back++)
		if (reads->items[reads->count - back] == entry)
			return;
	PUSH(reads, entry);
}

const void *entry_data(const struct hit *hit, const struct entry *entry)
{
	struct entry_reads *reads = hit->diagnostics->entry_reads;

	if (!entry)
		return NULL;
	if (!reads)
		return entry->data;
	log_read(reads, entry);
	return entry == reads->replaced ? reads->replacement->data : entry->data;
}
