/* The tables that `list` can write. */
#ifndef REPORT_TOPICS_H
#define REPORT_TOPICS_H

#include "engine/rules.h"

/* The engine's topics and then each system's; NULL past the last. */
const struct topic *topic_at(const struct catalog *catalog, size_t index);

#endif
