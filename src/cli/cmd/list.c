/* list: what the tables declare. */
#include "cli/commands.h"
#include "report/topics.h"

static const struct topic *find_topic(struct session *session)
{
	const struct strings *operands = &session->options.operands;
	const struct topic *topic;

	if (operands->count == 1)
		diag_set(&session->messages.error, "unknown topic " QUOTED "; there are",
		         operands->items[0]);
	else
		diag_set(&session->messages.error, "list needs one topic; there are");
	for (size_t i = 0; (topic = topic_at(session->catalog, i)); i++) {
		if (operands->count == 1 && same_keyword(operands->items[0], topic->name))
			break;
		diag_append(&session->messages.error, "%s %s", i > 0 ? "," : "", topic->name);
	}
	return topic;
}

enum status list_command(struct session *session)
{
	const struct topic *topic = find_topic(session);

	if (!topic)
		return STATUS_TROUBLE;
	bool writes_roster = strcmp(topic->name, "combatants") == 0;

	if (!session_load_rules_for(session, writes_roster ? ROSTER_SHEET : OTHER_FILE))
		return STATUS_TROUBLE;
	return session_write_table(session, topic->write);
}
