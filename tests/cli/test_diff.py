"""diff, and the built-in hits that it uses."""

import json
import re

from harness import TESTDATA, Case, parse

FIRST_AID = (TESTDATA / "firstaid-server.toml").read_text()
EDITIONS = ("vanilla overhauled-damage@docs overhauled-damage@current overhauled-damage@2.4.2 locational-health@docs "
            "locational-health@first-aid dragonminez@docs dragonminez@2.2 dragonminez@2.1 openbor@docs openbor@4.0").split()


def causes(rows):
    return {cause for row in rows for cause in row["cause"].split("|")}


class Edits(Case):
    def edit(self, text, *replacements):
        self.write("old", text)
        for old, new in replacements:
            self.assertIn(old, text)
            text = text.replace(old, new, 1)
        self.write("new", text)


class Diff(Edits):
    def test_a_row_for_each_changed_outcome(self):
        self.edit(FIRST_AID, ("maxHealthHead = 6", "maxHealthHead = 4"))
        self.assertEqual(
            self.call("diff old new - --columns head_after,dead", stdin="id,damage,position\nshot,5,head\n", status=1).out,
            "row,id,outcome,old,new,change,percent,cause\n"
            "1,shot,head_after,1,0,-1,-100,Damage System.maxHealthHead\n"
            "1,shot,dead,0,1,,,Damage System.maxHealthHead\n")

    def test_each_difference_names_its_own_cause(self):
        self.edit(FIRST_AID, ("maxHealthHead = 6", "maxHealthHead = 8"), ("2.5", "3.0"))
        rows = self.rows("diff old new -n damage=4 position=chest defender.chestplate=iron_chestplate", status=1)
        by_outcome = {row["outcome"]: row["cause"] for row in rows}
        self.assertEqual(by_outcome["dealt"], "Locational Armor.Armor.multiplierChest")
        self.assertEqual(by_outcome["head_after"], "Damage System.maxHealthHead")

    def test_changes_that_act_only_together(self):
        self.write("old", "[damageCalculation]\nenable_armor_overhaul = true\n")
        self.write("new", "[damageCalculation.applied_damage_multipliers]\nfrost = 1.0\n"
                          "[damageTypes.default_damage_type_multipliers]\nfrost = 1.0\n")
        (row,) = self.rows("diff old new -n damage=2 --columns dealt", status=1)
        self.assertEqual(len(causes([row])), 2)

    def test_tolerance(self):
        self.edit(FIRST_AID, ("maxHealthHead = 6", "maxHealthHead = 8"))
        for tolerance, status in (("2", 0), ("1.9", 1), ("34%", 0), ("33%", 1)):
            self.call(f"diff old new -n damage=1 --columns head_after --tolerance {tolerance}", status=status)

    def test_what_cannot_be_evaluated_does_not_pass(self):
        self.edit(FIRST_AID + '["Internal Healing".plaster]\ntotalsHeals = 2\napplyTime = 9\n', ("applyTime = 9", "applyTime = 1"))
        self.assertEqual(self.rows("diff old new"), [])
        self.edit((self.folder / "old").read_text(), ("totalsHeals = 2", "totalsHeals = 3"))
        self.assertEqual(causes(self.rows("diff old new", status=1)), {"Internal Healing.plaster.totalsHeals"})
        (row,) = self.rows("diff old new --columns dealt", status=1)
        self.has(row, outcome="not evaluated", cause="Internal Healing.plaster.totalsHeals")

    def test_nor_does_what_no_built_in_hit_reaches(self):
        self.edit("name,weapon,density\ntank,mace,0\n", (",0", ",5"))
        self.has(self.rows("diff old new -s vanilla", status=1)[0], outcome="not evaluated", cause="tank.density")
        self.call("diff old new -s vanilla -n attacker=tank")

    def test_a_setting_that_acts_over_time_shows_in_time_to_kill(self):
        self.edit("[status_effects.burning_effect]\ndamage_per_tick = 2.0\n", ("2.0", "10.0"))
        rows = self.rows("diff old new", status=1)
        self.assertEqual({row["outcome"] for row in rows}, {"hits_to_kill", "time_to_kill"})
        self.assertEqual(causes(rows), {"status_effects.burning_effect.damage_per_tick"})

    def test_ttk(self):
        self.edit(FIRST_AID, ("maxHealthBody = 6", "maxHealthBody = 12"))
        rows = self.rows("diff old new --ttk -n attacker=zombie", status=1)
        self.has(rows[0], outcome="hits_to_kill", old=2, new=4)

    def test_a_changed_window_is_probed_between_its_values(self):
        self.edit('{"configVersion": "2.2.0", "parryWindowMs": 150}', ("150", "152"))
        self.assertIn("block", [row["outcome"] for row in self.rows("diff old new", status=1)])

    def test_rosters_as_sides(self):
        self.edit((TESTDATA / "roster.csv").read_text(), ("zombie,40", "zombie,45"))
        self.assertEqual(causes(self.rows("diff old new", status=1)), {"ogre.max_health"})
        self.call("diff old old")

    def test_powers_are_held_by_the_built_in_combatants(self):
        self.edit((TESTDATA / "headshot.json").read_text(), ("0.5", "0.75"))
        self.assertIn("incoming", [row["outcome"] for row in self.rows("diff old new", status=1)])

    def test_editions_and_bare_names(self):
        self.assertIn("block", [row["outcome"] for row in self.rows("diff openbor@docs openbor@4.0", status=1)])
        self.write("same.toml", '["Damage System"]\nmaxHealthHead = 4\n')
        self.assertIn("locational-health@first-aid", self.call("diff locational-health same.toml").err)
        self.assertIn("dragonminez", causes(self.rows("diff vanilla dragonminez", status=1)))
        self.refuses("diff openbor@5 openbor", "no edition")
        self.refuses("diff openbor", "OLD and NEW")

    def test_both_sides_roll_the_same_dice(self):
        self.call("diff vanilla vanilla --seed 3 -n damage=1..50")

    def test_the_comment_fits_on_a_screen_and_text_stays_text(self):
        self.edit(FIRST_AID + "[misc]\ndebug = false\n", ("maxHealthHead = 6", "maxHealthHead = 2"), ("= false", "= true"))
        comment = self.call("diff old new --format markdown", status=1).out
        self.assertLess(comment.count("\n"), 45)
        for fragment in ("| Damage System.maxHealthHead | 6 | 2 |", "**Changed nothing:** misc.debug", "now kills", "Left out"):
            self.assertIn(fragment, comment)
        comment = self.call("diff old new - --format markdown", stdin="id,damage\n<b>@all|[x](y),1\n", status=1).out
        self.assertNotRegex(comment, r"<b>|@all|[^\\]\[x\]")


