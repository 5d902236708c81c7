/* The hit sheet with which `diff` compares two sets of rules, when the user gives none. */
#ifndef ANALYSIS_BUILT_IN_HITS_H
#define ANALYSIS_BUILT_IN_HITS_H

#include "analysis/changes.h"
#include "sheet/sink.h"

/*
 * Writes the probes of both sides' systems. Each changed combatant also gives and takes each of
 * them. Past a limit of such combatants, their changes are marked as unknown instead.
 */
void built_in_hits_write(const struct rules *const rules[VERSIONS], struct changes *changes,
                         struct sink *sink);

#endif
