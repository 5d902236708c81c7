"""DragonMineZ: the reference rows of its characters, its whole folder, and Gson's reading."""

import json

from harness import TESTDATA, Case, parse

DATA = TESTDATA / "dragonminez"
CASES = DATA / "cases"
HOME = "config/dragonminez/"
SECRET = "hunter2xyzzy"


class Reference(Case):
    def check(self, with_samples):
        sheets = sorted(DATA.glob("dragonminez-*.csv"))
        self.assertEqual(len(sheets), 8)
        for path in sheets:
            words = path.read_text().splitlines()[0].split()[2:]
            if ("-c" in words) != with_samples:
                continue
            if with_samples:
                words[-1] = self.shared(words[-1].removeprefix("../shared/"))
            with self.subTest(path.name):
                self.assertEqual(self.call("", *words, "-q", path).out, "")

    def test_built_in_rules(self):
        self.check(with_samples=False)

    def test_samples(self):
        self.check(with_samples=True)

    def test_the_stock_folder_draws_no_message(self):
        folder = self.shared("samples/dragonminez/stock-config")
        self.assertEqual(self.call("rules -c", folder).err, "")


class Folder(Case):
    def edit(self, name, old, new):
        for side, content in ("old", old), ("new", new):
            self.write(f"{side}/{HOME}{name}", json.dumps({"configVersion": "2.1.3"} | content))

    def test_diff_traces_each_kind_of_key(self):
        for name, content, key in [
                ("races/saiyan/stats.json", '{"classes": {"tank": {"baseHp5": %d}}}',
                 "races.saiyan.tank.baseHp5"),
                ("forms/a.json", '{"groupName": "a", "forms": {"b": {"strMultiplier": %d}}}',
                 "forms.a.b.strMultiplier"),
                ("techniques.json", '{"KiAttacks": {"wave": {"damageMultiplier": %d}}}',
                 "KiAttacks.wave.damageMultiplier"),
                ("entities.json", '{"defaultEntityStats": {"a:b": {"health": %d}}}',
                 "defaultEntityStats.a:b.health")]:
            with self.subTest(name):
                self.edit(name, json.loads(content % 2), json.loads(content % 3))
                rows = self.rows("diff old new", status=1)
                self.assertEqual({row["cause"] for row in rows}, {key})
            self.edit(name, json.loads(content % 2), json.loads(content % 2))

    def test_diff_blames_only_the_keys_that_a_row_reads(self):
        def classes(scaling):
            return {"classes": {name: {"statScaling": {"VIT_scaling": scaling}}
                                for name in ("tank", "warrior")}}
        self.edit("races/saiyan/stats.json", classes(2), classes(3))
        rows = self.rows("diff old new -n damage=1 defender.race=saiyan defender.vit=100 "
                         "defender.class=tank,warrior", status=1)
        self.assertEqual([row["cause"] for row in rows if row["outcome"] == "health_after"],
                         ["races.saiyan.tank.VIT_scaling", "races.saiyan.warrior.VIT_scaling"])

    def test_diff_does_not_blame_a_key_that_the_row_sets(self):
        def tank(scaling, vitality):
            return {"classes": {"tank": {"statScaling": {"VIT_scaling": scaling},
                                         "baseStats": {"VIT": vitality}}}}
        self.edit("races/saiyan/stats.json", tank(2, 5), tank(3, 50))
        command = "diff old new -n damage=1 defender.race=saiyan defender.class=tank"
        scaling, vitality = "races.saiyan.tank.VIT_scaling", "races.saiyan.tank.baseStats.VIT"
        for extra, expected in ([], {scaling, vitality}), ([f"rule.{scaling}=4"], {vitality}):
            rows = self.rows(command, "defender.level=1", *extra, status=1)
            (cause,) = (row["cause"] for row in rows if row["outcome"] == "health_after")
            self.assertEqual(set(cause.split("|")), expected)

    def test_an_edit_that_is_not_modelled(self):
        self.edit("general-server.json", {"gravity": {"a": 1}}, {"gravity": {"a": 2}})
        (row,) = self.rows("diff old new", status=1)
        self.has(row, outcome="not evaluated", cause="gravity.a")

    def test_solve_reaches_a_form(self):
        # A warrior of level 1 has 14 of its 15 Melee Damage from str.
        (row,) = self.rows("solve -n -s dragonminez attacker=warrior attacker.stack_form=x2 "
                           "--for rule.x2.strMultiplier=1..9 --target incoming=43")
        self.assertAlmostEqual(float(row["rule.x2.strMultiplier"]), 3, 3)

    def test_one_row_sums_up_regeneration(self):
        log = self.rows("fight -s dragonminez defender=warrior", stdin=(
            "time,action,defender.health\n0,wait,10\n3.5,wait,\n1e11,wait,\n"))
        self.assertEqual([row["action"] for row in log], ["wait", "heal", "wait", "heal", "wait"])
        self.has(log[1], time=3, health_after=10 + 3 * (1.75 + 5 * 0.06) / 5)
        self.has(log[4], health_after=29)

    def test_a_broken_form_file_does_not_hide_the_rest(self):
        self.write(HOME + "forms/a.json", '{"groupName":\n')
        self.write(HOME + "combat.json", '{"parryWindowMs": 7}')
        rules = self.warns("rules -c config", "a.json:", "broken JSON")
        self.assertIn(("parryWindowMs", "7"), [(row["key"], row["value"]) for row in rules])

    def test_a_folder_of_another_name_is_told_by_its_layout(self):
        for side in "old", "new":
            self.write(side + "/combat.json", '{"configVersion": "2.1.3"}')
            self.write(side + "/general-server.json", "{}")
            self.write(side + "/raids/a.json", json.dumps({"boss": side}))
        self.assertIn("raids/a.json", self.call("diff old new", status=1).out)
        for name in "races/saiyan/forms/a.json", "combat.json":
            self.write("new/" + name, '{"groupName":\n')
            self.warns("rules -c new", name + ":2", "broken JSON")

    def test_a_scaling_that_is_left_out(self):
        # Melee Damage is 1 + str x STR_scaling: 1 in the game, and 1.4 for the stock warrior.
        classes = {"classes": {"warrior": {"statScaling": {"DEF_scaling": 0.5}}}}
        for version, damage in ({"configVersion": "2.1.3"}, 101), ({}, 141):
            self.write(HOME + "races/human/stats.json", json.dumps(version | classes))
            self.has(self.hit("-c config attacker=warrior attacker.str=100"), incoming=damage)

    def test_a_stock_class_that_is_left_out(self):
        for race in "human", "saiyan":
            self.edit(f"races/{race}/stats.json", {}, {"classes": {"warrior": {}}})
        (note,) = self.call("rules -c new").err.splitlines()
        self.assertRegex(note, "note: .*human/stats.json: .*spiritualist, tank; a stock")
        self.assertNotIn("warrior", note)

    def test_two_files_of_one_group(self):
        group = '{"groupName": "a", "forms": {"b": {}}}'
        for name in "a", "OLD_a":
            self.write(f"{HOME}forms/{name}.json", group)
        self.write(f"tweak/{HOME}forms/a.json", group)
        self.assertEqual(self.call("rules -c config -c tweak").err, "")
        self.write(HOME + "forms/copy.json", group)
        self.warns("rules -c config", "copy.json:1: a.json has the groupName")

    def test_the_add_on_is_named(self):
        self.warns(f"rules -c {CASES}/dmz-classes", "classes/tank.json", "not read")
        self.edit("classes/monk.json", {"a": 1}, {"a": 2})
        self.edit("combat.json", {}, {})
        self.assertIn("classes/monk.json", self.call("diff old new", status=1).out)

    def test_the_password_is_never_shown(self):
        text = '{"gameplay": {"maxValue": 5000},\n"storage": {"password": %s}}'
        self.write("old/" + HOME + "general-server.json", text.replace("5", "6") % '"old"')
        commands = ["rules -c new", "rules -c new/" + HOME + "general-server.json",
                    "explain -n -c new attacker=dino1 defender=tank"]
        commands += ["diff old new --format " + name
                     for name in ("csv", "tsv", "json", "table", "markdown")]
        for value in '"%s"', '"%s",', '"" "%s"', '"%s\\q"', '"%s', "a %s", '"a" %s: 1':
            self.write("new/" + HOME + "general-server.json", text % (value % SECRET))
            for command in commands:
                done = self.call(command, status=None)
                self.assertNotIn(SECRET[:6], done.out + done.err, (value, command))


