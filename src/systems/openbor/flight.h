/* A body in the air, moved tick by tick as the game moves it. It knows nothing of hits. */
#ifndef SYSTEMS_OPENBOR_FLIGHT_H
#define SYSTEMS_OPENBOR_FLIGHT_H

struct flight {
	/* Set by the caller. bor_fly() moves the first two on. */
	float height;
	float speed;          /* upward */
	double antigravity;   /* percent */
	double bounce_factor; /* 0 if it does not bounce */
	double jump_at;       /* when a jumpframe gives it `jump_speed`; 0 for never */
	float jump_speed;

	/* Milliseconds from the start; 0 until it has happened. */
	double peaks_at;
	double lands_at;
	double rests_at; /* after any bounces */
};

/* Sends it up from where it is. A speed of 0 changes nothing. */
void bor_toss(struct flight *flight, float speed);

/* Until it rests, or for that many milliseconds. A body that floats is set down after a minute. */
void bor_fly(struct flight *flight, double milliseconds);

#endif
