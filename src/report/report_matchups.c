/* The report's findings, heat maps and ranking. */
#include "analysis/findings.h"
#include "report/explanation.h"
#include "report/pack_report.h"
#include "support/memory.h"

enum { MOST_RANKED_SHOWN = 12, MOST_EXPLAINED = 3000, CELL_LIMIT_OF_PAGE = 20000 };

static const char *command_for(struct document *document, const struct inquiry *inquiry,
                               const struct question *question, const char *name)
{
	struct text command = {0};

	question_write_command(inquiry, question, name, &command);
	return arena_adopt(&document->memory, &command);
}

/* Its messages were told when the same rows were played for the matrix. */
static void explain_cells(struct document *document, struct passage *passage,
                          const struct inquiry *inquiry, struct question question)
{
	struct messages untold = {.quiet = true};
	struct inquiry silent = *inquiry;
	struct text text = {0};
	struct asking asking;

	silent.work.messages = &untold;
	question.play = play_one_hit();
	question.precision = 2;
	if (asking_open(&asking, &silent, &question) &&
	    asking.work.input->kept.count <= MOST_EXPLAINED) {
		asking.output.memory = &text;
		explanation_write_each(&asking.work);
	}
	const char *all = arena_copy(&document->memory, text_string(&text), text.length);

	for (const char *next = all; next < all + text.length; next += strlen(next) + 1)
		PUSH(&passage->explanations, next + (*next == '\n'));
	text_free(&text);
	asking_close(&asking);
	warnings_free(&untold.warnings);
}

static const char *caption_for(const struct matchup *matchup, const struct matrix *matrix,
                               struct arena *memory)
{
	if (matchup->caption)
		return arena_printf(memory, "%s Each row is one %s.", matchup->caption,
		                    matrix->by_name);
	return arena_printf(memory, "The mean %s, with a row for each %s and a column for each %s.",
	                    matrix->y_name, matrix->by_name, matrix->x_name);
}

static const struct matrix *add_heat_map(struct document *document, const struct inquiry *inquiry,
                                         const struct matchup *matchup)
{
	const struct question *question = &matchup->question;
	const struct matrix_options options = {question->axes, .reduction_stated = true,
	                                       .keeps_odds = true};
	struct asking asking;

	document_add(document, SHOW_SUBHEADING, matchup->title);
	struct passage *caption = document_add(document, SHOW_PARAGRAPH, "");
	struct passage *passage = document_add(document, SHOW_HEAT_MAP, matchup->title);

	passage->matrix = arena_allocate(&document->memory, 1, sizeof(*passage->matrix));
	bool done = asking_open(&asking, inquiry, question) &&
	            matrix_compute(passage->matrix, &asking.work, &options, &asking.layout);

	asking_close(&asking);
	if (done &&
	    passage->matrix->rows.count * passage->matrix->columns.count > CELL_LIMIT_OF_PAGE)
		done = FAIL(
			&inquiry->work.messages->error,
			"a heat map has more cells than the limit of 20,000; use `hitcalc matrix`");
	if (!done)
		return NULL;
	caption->text = caption_for(matchup, passage->matrix, &document->memory);
	passage->precision = question->precision;
	passage->command = command_for(document, inquiry, question, "matrix");
	explain_cells(document, passage, inquiry, *question);
	return passage->matrix;
}

static void show_ranking(struct document *document, const struct inquiry *inquiry,
                         const struct matchups *matchups, const struct ranking *ranking)
{
	const char *outcome = ranking->outcome->name;

	document_add(document, SHOW_HEADING, "The settings that matter most");
	if (ranking->count == 0) {
		document_add(document, SHOW_PARAGRAPH,
		             arena_printf(&document->memory,
		                          "For %s, no step of %g%% in a setting or stat moves %s.",
		                          matchups->ranked_on, 100 * inquiry->step, outcome));
		return;
	}
	document_add(document, SHOW_PARAGRAPH,
	             arena_printf(&document->memory,
	                          "Each setting and stat was tried %g%% lower and higher, for %s. "
	                          "The columns that begin with at_ hold the mean %s. "
	                          "The swing is the largest of the three less the smallest.",
	                          100 * inquiry->step, matchups->ranked_on, outcome));
	struct passage *bars = document_add(document, SHOW_BARS, "Ranking");
	struct sink sink = passage_sink(bars, matchups->ranked.precision);

	ranking_write(ranking, MOST_RANKED_SHOWN, &sink);
	bars->command = command_for(document, inquiry, &matchups->ranked, "rank");
}

static bool add_ranking(struct document *document, const struct inquiry *inquiry,
                        const struct matchups *matchups, struct findings *findings)
{
	const struct question *question = &matchups->ranked;
	struct ranking ranking = {0};
	struct asking asking;
	bool done = asking_open(&asking, inquiry, question) &&
	            ranking_compute(&ranking, &asking.work, question->axes.y, inquiry->step,
	                            &asking.layout);

	if (done) {
		show_ranking(document, inquiry, matchups, &ranking);
		findings_add_ranking(findings, &ranking, matchups->ranked_on, question->precision);
	}
	ranking_free(&ranking);
	asking_close(&asking);
	return done;
}

static bool add_all(struct document *document, const struct inquiry *inquiry,
                    const struct matchups *matchups, struct findings *findings)
{
	const struct matrix *last = NULL;

	document_add(document, SHOW_HEADING, "The matchups");
	for (size_t i = 0; i < matchups->count; i++) {
		const struct matchup *matchup = &matchups->items[i];
		const struct matrix *matrix = add_heat_map(document, inquiry, matchup);

		if (!matrix)
			return false;
		findings_add(findings, matchup, matrix, matchup->answers_the_last ? last : NULL);
		last = matrix;
	}
	return add_ranking(document, inquiry, matchups, findings);
}

bool report_add_matchups(struct document *document, const struct inquiry *inquiry,
                         const struct matchups *matchups)
{
	const struct unread_files *unread = &inquiry->work.rules->unread;
	struct findings findings = {.memory = &document->memory};

	document_add(document, SHOW_HEADING, "What stands out");
	struct passage *list = document_add(document, SHOW_FINDINGS, "Findings");
	bool done = add_all(document, inquiry, matchups, &findings);

	if (inquiry->row_words && inquiry->work.input->kept.count == 0)
		PUSH(&findings.sentences, "The sheet has no rows, so nothing was worked out.");
	if (findings.sentences.count == 0)
		PUSH(&findings.sentences, "Nothing in these matchups stands out.");
	if (unread->count > 0)
		PUSH(&findings.sentences,
		     arena_printf(
			     &document->memory,
			     "The game may differ from all of this: %zu of the pack's files can "
			     "change combat and were not read. They are listed at the end.",
			     unread->count));
	list->items = findings.sentences;
	return done;
}
