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

static enum file_kind kind_written_by(const struct topic *topic)
{
	if (strcmp(topic->name, "combatants") == 0)
		return ROSTER_SHEET;
	return strcmp(topic->name, "items") == 0 ? ITEM_SHEET : OTHER_FILE;
}

enum status list_command(struct session *session)
{
	const struct topic *topic = find_topic(session);

	if (!topic)
		return STATUS_TROUBLE;
	if (!session_load_rules_for(session, kind_written_by(topic)))
		return STATUS_TROUBLE;
	return session_write_table(session, topic->write);
}
