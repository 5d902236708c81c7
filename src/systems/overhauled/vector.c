#include "systems/overhauled/overhauled.h"

struct vector vector_from(const double numbers[static ATTACK_TYPES])
{
	struct vector vector;

	for (int type = 0; type < ATTACK_TYPES; type++)
		vector.of[type] = (float)numbers[type];
	return vector;
}

struct vector setting_vector(const struct hit *hit, int first)
{
	struct vector vector;

	for (int type = 0; type < ATTACK_TYPES; type++)
		vector.of[type] = setting_float(hit, first + type);
	return vector;
}

float vector_sum(const struct vector *vector)
{
	float sum = 0;

	for (int type = 0; type < ATTACK_TYPES; type++)
		sum += vector->of[type];
	return sum;
}

float weigh(const struct hit *hit, const struct vector *vector, int weights)
{
	float sum = 0;

	for (int type = 0; type < ATTACK_TYPES; type++)
		sum += vector->of[type] * setting_float(hit, weights + type);
	return sum;
}

static const char *terms_text(struct hit *hit, const struct vector *vector,
                              const struct vector *weights)
{
	struct text text = {0};
	char digits[NUMBER_SIZE];

	for (int type = 0; type < ATTACK_TYPES; type++) {
		if (vector->of[type] == 0)
			continue;
		text_join(&text, " + ", attack_type_names[type]);
		number_write(digits, vector->of[type], hit->trace->precision);
		text_join(&text, " ", digits);
		if (weights) {
			number_write(digits, weights->of[type], hit->trace->precision);
			text_join(&text, " x ", digits);
		}
	}
	return text.length ? arena_adopt(&hit->memory, &text) : "0";
}

const char *vector_text(struct hit *hit, const struct vector *vector)
{
	return terms_text(hit, vector, NULL);
}

const char *weighing_text(struct hit *hit, const struct vector *vector, int weights)
{
	const struct vector factors = setting_vector(hit, weights);

	return terms_text(hit, vector, &factors);
}

void cite_weights(const struct hit *hit, const struct vector *vector, int weights)
{
	if (!hit->trace)
		return;
	for (int type = 0; type < ATTACK_TYPES; type++)
		if (vector->of[type] != 0)
			CITE(hit, {OF_RULES(weights + type)});
}
