/* What each whole second of a fight gives a fighter, and what its forms take. */
#ifndef SYSTEMS_DRAGONMINEZ_REGENERATION_H
#define SYSTEMS_DRAGONMINEZ_REGENERATION_H

#include "systems/dragonminez/character.h"

/* What stays the same from second to second, until a row or an event. */
struct rates {
	struct character character;
	bool is_derived;  /* it is a player with a class */
	bool is_guarding; /* the caller may raise it for a hit that meets a guard */
	double health;    /* before the passive */
	double stamina;   /* before the activity and the passive */
	double ki;
	double ki_drain, stamina_drain, health_drain;
};

/* regeneration.c. `time` is that of the second, and `share` how much health is left. */
struct rates dmz_rates(const struct hit *hit, const struct fighter *fighter);
float dmz_health_gain(const struct rates *rates, double time, double share);
double dmz_stamina_gain(const struct rates *rates, double time);
void dmz_report_rates(struct hit *hit);

/* The first second at which poise returns, or NEVER. */
double dmz_poise_returns_at(const struct fighter *fighter);

/* seconds.c: the hooks of struct timing that play the seconds. */
void dmz_play_seconds(struct hit *hit);
double dmz_summary_time(const struct hit *hit);
void dmz_log_form_end(struct hit *hit);

static inline double second_after(double time)
{
	return (floor(time / SECOND_MS) + 1) * SECOND_MS;
}

#endif
