#include "batch/ordered_output.h"

#include "support/memory.h"

#include <stdlib.h>
#include <unistd.h>

enum { SPARE_SHELVES = 3 };

void parcel_add_notice(struct parcel *parcel, struct notice notice)
{
	notice.message = arena_string(&parcel->memory, notice.message);
	PUSH(&parcel->notices, notice);
}

void parcel_fail(struct parcel *parcel, const struct diag *error)
{
	parcel->error = memcpy(arena_take(&parcel->memory, sizeof(*error)), error, sizeof(*error));
}

static void parcel_empty(struct parcel *parcel)
{
	parcel->out.length = 0;
	parcel->notices.count = 0;
	parcel->error = NULL;
	arena_reset(&parcel->memory);
}

void parcel_free(struct parcel *parcel)
{
	text_free(&parcel->out);
	free(parcel->notices.items);
	arena_free(&parcel->memory);
}

bool relay_open(struct relay *relay, struct session *session, size_t threads)
{
	*relay = (struct relay){.session = session,
	                        .lock = PTHREAD_MUTEX_INITIALIZER,
	                        .turn_changed = PTHREAD_COND_INITIALIZER,
	                        .shelf_count = threads + SPARE_SHELVES};
	if (!session_open_output(session, &relay->output))
		return false;
	relay->to_terminal = isatty(relay->output.descriptor);
	relay->shelves = allocate(relay->shelf_count, sizeof(*relay->shelves));
	progress_open(&relay->progress, !session->options.quiet);
	return true;
}

static void tell(struct relay *relay, const struct notice *notice)
{
	struct session *session = relay->session;

	if (notice->kind == NOTICE_ALWAYS) {
		progress_hide(&relay->progress);
		say("%s", notice->message);
	} else if (warnings_want(&session->warnings, notice->key)) {
		progress_hide(&relay->progress);
		warnings_add(&session->warnings, notice->key, notice->kind == NOTICE_NOTE,
		             notice->message);
		session_tell_warnings(session);
	}
}

static bool put_out(struct relay *relay, struct parcel *parcel)
{
	struct diag *error = &relay->session->error;

	for (size_t i = 0; i < parcel->notices.count; i++)
		tell(relay, &parcel->notices.items[i]);
	if (relay->to_terminal)
		progress_hide(&relay->progress);
	if (parcel->out.length > 0 && (!output_write(&relay->output, &relay->header, error) ||
	                               !output_write(&relay->output, &parcel->out, error)))
		return false;
	if (parcel->error)
		*error = *parcel->error;
	return !parcel->error;
}

static void deliver(struct relay *relay, struct parcel *parcel)
{
	if (!relay->failed && !put_out(relay, parcel))
		relay->failed = true;
	parcel_empty(parcel);
}

void relay_wait_for_turn(struct relay *relay, long ticket)
{
	pthread_mutex_lock(&relay->lock);
	while (relay->turn < ticket)
		pthread_cond_wait(&relay->turn_changed, &relay->lock);
	pthread_mutex_unlock(&relay->lock);
}

bool relay_send_early(struct relay *relay, long ticket, struct parcel *parcel)
{
	relay_wait_for_turn(relay, ticket);
	deliver(relay, parcel);
	return !relay->failed;
}

static struct shelf *shelf_for(const struct relay *relay, long ticket)
{
	return &relay->shelves[(size_t)ticket % relay->shelf_count];
}

/* With the lock held. Whoever's turn it is also delivers the parcels that were left for later. */
static void deliver_in_turn(struct relay *relay, struct parcel *parcel)
{
	while (parcel) {
		pthread_mutex_unlock(&relay->lock);
		deliver(relay, parcel);
		pthread_mutex_lock(&relay->lock);
		shelf_for(relay, relay->turn)->full = false;
		struct shelf *next = shelf_for(relay, ++relay->turn);

		parcel = next->full ? &next->parcel : NULL;
		pthread_cond_broadcast(&relay->turn_changed);
	}
}

void relay_send(struct relay *relay, long ticket, struct parcel *parcel)
{
	struct shelf *shelf = shelf_for(relay, ticket);

	relay_wait_for_turn(relay, ticket + 1 - (long)relay->shelf_count);
	pthread_mutex_lock(&relay->lock);
	if (relay->turn == ticket) {
		deliver_in_turn(relay, parcel);
	} else {
		const struct parcel empty = shelf->parcel;

		*shelf = (struct shelf){*parcel, true};
		*parcel = empty;
	}
	pthread_mutex_unlock(&relay->lock);
}

bool relay_close(struct relay *relay, bool complete)
{
	for (size_t i = 0; i < relay->shelf_count; i++)
		parcel_free(&relay->shelves[i].parcel);
	free(relay->shelves);
	text_free(&relay->header);
	return output_close(&relay->output, complete, &relay->session->error);
}
