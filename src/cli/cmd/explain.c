/* explain: the trace that the real stages wrote, as a worked example. */
#include "batch/layout.h"
#include "batch/stream.h"
#include "cli/commands.h"
#include "load/setup.h"
#include "report/body_diagram.h"
#include "support/escape.h"

enum { STAGE_WIDTH = 11, TTK_HITS_SHOWN = 10, LINE_WIDTH = 96 };

struct explanation {
	const struct options *options;
	struct input input;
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
	for (enum stage stage = 0; hit->action == ACTION_HIT && stage < HIT_STAGES; stage++)
		if (!seen[stage])
			write_line(out, stage_names[stage], "",
			           hit_is_over(hit) ? "not reached" : "nothing happens");
}

static void write_outcomes(const struct hit *hit, const char *label, int first, int last,
                           const struct options *options, struct text *out)
{
	struct text line = {0};
	struct text value = {0};

	for (int slot = first; slot <= last; slot++) {
		const struct field *outcome =
			field_by_slot(hit->rules->selection.catalog, OUTCOMES, slot);

		value.length = 0;
		field_write(outcome, hit->out[slot], options->precision, &value);
		if (value.length == 0 || !outcome_in_mode(outcome, options))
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
	enum mode mode = explanation->options->mode;
	struct text title = {0};
	char seconds[NUMBER_SIZE];

	number_write(seconds, hit->time / SECOND_MS, 3);
	if (hit->action < FIRST_EVENT)
		describe_row(worker->diagnostics.row, input_text(hit, IN_ID), &title);
	if (mode == MODE_TTK && hit->action == ACTION_HIT)
		text_printf(&title, ", hit %.0f", worker->evaluator.ttk.hits_so_far);
	if (mode != MODE_HIT)
		text_printf(&title, "%s %s s", title.length ? " at" : "At", seconds);
	if (hit->action == ACTION_HIT)
		text_printf(&title, ": %s hits %s with %s",
		            has_attacker(hit) ? hit->attacker->name : "the environment",
		            hit->defender->name, hit->type->name);
	else
		text_printf(&title, ": %s%s%s, for %s", action_names[hit->action],
		            hit->action >= FIRST_EVENT ? " of " : "",
		            hit->action >= FIRST_EVENT ? hit->out[OUT_EVENT].text : "",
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
	const struct options *options = explanation->options;

	if (options->mode != MODE_TTK || worker->evaluator.ttk.hits_so_far <= TTK_HITS_SHOWN ||
	    is_dead(hit->defender)) {
		introduce(worker, hit->rules);
		write_title(worker, hit);
		write_steps(hit, &worker->result.out);
		write_outcomes(hit, "outcome", 0, MAIN_OUTCOMES - 1, options, &worker->result.out);
		text_put(&worker->result.out, '\n');
		draw_body_diagram(hit, options->precision, &worker->result.out);
		worker_flush_if_large(worker);
	}
	trace_clear(&explanation->trace);
}

static void start(struct worker *worker)
{
	evaluator_watch(&worker->evaluator, write_hit, worker);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct explanation *explanation = worker->context;
	const struct hit *hit = &worker->evaluator.encounter.hit;

	evaluator_trace(&worker->evaluator, &explanation->trace);
	if (!evaluate_row(&worker->evaluator, row))
		return false;
	if (explanation->options->mode != MODE_TTK) {
		write_hit(hit, worker);
		return true;
	}
	text_printf(&worker->result.out,
	            "\nIn all (the first %d hits and the fatal one are shown):\n\n",
	            TTK_HITS_SHOWN);
	write_outcomes(hit, "ttk", OUT_HITS_TO_KILL, OUT_KILL_CHANCE, explanation->options,
	               &worker->result.out);
	return true;
}

enum status explain_command(struct session *session)
{
	struct setup setup;
	struct explanation explanation = {.options = &session->options,
	                                  .trace.precision = session->options.precision};
	bool done = setup_open(&setup, session) &&
	            input_open_operands(&explanation.input, session, setup.rules) &&
	            stream_run(session, &(struct job){.input = &explanation.input,
	                                              .rules = setup.rules,
	                                              .serial = true,
	                                              .context = &explanation,
	                                              .start = start,
	                                              .handle_row = handle_row});

	trace_free(&explanation.trace);
	input_close(&explanation.input);
	setup_close(&setup);
	return done ? STATUS_OK : STATUS_TROUBLE;
}
