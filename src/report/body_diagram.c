#include "report/body_diagram.h"

enum { NO_PART = -1, LEFT_MARGIN = 34 };

/* It faces the reader, so its right side is on the left. */
static const struct {
	int on_the_left;
	const char *picture;
	int on_the_right;
} drawing[] = {
	{NO_PART, "  O  ", PART_HEAD},
	{PART_RIGHT_ARM, "--|--", PART_LEFT_ARM},
	{NO_PART, "  |  ", PART_CHEST},
	{PART_RIGHT_LEG, " / \\ ", PART_LEFT_LEG},
	{PART_RIGHT_FOOT, "_| |_", PART_LEFT_FOOT},
};

static void write_health(double health, double maximum, int precision, struct text *out)
{
	char digits[NUMBER_SIZE];

	text_append(out, digits, number_write(digits, health, precision));
	text_put(out, '/');
	text_append(out, digits, number_write(digits, maximum, precision));
}

static void label(const struct hit *hit, int part, int precision, struct text *out)
{
	const struct fighter *defender = hit->defender;
	const struct body *body = defender->body;
	bool struck = has_value(hit->out[OUT_PART]) && outcome_of(hit, OUT_PART) == part;

	if (part == NO_PART || (!struck && !body->first_part_health))
		return;
	text_printf(out, "%s%s", struck ? "[" : "", part_names[part]);
	if (body->first_part_health) {
		text_put(out, ' ');
		write_health(defender->now[body->first_part_health + part],
		             defender->now[body->first_part_maximum + part], precision, out);
	}
	text_add(out, struck ? "]" : "");
}

void draw_body_diagram(const struct hit *hit, int precision, struct text *out)
{
	const struct fighter *defender = hit->defender;
	struct text left = {0};

	for (size_t i = 0; i < COUNT_OF(drawing); i++) {
		left.length = 0;
		label(hit, drawing[i].on_the_left, precision, &left);
		text_printf(out, "%*s  %s  ", LEFT_MARGIN, text_string(&left), drawing[i].picture);
		label(hit, drawing[i].on_the_right, precision, out);
		while (out->bytes[out->length - 1] == ' ')
			out->length--;
		text_put(out, '\n');
	}
	text_free(&left);
	if (defender->body->first_part_health)
		return;
	text_printf(out, "%*shealth ", LEFT_MARGIN - 2, "");
	write_health(outcome_of(hit, OUT_HEALTH_AFTER), defender->now[STATE_MAX_HEALTH], precision,
	             out);
	text_put(out, '\n');
}
