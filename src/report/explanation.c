#include "report/explanation.h"

#include "report/body_diagram.h"
#include "support/escape.h"

enum { STAGE_WIDTH = 11, HITS_SHOWN = 10, LINE_WIDTH = 96 };

struct explanation {
	const struct play_options *play;
	long hits; /* of the row in hand, so far */
	struct trace trace;
	bool introduced;
};

static void write_line(struct text *out, const char *label, const char *indent, const char *text)
{
	text_printf(out, "  %-*s%s", STAGE_WIDTH, label, indent);
	escape_for_terminal(out, text);
	text_put(out, '\n');
}

/* In the order in which the game takes them, which need not be that of the stages. */
static void write_steps(const struct hit *hit, struct text *out)
{
	const struct trace *trace = hit->trace;
	bool seen[STAGE_COUNT] = {false};

	for (size_t i = 0; i < trace->count; i++) {
		const struct trace_line *line = &trace->items[i];
		bool continues = i > 0 && line[-1].stage == line->stage;

		write_line(out, continues ? "" : stage_names[line->stage],
		           line->is_citation ? "  - " : "", line->text);
		seen[line->stage] = true;
	}
	if (hit->action != ACTION_HIT)
		return;
	for (enum stage stage = 0; stage < HIT_STAGES; stage++)
		if (!seen[stage])
			write_line(out, stage_names[stage], "",
			           hit_is_over(hit) ? "not reached" : "nothing happens");
}

static void write_outcomes(const struct hit *hit, const char *label, int first, int last,
                           const struct explanation *explanation, struct text *out)
{
	struct text line = {0};
	struct text value = {0};

	for (int slot = first; slot <= last; slot++) {
		const struct field *outcome =
			field_by_slot(hit->rules->selection.catalog, OUTCOMES, slot);

		value.length = 0;
		field_write(outcome, hit->out[slot], explanation->trace.precision, &value);
		if (value.length == 0 || !play_has_field(explanation->play, outcome))
			continue;
		if (line.length > 0 &&
		    STAGE_WIDTH + line.length + strlen(outcome->name) + value.length + 5 >
		            LINE_WIDTH) {
			write_line(out, label, "", text_string(&line));
			label = "";
			line.length = 0;
		}
		text_join(&line, ", ", outcome->name);
		text_join(&line, " ", text_string(&value));
	}
	write_line(out, label, "", text_string(&line));
	text_free(&line);
	text_free(&value);
}

static void describe_row(const struct row *row, const char *id, struct text *title)
{
	text_printf(title, "Row %ld", row->number);
	if (*id)
		text_printf(title, ", \"%s\"", id);
	if (row->file)
		text_printf(title, " (%s:%ld)", row->file, row->line);
}

static void write_title(struct worker *worker, const struct hit *hit)
{
	const struct explanation *explanation = worker->context;
	const struct play_mode *mode = explanation->play->mode;
	struct text title = {0};
	char seconds[NUMBER_SIZE];

	number_write(seconds, hit->time / SECOND_MS, 3);
	if (!is_event(hit->action))
		describe_row(worker->diagnostics.row, input_text(hit, IN_ID), &title);
	if (mode->is_summary && hit->action == ACTION_HIT)
		text_printf(&title, ", hit %ld", explanation->hits);
	if (mode->is_timed)
		text_printf(&title, "%s %s s", title.length ? " at" : "At", seconds);
	if (hit->action == ACTION_HIT)
		text_printf(&title, ": %s hits %s with %s",
		            has_attacker(hit) ? hit->attacker->name : "the environment",
		            hit->defender->name, hit->type->name);
	else
		text_printf(&title, ": %s%s%s, for %s",
		            action_name(hit->rules->selection.catalog, hit->action),
		            is_event(hit->action) ? " of " : "",
		            is_event(hit->action) ? hit->out[OUT_EVENT].text : "",
		            hit->defender->name);
	text_put(&worker->result.out, '\n');
	escape_for_terminal(&worker->result.out, text_string(&title));
	text_add(&worker->result.out, "\n\n");
	text_free(&title);
}

static void introduce(struct worker *worker, const struct rules *rules)
{
	struct explanation *explanation = worker->context;

	if (explanation->introduced)
		return;
	explanation->introduced = true;
	text_add(&worker->result.out, "Rules: ");
	describe_systems(rules, &worker->result.out);
	text_put(&worker->result.out, '\n');
}

static void write_hit(const struct hit *hit, void *context)
{
	struct worker *worker = context;
	struct explanation *explanation = worker->context;
	struct text *out = &worker->result.out;

	if (hit->action == ACTION_HIT)
		explanation->hits++;
	if (explanation->hits <= HITS_SHOWN || is_dead(hit->defender)) {
		introduce(worker, hit->rules);
		write_title(worker, hit);
		write_steps(hit, out);
		write_outcomes(hit, "outcome", 0, MAIN_OUTCOMES - 1, explanation, out);
		text_put(out, '\n');
		draw_body_diagram(hit, explanation->trace.precision, out);
		worker_flush_if_large(worker);
	}
	trace_clear(&explanation->trace);
}

static void start(struct worker *worker)
{
	struct explanation *explanation = worker->context;

	evaluator_watch(&worker->evaluator, write_hit, worker);
	evaluator_trace(&worker->evaluator, &explanation->trace);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct explanation *explanation = worker->context;
	const struct play_mode *mode = explanation->play->mode;
	const struct hit *hit = &worker->evaluator.encounter.hit;
	struct text *out = &worker->result.out;

	explanation->hits = 0;
	if (!evaluate_row(&worker->evaluator, row))
		return false;
	if (!mode->is_summary) {
		write_hit(hit, worker);
		return true;
	}
	text_printf(out, "\nIn all (the first %d hits and the fatal one are shown):\n\n",
	            HITS_SHOWN);
	write_outcomes(hit, mode->name, OUT_HITS_TO_KILL, OUT_WINNER_HEALTH, explanation, out);
	return true;
}

static bool handle_row_apart(struct worker *worker, const struct row *row)
{
	handle_row(worker, row);
	text_put(&worker->result.out, '\0');
	return true;
}

static bool explain_rows(const struct workload *work, bool apart)
{
	struct explanation explanation = {work->play, .trace.precision = work->output->precision,
	                                  .introduced = apart};
	const struct job job = {.serial = true,
	                        .context = &explanation,
	                        .start = start,
	                        .handle_row = apart ? handle_row_apart : handle_row};
	bool written = stream_run(work, &job);

	trace_free(&explanation.trace);
	return written;
}

bool explanation_write(const struct workload *work)
{
	return explain_rows(work, false);
}

bool explanation_write_each(const struct workload *work)
{
	return explain_rows(work, true);
}
