/* The tables that `list` can write. */
#ifndef CLI_TOPICS_H
#define CLI_TOPICS_H

#include "engine/rules.h"

/* The engine's topics and then each system's; NULL past the last. */
const struct topic *topic_at(const struct catalog *catalog, size_t index);

#endif
