/* One thread's memory of what the names in its last rows meant. It may forget any of them. */
#ifndef SHEET_NAME_MEMO_H
#define SHEET_NAME_MEMO_H

#include "sheet/fingerprint.h"
#include "sheet/row.h"

enum { MEMO_PLACES = 256 };

/* Ready for use when zeroed. */
struct name_memo {
	struct recollection {
		struct fingerprint print;
		const void *meaning;
	} places[MEMO_PLACES];
};

/* NULL if that spelling is new or forgotten. */
static inline const void *name_memo_recall(const struct name_memo *memo, const struct cell *name)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);
	const struct recollection *place = &memo->places[fingerprint_place(print, MEMO_PLACES)];

	return RARELY(!same_fingerprint(place->print, print)) ? NULL : place->meaning;
}

static inline void name_memo_keep(struct name_memo *memo, const struct cell *name,
                                  const void *meaning)
{
	const struct fingerprint print = fingerprint_of(name->text, name->length);

	if (print.length <= WHOLLY_SPELT)
		memo->places[fingerprint_place(print, MEMO_PLACES)] =
			(struct recollection){print, meaning};
}

#endif