class Limits(Case):
    def form_ends(self, ki, drain):
        log = self.rows("fight -s dragonminez@2.2 defender=warrior defender.stack_form=x2 "
                        "defender.max_ki=100 defender.ki_regeneration=0 rule.x2.healthDrain=0 "
                        f"rule.x2.energyDrain={drain}",
                        stdin=f"time,action,defender.ki\n0,wait,{ki}\n9,wait,\n")
        return [float(row["time"]) for row in log if row["action"] == "expire"]

    def test_a_form_ends_at_a_twentieth_of_the_ki(self):
        self.assertEqual(self.form_ends(ki=5, drain=0), [1])
        self.assertEqual(self.form_ends(ki=5.25, drain=0), [])

    def test_a_drain_may_take_the_last_ki(self):
        # Each second costs round(0.25 x 80 + 0.0075 x 100 x 0.25), which is 20.
        self.assertEqual(self.form_ends(ki=20, drain=0.25), [2])
        self.assertEqual(self.form_ends(ki=19, drain=0.25), [1])

    def test_a_stat_may_reach_the_maximum(self):
        hit = ("-n -s dragonminez@2.1 rule.maxLevelValueInsteadOfStats=false attacker=dummy "
               "defender=tank defender.str=")
        self.call(hit + "10000 --strict")
        self.warns(hit + "10001", "maxValue")


