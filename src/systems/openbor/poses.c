/* The names of the animations that a defender reacts with, and which of them it has. */
#include "systems/openbor/commands.h"
#include "systems/openbor/openbor.h"

#include <stdio.h>

static const struct pose_names {
	const char *plain;
	const char *burn; /* NULL where the damage type makes no difference */
	const char *shock;
} pose_names[POSE_KINDS] = {
	[POSE_BLOCK] = {.plain = "block"},
	[POSE_BLOCKSTART] = {.plain = "blockstart"},
	[POSE_BLOCKRELEASE] = {.plain = "blockrelease"},
	[POSE_BLOCKPAIN] = {"blockpain", "blockpainb", "blockpains"},
	[POSE_IDLE] = {.plain = "idle"},
	[POSE_PAIN] = {"pain", "bpain", "spain"},
	[POSE_GUARDBREAK] = {.plain = "guardbreak"},
	[POSE_FALL] = {"fall", "burn", "shock"},
	[POSE_DEATH] = {"death", "bdie", "sdie"},
	[POSE_CHIPDEATH] = {.plain = "chipdeath"},
	[POSE_REMOVED] = {.plain = "removed"},
	[POSE_RISE] = {"rise", "riseb", "rises"},
	[POSE_COUNTER] = {.plain = "follow"},
};

const char *bor_pose_name(struct pose pose, char name[static SHORT_NAME_SIZE])
{
	const struct pose_names *names = &pose_names[pose.kind];
	bool is_numbered = pose.kind == POSE_COUNTER || (names->burn && pose.type > TYPE_NORMAL);

	if (is_numbered) {
		snprintf(name, SHORT_NAME_SIZE, "%s%d", names->plain, pose.type);
		return name;
	}
	if (names->burn && pose.type == TYPE_BURN)
		return names->burn;
	if (names->shock && pose.type == TYPE_SHOCK)
		return names->shock;
	return names->plain;
}

static bool is_of_kind(const char *animation, enum pose_kind kind)
{
	const struct pose_names *names = &pose_names[kind];

	if (is_word(animation, names->plain))
		return true;
	if (!names->burn)
		return false;
	return is_word(animation, names->burn) || is_word(animation, names->shock) ||
	       bor_number_after(animation, names->plain);
}

bool bor_is_pose(const char *animation)
{
	for (enum pose_kind kind = 0; kind < POSE_REMOVED; kind++)
		if (is_of_kind(animation, kind))
			return true;
	return false;
}

bool bor_is_fall(const char *animation)
{
	return is_of_kind(animation, POSE_FALL);
}

bool bor_is_rise(const char *animation)
{
	return is_of_kind(animation, POSE_RISE);
}

bool bor_has_pose(const struct fighter *fighter, struct pose pose)
{
	static const char separators[] = " \t|";
	char buffer[SHORT_NAME_SIZE];
	const char *name = bor_pose_name(pose, buffer);
	size_t wanted = strlen(name);
	bool may_end_in_one = pose_names[pose.kind].burn && name == pose_names[pose.kind].plain;

	for (const char *word = stat_text(fighter, OB_ANIMS); *word;) {
		size_t length = strcspn(word, separators);
		bool ends_in_one = may_end_in_one && length == wanted + 1 && word[wanted] == '1';

		if ((length == wanted || ends_in_one) && strncasecmp(word, name, wanted) == 0)
			return true;
		word += length + strspn(word + length, separators);
	}
	return false;
}

/* The one for this damage type, or else the plain one; `pose` is left alone if it has neither. */
bool bor_find_pose(const struct fighter *fighter, enum pose_kind kind, int type, struct pose *pose)
{
	struct pose found = {kind, type};

	if (type == TYPE_NORMAL || !bor_has_pose(fighter, found)) {
		found = PLAIN(kind);
		if (!bor_has_pose(fighter, found))
			return false;
	}
	*pose = found;
	return true;
}
