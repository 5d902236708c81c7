#include "engine/hit.h"

#include "support/hash.h"

void hit_fail(const struct hit *hit, const char *column, const char *format, ...)
{
	struct complaints *complaints = hit->complaints;
	va_list arguments;

	if (complaints->failed)
		return;
	complaints->failed = true;
	va_start(arguments, format);
	diag_vset(&complaints->error, format, arguments);
	va_end(arguments);
	row_blame(complaints->row, column, &complaints->error);
}

void hit_warn(const struct hit *hit, const char *subject, const char *format, ...)
{
	struct complaints *complaints = hit->complaints;
	uint64_t key = hash_string((uintptr_t)format, subject ? subject : "");
	struct diag warning;
	va_list arguments;

	if (!warnings_want(&complaints->warnings, key))
		return;
	va_start(arguments, format);
	diag_vset(&warning, format, arguments);
	va_end(arguments);
	if (complaints->strict) {
		hit_fail(hit, NULL, "%s", warning.message);
		return;
	}
	row_blame(complaints->row, NULL, &warning);
	warnings_add(&complaints->warnings, key, warning.message);
}

void hit_report_effect(struct hit *hit, const char *id, int level)
{
	if (level > 0)
		sufferings_add(&hit->sufferings, without_namespace(id), level);
}

void hit_log_event(struct hit *hit, enum action action, const char *name)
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
