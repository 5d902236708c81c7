#include "cli/completion.h"

#include "engine/lookup.h"
#include "report/topics.h"

/* The words that may follow, each after a space. None needs quoting in any shell. */
static void add_fields(const struct catalog *catalog, enum field_kind kind, const char *prefix,
                       const char *suffix, struct text *out)
{
	struct field_cursor cursor = {.catalog = catalog, .kind = kind};

	for (const struct field *field; (field = field_next(&cursor));) {
		if (field->hidden)
			continue;
		text_printf(out, " %s", prefix);
		for (const char *at = field->name; *at; at++)
			text_put(out, (char)(*at == ' ' ? '_' : *at));
		text_add(out, suffix);
	}
}

static void add_groups(const struct catalog *catalog, const char *column, struct text *out)
{
	char group[LIST_ITEM_SIZE];

	for (const char *groups = catalog->groups; list_next(&groups, '|', group);)
		text_printf(out, " %s@%s", column, group);
}

static void add_assignments(const struct session *session, struct text *out)
{
	add_groups(session->catalog, "attacker=", out);
	add_groups(session->catalog, "defender=", out);
	text_add(out, " move=@all damage_type=@all position=@all defender.armor_set=@all");
	add_fields(session->catalog, INPUTS, "", "=", out);
	add_fields(session->catalog, STATS, "attacker.", "=", out);
	add_fields(session->catalog, STATS, "defender.", "=", out);
	add_fields(session->catalog, SETTINGS, "rule.", "=", out);
	add_fields(session->catalog, OUTCOMES, "expect.", "=", out);
}

static void add_outcomes(const struct session *session, struct text *out)
{
	add_fields(session->catalog, OUTCOMES, "", "", out);
}

static void add_commands(const struct session *session, struct text *out)
{
	for (size_t i = 0; i < session->commands->count; i++)
		text_printf(out, " %s", session->commands->items[i].name);
}

static void add_topics(const struct session *session, struct text *out)
{
	const struct topic *topic;

	for (size_t i = 0; (topic = topic_at(session->catalog, i)); i++)
		text_printf(out, " %s", topic->name);
}

static void add_systems(const struct session *session, struct text *out)
{
	FOR_EACH_SYSTEM(system, session->catalog) {
		if (system->edition_count > 0)
			text_printf(out, " %s", system->name);
		for (size_t i = 0; i < system->edition_count; i++)
			text_printf(out, " %s@%s", system->name, system->editions[i].name);
	}
}

static void add_formats(const struct session *session, struct text *out)
{
	(void)session;
	for (size_t i = 0; i < FORMAT_COUNT; i++)
		text_printf(out, " %s", formats[i].name);
}

/* What follows certain words; any other option's value is completed as a file. */
static const struct follower {
	const char *after; /* as a shell pattern */
	const char *option;
	void (*add)(const struct session *session, struct text *out);
} followers[] = {
	{"-s|--system", "system", add_systems},
	{"--format", "format", add_formats},
	{"-y|--y-axis|--columns", "y-axis", add_outcomes},
	{"list", NULL, add_topics},
};

/* The body that bash and zsh share: from $previous, $command and $current it sets $choices. */
static void add_choices(const struct session *session, struct text *out)
{
	text_add(out, "\tcase $previous in\n");
	for (size_t i = 0; i < COUNT_OF(followers); i++) {
		text_printf(out, "\t%s) choices='", followers[i].after);
		followers[i].add(session, out);
		text_add(out, "' ;;\n");
	}
	/* Bash breaks a word at an equals sign. */
	text_add(out, "\t=|@) choices='");
	add_groups(session->catalog, "", out);
	text_add(out, "' ;;\n\t*hitcalc) choices='");
	add_commands(session, out);
	text_add(out, "' ;;\n\t*) choices='");
	add_assignments(session, out);
	text_add(out, "'\n\t\t[[ -n $current ]] || choices= ;;\n\tesac\n\t[[ $current != -* ]] || "
	              "case $command in\n");
	for (size_t i = session->commands->count; i-- > 0;) {
		text_printf(out, "\t%s) choices='", i > 0 ? session->commands->items[i].name : "*");
		for (const struct option_row *option = option_rows;
		     option < option_rows + option_count; option++)
			if (option_applies(option, &session->commands->items[i]))
				text_printf(out, " --%s", option->name);
		text_add(out, "' ;;\n");
	}
	text_add(out, "\tesac\n");
}

static void write_bash(const struct session *session, struct text *out)
{
	text_add(out,
	         "# shellcheck shell=bash\n_hitcalc() {\n\tlocal current=${COMP_WORDS[COMP_CWORD]} "
	         "previous=${COMP_WORDS[COMP_CWORD - 1]}\n\tlocal command=${COMP_WORDS[1]} "
	         "choices\n");
	add_choices(session, out);
	text_add(out, "\tmapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$current\"\n"
	              "\t\t[[ -z $current || $current == -* ]] || compgen -f -- \"$current\")\n"
	              "\tif [[ ${COMPREPLY[0]} == *= ]]; then\n\t\tcompopt -o nospace 2>/dev/null\n"
	              "\telif [[ -e ${COMPREPLY[0]} ]]; then\n\t\tcompopt -o filenames "
	              "2>/dev/null\n\tfi\n\treturn 0\n"
	              "}\ncomplete -o default -F _hitcalc hitcalc\n");
}

static void write_zsh(const struct session *session, struct text *out)
{
	text_add(out, "#compdef hitcalc\n"
	              "\tlocal current=${words[CURRENT]} previous=${words[CURRENT - 1]} "
	              "command=${words[2]} choices\n");
	add_choices(session, out);
	text_add(out, "\tcompadd -S '' -- ${(M)${=choices}:#*=}\n\tcompadd -- "
	              "${${=choices}:#*=}\n\t_files\n");
}

static void add_fish_description(const char *help, struct text *out)
{
	text_printf(out, " -d \"%s\"\n", help);
}

static void write_fish(const struct session *session, struct text *out)
{
	for (size_t i = 0; i < session->commands->count; i++) {
		text_printf(out, "complete -c hitcalc -n __fish_is_first_arg -a %s",
		            session->commands->items[i].name);
		add_fish_description(session->commands->items[i].help, out);
	}
	for (const struct option_row *option = option_rows; option < option_rows + option_count;
	     option++) {
		text_printf(out, "complete -c hitcalc -l %s%s", option->name,
		            option->placeholder ? " -r" : "");
		if (option->letter)
			text_printf(out, " -s %c", option->letter);
		for (size_t i = 0; i < COUNT_OF(followers); i++) {
			if (followers[i].option && strcmp(followers[i].option, option->name) == 0) {
				text_add(out, " -f -a '");
				followers[i].add(session, out);
				text_put(out, '\'');
			}
		}
		add_fish_description(option->help, out);
	}
	text_add(out, "complete -c hitcalc -n '__fish_seen_subcommand_from list' -f -a '");
	add_topics(session, out);
	text_add(out, "'\ncomplete -c hitcalc -n 'not __fish_seen_subcommand_from list; and test "
	              "-n (commandline -ct)' -a '");
	add_assignments(session, out);
	text_add(out, "'\n");
}

bool completion_write(const struct session *session, const char *shell, struct text *out)
{
	static const struct {
		const char *name;
		void (*write)(const struct session *session, struct text *out);
	} shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};

	for (size_t i = 0; i < COUNT_OF(shells); i++) {
		if (strcmp(shell, shells[i].name) == 0) {
			shells[i].write(session, out);
			return true;
		}
	}
	return false;
}
