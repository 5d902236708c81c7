/* list: what the tables declare. */
#include "cli/commands.h"
#include "load/setup.h"
#include "report/topics.h"

static const struct topic *find_topic(struct session *session)
{
	const struct strings *operands = &session->options.operands;
	const struct topic *topic;

	if (operands->count == 1)
		diag_set(&session->error, "unknown topic " QUOTED "; there are",
		         operands->items[0]);
	else
		diag_set(&session->error, "list needs one topic; there are");
	for (size_t i = 0; (topic = topic_at(session->catalog, i)); i++) {
		if (operands->count == 1 && same_keyword(operands->items[0], topic->name))
			break;
		diag_append(&session->error, "%s %s", i > 0 ? "," : "", topic->name);
	}
	return topic;
}

enum status list_command(struct session *session)
{
	const struct topic *topic = find_topic(session);
	enum status status = STATUS_TROUBLE;
	struct setup setup = {0};

	if (topic && setup_open(&setup, session))
		status = session_write_table(session, setup.rules, topic->write);
	setup_close(&setup);
	return status;
}
