#include "engine/hit.h"

#include "support/hash.h"

void hit_fail(const struct hit *hit, const char *column, const char *format, ...)
{
	struct diagnostics *diagnostics = hit->diagnostics;
	va_list arguments;

	if (diagnostics->failed)
		return;
	diagnostics->failed = true;
	va_start(arguments, format);
	diag_vset(&diagnostics->error, format, arguments);
	va_end(arguments);
	row_locate(diagnostics->row, column, &diagnostics->error);
}

VPRINTF_LIKE(4)
static void remark(const struct hit *hit, bool is_note, const char *subject, const char *format,
                   va_list arguments)
{
	struct diagnostics *diagnostics = hit->diagnostics;
	uint64_t key = hash_string((uintptr_t)format, subject ? subject : "");
	struct diag warning;

	if (!warnings_want(&diagnostics->warnings, key))
		return;
	diag_vset(&warning, format, arguments);
	if (diagnostics->strict && !is_note) {
		hit_fail(hit, NULL, "%s", warning.message);
		return;
	}
	row_locate(diagnostics->row, NULL, &warning);
	warnings_add(&diagnostics->warnings, key, is_note, warning.message);
}

void hit_warn(const struct hit *hit, const char *subject, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	remark(hit, false, subject, format, arguments);
	va_end(arguments);
}

void hit_note(const struct hit *hit, const char *subject, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	remark(hit, true, subject, format, arguments);
	va_end(arguments);
}

void hit_report_effect(struct hit *hit, const char *id, int level)
{
	if (level > 0)
		effect_list_add(&hit->effect_list, without_namespace(id), level);
}

void hit_log_event(struct hit *hit, int action, const char *name)
{
	hit->action = action;
	set_outcome_text(hit, OUT_EVENT, arena_string(&hit->memory, without_namespace(name)));
}

void hit_free(struct hit *hit)
{
	arena_free(&hit->memory);
	FOR_EACH_SYSTEM(system, hit->rules)
		if (hit->scratch[system->id])
			system->free_scratch(hit->scratch[system->id]);
}
