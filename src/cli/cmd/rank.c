/* rank: the settings and stats that move an outcome most. */
#include "analysis/matchups.h"
#include "cli/commands.h"
#include "cli/inquiry.h"

static void write_table(void *ranking, struct sink *sink)
{
	ranking_write(ranking, SIZE_MAX, sink);
}

static enum status rank_rows(struct session *session, const struct workload *work,
                             const struct layout_options *layout)
{
	const struct options *options = &session->options;
	struct ranking ranking;
	enum status status = STATUS_TROUBLE;

	if (ranking_compute(&ranking, work, options->matrix.axes.y, options->step, layout))
		status = session_write_rows(session, write_table, &ranking);
	ranking_free(&ranking);
	return status;
}

/* The report's rows, played as the report plays them unless the options say how. */
static enum status rank_usual_rows(struct session *session, const struct inquiry *inquiry)
{
	const struct play_options *stated = &session->options.play;
	struct matchups matchups;
	struct asking asking;
	enum status status = STATUS_TROUBLE;

	matchups_for_rules(&matchups, inquiry, USUAL_REPORT_BUDGET);
	struct play_options *play = &matchups.ranked.play;
	const struct play_mode *mode = stated->mode->is_summary ? stated->mode : play->mode;

	if (dice_are_on(&stated->dice))
		*play = *stated;
	play->mode = mode;
	play->plan.within = stated->plan.within;
	play->plan.within_hits = stated->plan.within_hits;
	add_note(&session->messages.warnings, "no rows were given, so this ranks %s for %s",
	         mode->name, matchups.ranked_on);
	if (asking_open(&asking, inquiry, &matchups.ranked))
		status = rank_rows(session, &asking.work, &asking.layout);
	asking_close(&asking);
	matchups_free(&matchups);
	return status;
}

enum status rank_command(struct session *session)
{
	struct inquiry inquiry;

	if (!inquiry_open(&inquiry, session))
		return STATUS_TROUBLE;
	if (!inquiry.row_words)
		return rank_usual_rows(session, &inquiry);
	return rank_rows(session, &session->work, &session->options.layout);
}
