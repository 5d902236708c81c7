/* A bout's state as bytes. */
#include "engine/bout.h"
#include "engine/fighter_state.h"
#include "support/memory.h"

/* These hold only doubles, so that no padding can make two equal states differ. */
struct saved_member {
	double role;
	double next_event;
};

struct saved_follow_up {
	double role; /* of who strikes */
	double time;
	double blow;
	double dice_hit;
};

static void save(struct text *out, const void *from, size_t size)
{
	text_append(out, from, size);
}

static const char *load(const char *bytes, void *to, size_t size)
{
	memcpy(to, bytes, size);
	return bytes + size;
}

static enum role role_of(const struct bout *bout, const struct fighter *fighter)
{
	return fighter == &bout->row->fighters[ATTACKER] ? ATTACKER : DEFENDER;
}

void bout_save(const struct bout *bout, struct text *out)
{
	const struct timeline *timeline = &bout->timeline;

	save(out, bout->paces, (bout->is_duel ? ROLES : 1) * sizeof(bout->paces[0]));
	for (enum role role = ATTACKER; role < ROLES; role++)
		fighter_state_save(&bout->row->fighters[role], bout->row->hit.rules, out);
	save(out, &timeline->members.count, sizeof(size_t));
	for (size_t i = 0; i < timeline->members.count; i++) {
		const struct member *member = &timeline->members.items[i];
		const struct saved_member saved = {role_of(bout, member->fighter),
		                                   member->next_event};

		save(out, &saved, sizeof(saved));
	}
	save(out, &timeline->follow_ups.count, sizeof(size_t));
	for (size_t i = 0; i < timeline->follow_ups.count; i++) {
		const struct follow_up *next = &timeline->follow_ups.items[i];
		const struct saved_follow_up saved = {role_of(bout, next->attacker), next->time,
		                                      next->blow, (double)next->dice.hit};

		save(out, &saved, sizeof(saved));
	}
}

static const char *load_member(struct bout *bout, const char *bytes)
{
	struct saved_member saved;

	bytes = load(bytes, &saved, sizeof(saved));
	PUSH(&bout->timeline.members, (struct member){&bout->row->fighters[(int)saved.role],
	                                              .next_event = saved.next_event});
	return bytes;
}

static const char *load_follow_up(struct bout *bout, const char *bytes)
{
	struct saved_follow_up saved;

	bytes = load(bytes, &saved, sizeof(saved));
	const struct encounter *encounter = saved.role == ATTACKER ? bout->row : &bout->reply;
	const struct hit *hit = &encounter->hit;
	struct follow_up next = {saved.time,    (int)saved.blow, hit->attacker,
	                         hit->defender, hit->dice,       &encounter->inputs};

	next.dice.hit = (uint64_t)saved.dice_hit;
	PUSH(&bout->timeline.follow_ups, next);
	return bytes;
}

void bout_load(struct bout *bout, const char *bytes)
{
	size_t count;

	bout->is_over = false;
	bytes = load(bytes, bout->paces, (bout->is_duel ? ROLES : 1) * sizeof(bout->paces[0]));
	for (enum role role = ATTACKER; role < ROLES; role++)
		bytes = fighter_state_load(&bout->row->fighters[role], bout->row->hit.rules, bytes);
	timeline_clear(&bout->timeline);
	bytes = load(bytes, &count, sizeof(count));
	for (size_t i = 0; i < count; i++)
		bytes = load_member(bout, bytes);
	bytes = load(bytes, &count, sizeof(count));
	for (size_t i = 0; i < count; i++)
		bytes = load_follow_up(bout, bytes);
}
