/*
 * Every stat, setting, input, outcome and piece of state is a slot in an array. Each system owns
 * one block of each, so that its slots are constants and a name is looked up only at the header.
 */
#ifndef ENGINE_SLOTS_H
#define ENGINE_SLOTS_H

enum {
	SYSTEM_LIMIT = 8, /* block 0 is the engine's own */
	STAT_BLOCK = 128,
	DECLARED_SETTINGS = 256,
	ENTRY_SETTING_LIMIT = 64, /* see entry_settings.h */
	SETTING_BLOCK = DECLARED_SETTINGS + ENTRY_SETTING_LIMIT,
	INPUT_BLOCK = 32,
	OUTCOME_BLOCK = 48,
	STATE_BLOCK = 64,

	STAT_SLOTS = SYSTEM_LIMIT * STAT_BLOCK,
	SETTING_SLOTS = SYSTEM_LIMIT * SETTING_BLOCK,
	INPUT_SLOTS = SYSTEM_LIMIT * INPUT_BLOCK,
	OUTCOME_SLOTS = SYSTEM_LIMIT * OUTCOME_BLOCK,
	STATE_SLOTS = SYSTEM_LIMIT * STATE_BLOCK,
};

#define FIRST_STAT(system) ((system)*STAT_BLOCK)
#define FIRST_SETTING(system) ((system)*SETTING_BLOCK)
#define FIRST_INPUT(system) ((system)*INPUT_BLOCK)
#define FIRST_OUTCOME(system) ((system)*OUTCOME_BLOCK)
#define FIRST_STATE(system) ((system)*STATE_BLOCK)

#endif
