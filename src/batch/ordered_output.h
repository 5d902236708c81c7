/* Puts out what threads made of their batches in the order of their tickets, from 0. */
#ifndef BATCH_ORDERED_OUTPUT_H
#define BATCH_ORDERED_OUTPUT_H

#include "cli/session.h"
#include "support/progress.h"

#include <stdatomic.h>

/* All that came of one batch. Ready for use when zeroed. */
struct parcel {
	struct text out;
	struct {
		struct notice {
			enum { NOTICE_ALWAYS, NOTICE_WARNING, NOTICE_NOTE } kind;
			uint64_t key; /* the last two are said once for each */
			const char *message;
		} * items;
		size_t count;
		size_t capacity;
	} notices;                /* for standard error */
	const struct diag *error; /* that ends the run after the rest is put out; or NULL */
	struct arena memory;
};

struct relay {
	struct session *session;
	struct output output;
	struct text header; /* held back, so that a first row in error prints nothing */
	struct progress progress;
	bool to_terminal;
	atomic_bool failed;
	pthread_mutex_t lock; /* guards the rest */
	pthread_cond_t turn_changed;
	long turn; /* whoever puts out this ticket's parcel owns the output and the session */
	struct shelf {
		struct parcel parcel;
		bool full;
	} * shelves; /* so that a thread need not wait for a slower one */
	size_t shelf_count;
};

void parcel_add_notice(struct parcel *parcel, struct notice notice);
void parcel_fail(struct parcel *parcel, const struct diag *error);
void parcel_free(struct parcel *parcel);

/* False, with the session's error set, if the output cannot be opened. */
bool relay_open(struct relay *relay, struct session *session, size_t threads);

/* Until every earlier ticket has been put out. */
void relay_wait_for_turn(struct relay *relay, long ticket);

/* Puts out what the parcel holds so far, in its turn. False if the run has failed. */
bool relay_send_early(struct relay *relay, long ticket, struct parcel *parcel);

/* Takes the finished parcel, and leaves an empty one in its place. */
void relay_send(struct relay *relay, long ticket, struct parcel *parcel);

/* Whether the output is complete, which `complete` may deny. */
bool relay_close(struct relay *relay, bool complete);

#endif
