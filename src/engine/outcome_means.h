/* Many plays of one hit as one set of outcomes: numbers and flags as means, the rest as likeliest.
 */
#ifndef ENGINE_OUTCOME_MEANS_H
#define ENGINE_OUTCOME_MEANS_H

#include "engine/hit.h"
#include "support/byte_map.h"

struct outcome_means {
	struct outcome_sum {
		const struct field *outcome;
		double weight; /* of the plays in which it had a value */
		double sum;
		union value first;
		bool varies;
		size_t last_choice;
	} * items;
	size_t count;
	size_t capacity;
	size_t plays;
	/* The words, lists and texts that have come up. A key is an index into `items`, then a
	 * value. */
	struct byte_map choices;
	struct {
		double *items;
		size_t count;
		size_t capacity;
	} choice_weights;
	struct text key;
};

void means_open(struct outcome_means *means, const struct rules *rules);
void means_empty(struct outcome_means *means);
void means_add(struct outcome_means *means, const struct hit *hit, double weight);

/* Sets the outcomes of a single hit. Their text lasts until the means are emptied. */
void means_report(const struct outcome_means *means, struct hit *hit);
void means_close(struct outcome_means *means);

#endif
