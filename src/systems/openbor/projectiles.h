/* What an animation launches, made into hits of that animation. */
#ifndef SYSTEMS_OPENBOR_PROJECTILES_H
#define SYSTEMS_OPENBOR_PROJECTILES_H

#include "systems/openbor/model.h"

/* Each gives the count of its enum for any other command. */
enum launcher bor_launcher_named(const char *command);
enum projectile bor_projectile_named(const char *command);
enum projectile bor_custom_projectile_named(const char *command);

/* A copy of the word, or NULL for `none`. */
const char *bor_projectile_name(const char *word, struct arena *memory);

/* Adds the spans of its shots. Every model of the module must have been read. */
void bor_add_shots(struct animation *animation, const struct model *shooter);

/* If it is the animation `throw`, puts the throw before its own boxes. */
void bor_add_throw(struct animation *animation, const struct model *thrower);

#endif
