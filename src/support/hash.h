/* FNV-1a. Dice depend on it, so a change here changes every seeded result. */
#ifndef SUPPORT_HASH_H
#define SUPPORT_HASH_H

#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_byte(uint64_t hash, unsigned char byte)
{
	return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_string(uint64_t hash, const char *string)
{
	while (*string)
		hash = hash_byte(hash, (unsigned char)*string++);
	return hash;
}

#endif