class Swings(Case):
    def swings(self, outcome, options, *times):
        command = f"fight -s dragonminez defender=dummy defender.max_health=999 --all {options}"
        sheet = "time\n" + "\n".join(map(str, times))
        return [float(cell) for cell in self.column(outcome, command, stdin=sheet)]

    def test_a_warrior_gains_a_stack_with_each_third_swing(self):
        options = "attacker=warrior rule.human.warrior.passive.values.maxStacks=1"
        self.assertEqual(self.swings("penetration", options, 0, 1, 2, 7, 12.05), [0, 0, 0, 0.1, 0])

    def test_a_pause_restarts_the_moveset(self):
        # A mace swings every 34 ticks, and may pause for 30 more.
        options = "attacker=player attacker.weapon=mace"
        self.assertEqual(self.swings("incoming", options, 0, 3.2, 6.4), [4.6, 4.6, 8.8])
        self.assertEqual(self.swings("incoming", options, 0, 3.2, 6.45), [4.6, 4.6, 4.6])

    def test_a_strike_holds_its_target_in_a_duel(self):
        # Meteor's last hit comes after 2 seconds, and any hit of the mob would kill.
        (row,) = self.rows("duel -n -s dragonminez attacker=warrior attacker.level=100 "
                           "move=meteor defender=dinokid defender.attack_damage=9999")
        self.has(row, winner="attacker", duel_time=2)


class Gson(Case):
    def read(self, path):
        done = self.call("rules -c", path)
        return {row["key"]: row["value"] for row in parse(done.out)}, done.err

    def files(self, names, members):
        yield from (CASES / f"dmz-{name}.json" for name in names)
        for member in members:
            yield self.write("combat.json", b'{"configVersion": "2.1.3", '
                             b'"poiseDamageMultiplier": 0.5,\n' + member + b"}")

    def test_files_that_the_game_reads(self):
        for path in self.files(
                ["dup-in-map", "empty-map-as-list", "arrow", "quoted-f"],
                [b'"enableBlocking": 0, "enableBlocking": true', b'"kiWeaponsConfig": []',
                 b'"parryWindowMs" = 7.9', b'"blockStaminaCost": " 2d "']):
            rules, messages = self.read(path)
            self.assertEqual(rules["poiseDamageMultiplier"], "0.5", path.read_bytes())
            self.assertNotIn("warning", messages)

    def test_files_that_the_game_drops(self):
        for path in self.files(
                ["latin1-comment", "int-quoted-frac", "int-dot5", "list-obj"],
                [b'"note": "caf\xe9"', b'"parryWindowMs": "1e2"', b'"parryWindowMs": 5f',
                 b'"masteryBlacklistEntities": [[]]']):
            rules, messages = self.read(path)
            self.assertEqual(rules["poiseDamageMultiplier"], "0.25", path.read_bytes())
            self.assertRegex(messages, r"warning: .*json:\d+: .*discards")

    def test_values_that_an_upgrade_drops(self):
        quoted = self.write("combat.json", '{"configVersion": "2.1.2", "blockStaminaCost": "1"}')
        for path in CASES / "dmz-old-int-4-0.json", quoted:
            self.assertRegex(self.read(path)[1], "note: .*upgrades")

    def test_patterns_of_java(self):
        def category(path, item):
            return self.hit(f"attacker=player attacker.weapon={item} -c", path)["weapon_category"]

        own = self.write("combat.json", json.dumps({"fallbackCompatibility": [
            {"item_id_regex": r":[a-c[x]][\d-z]\p{Alpha}$",
             "weapon_attributes": "dragonminez:katana"}]}))
        for path, match, miss in [(CASES / "regex-hyphen.json", "m:a-sword", "m:sword"),
                                  (CASES / "regex-intersection.json", "m:waraxe", "m:paxe"),
                                  (own, "m:x-q", "m:xaq")]:
            self.assertEqual(category(path, match), "dragonminez:katana")
            self.assertEqual(category(path, miss), "none")

    def test_the_pause_after_a_perfect_evasion(self):
        log = self.rows("fight -s dragonminez rule.dashCooldownSeconds=1", CASES / "evasions.csv")
        self.assertEqual([row["result"] for row in log if row["action"] == "hit"],
                         ["dodged", "landed", "dodged", "dodged"])
        results = self.column("result", "fight -s dragonminez attacker=zombie dash_ms=0",
                              stdin="time\n0\n1.45\n1.5\n")
        self.assertEqual(results, ["dodged", "landed", "dodged"])
