/* The fights with which `diff` compares what no single hit shows, such as healing. */
#ifndef ANALYSIS_BUILT_IN_FIGHT_H
#define ANALYSIS_BUILT_IN_FIGHT_H

#include "engine/rules.h"
#include "sheet/sink.h"

/* Each fight wounds the defender, lets one action or stat work on it, and then waits. */
void built_in_fight_write(const struct rules *rules, struct sink *sink);

#endif
