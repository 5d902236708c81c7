/* One stat, setting, input or outcome. Its declaration says which member holds it. */
#ifndef SUPPORT_VALUE_H
#define SUPPORT_VALUE_H

#include <stdbool.h>
#include <stdint.h>

union value {
	double number;    /* also a flag, the index of a word, or the bits of a set */
	const char *text; /* never NULL */
	uint64_t bits;
};

/* An empty outcome: a NaN that no arithmetic produces. */
#define NO_VALUE ((union value){.bits = UINT64_C(0x7ff8dead00000000)})

static inline bool has_value(union value value)
{
	return value.bits != NO_VALUE.bits;
}

/* As `number != 0`, in fewer instructions. */
static inline bool is_nonzero(union value value)
{
	return value.bits << 1 != 0;
}

/* Whether it is the word with that index, without converting it. */
static inline bool holds_word(union value value, int index)
{
	return value.bits == (union value){.number = index}.bits;
}

#endif