class Names(Case):
    def test_an_input_is_nothing_to_compare(self):
        self.refuses("diff vanilla vanilla -n attacker=zombie --columns attacker,dead",
                     '"attacker" is an input')

    def test_a_folder_that_is_named_as_a_system_draws_a_note(self):
        self.assertNotIn("./vanilla", self.call("diff vanilla vanilla").err)
        self.write("vanilla/readme.txt", "")
        self.assertIn("write ./vanilla", self.call("diff vanilla vanilla").err)


class RealFiles(Edits):
    def test_the_two_dragonminez_samples(self):
        old, new = (self.shared(f"samples/dragonminez/{name}-2.1.2.combat.json") for name in ("upstream-baseline", "dmzserver"))
        before, after = (json.loads(path.read_text()) for path in (old, new))
        changed = {key for key in before if before[key] != after[key]}
        named = {cause.split(".")[0] for cause in causes(self.rows("diff", old, new, status=1))}
        self.assertLessEqual(named, changed)
        self.assertLessEqual({key for key in changed if key.startswith("kiProtection")}, named)
        self.call("diff", new, new)
        self.write("reformatted", json.dumps(after, sort_keys=True, separators=(",", ":")))
        self.call("diff reformatted", new)

    def test_one_key_is_traced(self):
        for sample, old, new, key in [
                ("overhauled-damage/slaythelag/config/overhauleddamage/server.toml", "slashing = 1.25", "slashing = 1.5",
                 "damageCalculation.applied_damage_multipliers.slashing"),
                ("locational-health/deceasedcraft.firstaid-server.toml", "multiplierLegs = 3.0", "multiplierLegs = 2.0",
                 "Locational Armor.Armor.multiplierLegs")]:
            self.edit(self.shared("samples/" + sample).read_text(), (old, new))
            self.assertEqual(causes(self.rows("diff old new", status=1)), {key})


class Probes(Case):
    @staticmethod
    def legal_values(setting, value):
        if setting["type"] == "flag":
            return ["false" if value == "true" else "true"]
        if setting["type"] == "word":
            return setting["range"].split("|")
        if setting["type"] == "text":
            items = value.split("|")
            return ["x:y", "minecraft:armor", "sword", "dragonminez:axe", *("|".join([n] * len(items)) for n in ("0", "1", "3", "9"))]
        low, high = (float(bound or other) for bound, other in zip((setting["range"] or "..").split(".."), ("-1e6", "1e6")))
        return [f"{min(max(n, low), high):f}" for n in (float(value) * 2 + 1, float(value) / 2, 0, 0.05, 2, 1000, 1e6)]

    def test_every_setting_that_is_used_can_move_an_outcome(self):
        for system in EDITIONS:
            self.write("probes.csv", self.call("list probes -s", system).out)
            run = f"run -q -s {system} probes.csv --columns " + ",".join(
                row["name"] for row in self.rows("list outcomes -s", system) if not re.match("ttk|fight|duel|odds", row["stage"]))
            baseline = self.call(run).out
            settings = {row["name"]: row for row in self.rows("list settings --raw -s", system)}
            for rule in self.rows("rules -s", system):
                if rule["used"] != "yes" or rule["key"] not in settings or not system.startswith(rule["system"]):
                    continue
                with self.subTest(f"{system} {rule['key']}"):
                    self.assertTrue(any(self.moves(run, rule["key"], value, baseline)
                                        for value in self.legal_values(settings[rule["key"]], rule["value"])))

    def moves(self, run, key, value, baseline):
        """As a config file would: under a probe's own rule cell, not over it."""
        rows = parse((self.folder / "probes.csv").read_text())
        own = [name for name in rows[0] if name.startswith("rule.") and f".{key}".endswith(name[4:])]
        done = self.call(run, f"rule.{key}={value}", status=None)
        if done.returncode != 0:
            return False
        pairs = zip(rows, done.out.splitlines()[1:], baseline.splitlines()[1:])
        return any(after != before for row, after, before in pairs if not any(row[name] for name in own))
