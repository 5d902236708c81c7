#include "engine/dice_script.h"

#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdlib.h>

/* Narrower than this, an overlap is only the rounding of its two ends. */
#define NO_WIDTH 1e-15

void dice_script_start(struct dice_script *script)
{
	script->count = 0;
	script->made = 0;
	script->chance = 1;
}

bool dice_script_next(struct dice_script *script)
{
	script->count = script->made;
	while (script->count > 0 && script->items[script->count - 1].is_last_way)
		script->count--;
	if (script->count == 0)
		return false;
	script->items[script->count - 1].way++;
	script->made = 0;
	script->chance = 1;
	return true;
}

/* What earlier rolls of that name have shown of the draw. */
static struct scripted_roll known_so_far(const struct dice_script *script, uint64_t name)
{
	for (size_t i = script->made; i-- > 0;)
		if (script->items[i].name == name)
			return script->items[i];
	return (struct scripted_roll){.low = 0, .high = 1};
}

static double weight_before(const struct ways *ways, int way)
{
	double weight = 0;

	if (!ways->weights)
		return way;
	for (int i = 0; i < way; i++)
		weight += ways->weights[i];
	return weight;
}

/* Moves the roll on to the first way, from its own, that the known draw allows. */
static void settle(struct scripted_roll *roll, const struct ways *ways,
                   const struct scripted_roll *known)
{
	double weight = weight_before(ways, roll->way);

	for (;; roll->way++) {
		roll->low = most(weight / ways->total, known->low);
		weight += ways->weights ? ways->weights[roll->way] : 1;
		roll->high = least(weight / ways->total, known->high);
		roll->is_last_way =
			roll->way == ways->count - 1 || roll->high >= known->high - NO_WIDTH;
		if (roll->is_last_way || roll->high - roll->low > NO_WIDTH)
			return;
	}
}

int dice_script_roll(struct dice_script *script, uint64_t name, const struct ways *ways)
{
	const struct scripted_roll known = known_so_far(script, name);

	if (script->made == script->count)
		PUSH(script, (struct scripted_roll){.name = name});
	struct scripted_roll *roll = &script->items[script->made++];

	settle(roll, ways, &known);
	script->chance *= (roll->high - roll->low) / (known.high - known.low);
	return roll->way;
}

void dice_script_free(struct dice_script *script)
{
	free(script->items);
}
