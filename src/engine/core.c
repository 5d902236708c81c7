#include "engine/core.h"

const char *const part_names[PART_COUNT] = {
	"head",     "chest",     "left_arm",  "right_arm",
	"left_leg", "right_leg", "left_foot", "right_foot",
};
