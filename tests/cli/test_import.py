"""hitcalc import, on public packs' files and on scripts in the forms that it reads."""

import json
import shutil

from harness import TESTDATA, Case, parse

HAND = "[<constant:minecraft:equipmentslot:mainhand>]"
DAMAGE = "<attribute:minecraft:generic.attack_damage>"


def add(item, amount, operation="AttributeOperation.ADDITION", slots=HAND):
    return (f'<item:{item}>.anyDamage().addGlobalAttributeModifier({DAMAGE}, "a, b", {amount}, '
            f"{operation}, {slots});\n")


def remove(item):
    return f"<item:{item}>.anyDamage().removeGlobalAttribute({DAMAGE}, {HAND});\n"


def modify(item, body):
    return f"ItemEvents.modification(e => {{\n e.modify('{item}', it => {{ {body} }})\n}})\n"


class Importing(Case):
    def run_import(self, pack="pack", options="", status=0):
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        done = self.call(f"import -o out {options}", pack, status=status)
        self.items, self.mobs = (
            {row["name"]: row for row in parse((self.folder / "out" / name).read_text())}
            for name in ("pack-items.csv", "pack-roster.csv"))
        self.call("list combatants --strict --items out/pack-items.csv "
                  f"{options.replace('--strict', '')} -r out/pack-roster.csv")
        return done


class Samples(Importing):
    def sample(self, name):
        return self.run_import(self.shared(f"samples/packs/{name}"))

    def test_material_changer(self):
        self.sample("virulence")
        self.assertEqual(len(self.items), 16)
        self.has(self.items["iron_axe"], attack_damage=4, attack_speed=1.2)
        self.has(self.items["wooden_pickaxe"], attack_damage=0, attack_speed="")
        self.has(self.items["betterwithmods:steel_axe"], slot="mainhand")

    def test_in_control_on_joining(self):
        self.assertIn("twilightforest:naga", self.sample("yellowmoon").out)
        self.assertEqual(list(self.mobs), ["wither", "ghast", "player", "dummy"])
        self.has(self.mobs["wither"], max_health=4500, attack_damage=12, max_health_limit=65536)
        self.has(self.mobs["ghast"], max_health=40, attack_damage="")
        row = self.hit("-s vanilla --strict -r out/pack-roster.csv defender=wither damage=1")
        self.assertGreater(float(row["health_after"]), 4498)

    def test_in_control_with_conditions(self):
        self.sample("zombie-survival")
        self.assertEqual(list(self.mobs), ["zombie_rule3"])
        self.has(self.mobs["zombie_rule3"], base="zombie", max_health=10)

    def test_attribute_fix(self):
        for name, limit in (("everfall", 65536), ("deadzone", 1e6), ("slaythelag", 1e6)):
            self.sample(name)
            self.has(self.mobs["player"], armor_limit=limit)


class Scripts(Importing):
    def kubejs(self, text, name="a"):
        self.write(f"pack/kubejs/startup_scripts/{name}.js", text)

    def test_kubejs_literals(self):
        self.kubejs("""const r = /['"{]/, t = `a ${ {b: 1}.b } '`
            onEvent("item.modification", (ev) => {
              // ev.modify('x:comment', i => { i.attackDamage = 1 })
              ev.modify("m:bronze_helmet", i => { i.maxDamage = 5, i.armorProtection = 4
                i.armorToughness = 1.5; i.armorKnockbackResistance = .1 })
              ev.modify('minecraft:iron_axe', i => { i.attackDamage = 6; i.attackSpeed = -3.1 });
            })""")
        self.run_import(options="--strict")
        self.assertEqual(list(self.items), ["m:bronze_helmet", "iron_axe"])
        self.has(self.items["m:bronze_helmet"], slot="head", set="m:bronze", armor=4,
                 armor_toughness=1.5, knockback_resistance=0.1,
                 source="kubejs/startup_scripts/a.js:4")
        self.has(self.items["iron_axe"], attack_damage=7, attack_speed="0.9")

    def test_kubejs_code_is_not_read(self):
        for body in ("it.attackDamage = 2 + 3", "it.attackDamage += 3", "it.attackDamage = n",
                     "if (a) it.attackDamage = 3", "if (a)\n it.attackDamage = 3",
                     "if (a) { it.attackDamage = 3 }", "if (a) return\n it.attackDamage = 3",
                     "a && (it.attackDamage = 3)", "it.attackDamage = 3\n * 2",
                     "if (a) b = 1, it.attackDamage = 3", "it.setAttackDamage(3)"):
            with self.subTest(body):
                self.kubejs(modify("m:a", body))
                self.assertRegex(self.run_import(options="--strict", status=2).out, r"a.js:[23]: ")
                self.assertEqual(self.items, {})
        self.kubejs(modify("#forge:axes", "it.attackDamage = 3"))
        self.assertIn("a.js:2", self.run_import().out)
        self.assertEqual(self.items, {})

    def test_priority_and_directives(self):
        self.kubejs(modify("m:a", "it.attackDamage = 1"))
        self.kubejs("// priority: 5\n" + modify("m:a", "it.attackDamage = 2"), "b")
        self.kubejs("// ignored: true\n" + modify("m:a", "it.attackDamage = 3"), "c")
        self.kubejs("// requires: x\n" + modify("m:a", "it.attackDamage = 4"), "d")
        self.assertIn("d.js:1: // requires: x", self.run_import().out)
        self.has(self.items["m:a"], attack_damage=2,
                 source="kubejs/startup_scripts/b.js:3|kubejs/startup_scripts/a.js:2")

    def test_crafttweaker(self):
        self.write("known.csv", "name,slot,attack_damage\nm:known,mainhand,5\n")
        self.write("pack/scripts/a.zs", "".join([
            remove("m:pike"), add("m:pike", 6.5), add("minecraft:iron_sword", 2),
            add("m:known", -1, slots="[<equipmentslottype:mainhand>]"),
            add("m:unknown", 2),
            add("minecraft:mace", 2, "AttributeOperation.MULTIPLY_BASE"), add("minecraft:mace", 1),
            add("minecraft:trident", 2, slots="[]"),
            add("minecraft:iron_boots", 2),
            "for i in 0 .. 2 {\n" + add("minecraft:iron_axe", 1) + "}\n",
            add("minecraft:stone_sword", 1).replace(".anyDamage()", "")]))
        out = self.run_import(options="--items known.csv").out
        self.assertEqual({name: row["attack_damage"] for name, row in self.items.items()},
                         {"m:pike": "7.5", "iron_sword": "8", "m:known": "4", "stone_sword": "6"})
        self.assertIn("undamaged", self.items["stone_sword"]["note"])
        for line in (5, 6, 7, 8, 9, 11):
            self.assertIn(f"scripts/a.zs:{line}: ", out)


class Configs(Importing):
    def rules(self, *rules):
        self.write("pack/config/incontrol/spawn.json", json.dumps(rules, indent=1))
        return self.run_import().out

    def test_material_changer_truncates_and_refuses(self):
        self.write("pack/config/materialchanger.cfg", "changer {\nS:changer <\n"
                   "armor_protection; m:a_boots; 2.9\nATTACK_SPEED;minecraft:iron_sword;2\n>\n}\n")
        self.assertIn("materialchanger.cfg:4", self.run_import().out)
        self.assertEqual(list(self.items), ["m:a_boots"])
        self.has(self.items["m:a_boots"], armor=2, slot="feet")

    def test_rows_of_in_control(self):
        out = self.rules(
            {"mob": "zombie", "result": "deny", "healthset": 1},
            {"mob": ["zombie", "vindication_illager"], "when": "onjoin", "healthmultiply": 2,
             "healthadd": 1},
            {"mob": "zombie", "onjoin": True, "helditem": "minecraft:iron_sword", "potion": "x"},
            {"mob": "m:boss", "healthset": 90, "damagemultiply": 2},
            {"mob": "skeleton", "healthset": 5, "healthadd": 1},
            {"minlight": 3, "damageadd": 1})
        self.assertEqual(list(self.mobs), ["zombie", "vindicator", "zombie_rule3", "m:boss_rule4"])
        self.has(self.mobs["vindicator"], max_health=49)
        self.has(self.mobs["zombie_rule3"], weapon="iron_sword", move="", max_health="")
        self.has(self.mobs["m:boss_rule4"], base="dummy", max_health=90, attack_damage="")
        for subject in ("3: potion", "4: m:boss", "5: health", "6: minlight=3"):
            self.assertIn("rule " + subject, out)

    def test_hostile_mobs_keep_their_moves(self):
        self.rules({"hostile": True, "onjoin": True, "damageadd": 1})
        self.assertNotIn("wolf_rule1", self.mobs)
        row = self.hit("-s vanilla -r out/pack-roster.csv attacker=creeper_rule1")
        self.assertEqual(row["dealt"], self.hit("-s vanilla attacker=creeper")["dealt"])

    def test_text_stays_text(self):
        self.rules({"=cmd()": 1, "mob": "zombie", "healthadd": 1})
        self.has(self.mobs["zombie_rule1"], note="'=cmd()=1")

    def test_a_broken_file_hides_nothing(self):
        shutil.copytree(TESTDATA / "modpack", self.folder / "pack")
        self.write("pack/config/attributefix.json", '{\n"attributes": }}')
        self.write("pack/scripts/a.zs", "\n" + remove("m:a").replace(");", ";"))
        err = self.run_import(status=2).err
        self.assertIn("config/attributefix.json:2: ", err)
        self.assertIn("scripts/a.zs:2: this bracket is not closed", err)
        self.has(self.mobs["zombie"], max_health=40, weapon="mymod:pike")

    def test_an_archive_is_read_and_no_sheet_is_replaced(self):
        shutil.copytree(TESTDATA / "modpack", self.folder / "pack" / "overrides")
        archive = shutil.make_archive(self.folder / "p", "zip", self.folder / "pack")
        self.run_import(archive)
        self.has(self.items["mymod:pike"], attack_damage=7.5, source="scripts/weapons.zs:1")
        self.refuses("import pack -o out", "pack-items.csv", "will not replace")
        self.refuses("import out", "no pack is here")

    def test_the_note_suggests_import(self):
        self.assertIn("`hitcalc import`", self.call("rules -c", TESTDATA / "modpack").err)

    def test_a_pack_with_nothing_but_files_to_import(self):
        self.write("pack/scripts/a.zs", remove("m:a"))
        self.refuses("rules -c pack", "no config file", "`hitcalc import`")

    def test_a_script_that_also_changes_damage(self):
        script = modify("m:a", "it.attackDamage = 2")
        self.write("pack/kubejs/startup_scripts/a.js", script)
        self.assertNotIn("by script", self.run_import().out)
        self.write("pack/kubejs/startup_scripts/a.js", script + "on('LivingHurtEvent', halve)")
        self.assertRegex(self.run_import().out, "a.js .*never imported, damage.* by script")
