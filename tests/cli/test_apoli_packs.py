"""Whole packs: their systems and edition, their bad files, their origins and conditions."""

import json
import shutil

from harness import TESTDATA, Case

CASES = TESTDATA / "apoli-cases"


def typed(name, /, **members):
    return {"type": "origins:" + name, **members}


def compared(name, comparison, number, **members):
    return typed(name, comparison=comparison, compare_to=number, **members)


def taken(value=1, operation="addition", **members):
    return typed("modify_damage_taken", modifier={"operation": operation, "value": value},
                 **members)


def attribute(name, *changes, kind="attribute", **members):
    return typed(kind, **members, modifiers=[
        {"attribute": "minecraft:generic." + name, "operation": operation, "value": value}
        for operation, value in changes])


def equipped(slot, condition):
    return typed("equipped_item", equipment_slot=slot, item_condition=condition)


class PackCase(Case):
    def save(self, path, content, pack="pack"):
        self.write(f"{pack}/{path}", json.dumps(content, indent=1))

    def powers(self, pack="pack", **powers):
        for name, power in powers.items():
            self.save(f"data/my/powers/{name}.json", power, pack)

    def origin(self, name, *powers, pack="pack", space="my"):
        self.save(f"data/{space}/origins/{name}.json", {"powers": powers}, pack)

    def format(self, number):
        self.save("pack.mcmeta", {"pack": {"pack_format": number}})

    def play(self, row):
        """Any warning fails it."""
        return self.hit("--strict -c pack " + row)

    def case(self, name):
        shutil.copytree(CASES / name, self.folder / name)
        return name

    def notes(self, pack):
        return self.call("rules --strict -c " + pack).err


class Systems(PackCase):
    def editions(self, options="-c pack"):
        rows = self.rows("rules " + options)
        return {row["system"]: row["value"] for row in rows if row["key"] == "edition"}

    def test_a_pack_sits_on_vanilla(self):
        self.has(self.hit("damage=10 damage_type=lava defender.powers=half -c", CASES / "systems"),
                 dealt=5, health_after=15)
        self.origin("plain")
        self.assertEqual(set(self.editions()), {"vanilla", "apoli"})

    def test_a_config_beside_the_powers_keeps_its_system(self):
        self.powers(a=taken())
        shutil.copy(TESTDATA / "firstaid-server.toml", self.folder / "pack")
        self.assertIn("locational-health", self.editions())

    def test_columns_of_the_default_systems_draw_a_note(self):
        self.origin("plain")
        hint = "-s overhauled-damage,locational-health"
        self.assertIn(hint, self.call("-c pack -n damage=1 attacker.fire_aspect=1").err)
        self.assertNotIn(hint, self.call("-c pack -n damage=1 defender.armor=1").err)

    def test_the_edition_follows_the_pack_format(self):
        row = "attacker=player attacker.powers=strong damage=5 damage_type=arrow -c"
        self.has(self.hit(row, CASES / "edition"), dealt=5)
        self.powers(a=taken())
        self.assertEqual(self.editions()["apoli"], "overgrown")
        for number, edition in [(26, "apace-2.11"), (27, "apace-2.12")]:
            self.format(number)
            self.assertEqual(self.editions()["apoli"], edition)
            self.assertIn(f"pack_format {number}", self.notes("pack"))
        self.assertEqual(self.editions("-c pack -s apoli@overgrown")["apoli"], "overgrown")

    def test_the_edition_follows_a_mods_dependency(self):
        self.powers(a=taken())
        for version, edition in [("~1.20.4", "apace-2.11"), (["1.19.x"], "apace-2.11"),
                                 (">=1.20.5", "apace-2.12"), ("1.21", "apace-2.12"),
                                 ("${version}", "overgrown")]:
            self.save("fabric.mod.json", {"depends": {"minecraft": version}})
            self.assertEqual(self.editions()["apoli"], edition, version)

    def test_what_only_overgrown_has_wins(self):
        self.format(15)
        for power in [taken(damage_condition=typed("body_part")), taken("health / 2"),
                      taken(2, "standard_multiply_total")]:
            self.powers(a=taken(), b=power, c=taken())
            self.assertEqual(self.editions()["apoli"], "overgrown")
            self.assertIn("b.json uses", self.notes("pack"))


class BadFiles(PackCase):
    def test_the_rest_of_the_pack_loads(self):
        command = f"-c {self.case('one-bad-file')} -n damage=4 defender.powers=half"
        self.has(self.warns(command, "draft.json")[0], dealt=2)
        self.powers(good=taken(), bad=taken(1, "additon"),
                    mixed=typed("multiple", bad=taken("1", 5), good=taken(2)))
        self.write("pack/data/my/powers/wide.json", "{}".encode("utf-16"))
        self.write("pack/data/my/origins/odd.json", '{\n"powers": 3}')
        rows = self.warns("-c pack -n damage=4 defender.powers=good|bad|mixed",
                          "bad.json:4: ", "mixed.json:", "wide.json", "odd.json:2: ")
        self.has(rows[0], dealt=7)

    def test_a_path_that_minecraft_ignores(self):
        self.warns("rules -c " + self.case("capitals"), "Double.json", "ignores")
        self.powers(**{"my copy": taken()})
        self.warns("rules -c pack", "my copy.json", "ignores")
        self.assertEqual(self.rows("list powers -c pack"), [])

    def test_json_is_strict(self):
        for name, line in [("apoli-comment.json", 1), ("apoli-trailing-comma.json", 2)]:
            rows = self.warns(f"-s vanilla -n damage=4 -c {CASES / name}", f"{name}:{line}: ")
            self.has(rows[0], dealt=4)
        self.has(self.hit("--strict damage=4 -c", CASES / "apoli-list-comma.json5"), incoming=8)

    def test_each_ending_has_its_dialect(self):
        plain = json.dumps(taken())
        for text, endings in [
            (plain + "}", "json jsonc json5"), ("/**/" + plain[:-1] + ",}", "jsonc json5"),
            (plain.replace('"', "'"), "json5"), (plain.replace("1}", "0x1}"), "json5"),
            ("# no\n" + plain, ""), (plain.replace(": 1", "= 1"), ""),
        ]:
            for ending in ["json", "jsonc", "json5"]:
                path = self.write(f"pack/data/my/powers/a.{ending}", text)
                self.has(self.hit("-c pack damage=4 defender.powers=a"),
                         dealt=5 if ending in endings.split() else 4)
                path.unlink()

    def test_an_ignored_key_draws_a_note(self):
        self.assertIn('no key "item_condition"', self.notes(self.case("ignored-key")))
        self.format(15)
        self.powers(a=taken(target_condition=typed("sneaking")), b=typed("climbing", odd=1))
        self.assertIn('no key "target_condition"', self.notes("pack"))
        self.assertNotIn("odd", self.notes("pack"))
        self.has(self.play("damage=4 defender.powers=a"), dealt=5)

    def test_a_name_that_no_type_has_draws_a_note(self):
        self.assertIn("witherSkull", self.notes(self.case("dead-name")))
        self.powers(a=taken(damage_condition=typed("name", name="scalded")))
        self.assertIn('"scalded"', self.notes("pack"))
        self.save("data/my/damage_type/steam.json", {"message_id": "scalded", "scaling": "never"})
        self.assertNotIn("scalded", self.notes("pack"))
        self.has(self.play("damage=4 damage_type=my:steam defender.powers=a"), dealt=5)

    def test_the_scaling_of_a_damage_type(self):
        # On hard, what scales is half as much again.
        self.powers(a=taken(0))
        for scaling, from_mob, from_nobody in [
                ("never", 4, 4), ("when_caused_by_living_non_player", 6, 4), ("always", 6, 6)]:
            for space, name in ("my", "steam"), ("minecraft", "explosion"):
                self.save(f"data/{space}/damage_type/{name}.json",
                          {"message_id": name, "scaling": scaling})
                hit = f"defender.powers=a rule.difficulty=hard damage=4 damage_type={space}:{name}"
                self.has(self.play(hit + " attacker=zombie"), dealt=from_mob)
                self.has(self.play(hit), dealt=from_nobody)
        self.assertNotIn("not modelled", self.call("rules -c pack").out)
        self.save("data/my/damage_type/steam.json", {"message_id": "a", "scaling": "nevr"})
        self.warns("rules -c pack", "steam.json:", "nevr")

    def test_a_higher_loading_priority_wins(self):
        self.powers(a=taken(1, loading_priority=1))
        self.powers("later", a=taken(2))
        self.has(self.play("-c later damage=4 defender.powers=a"), dealt=5)


class Origins(PackCase):
    def test_an_origin_is_a_player_with_its_powers(self):
        row = self.hit("attacker=zombie damage=10 defender=tortoise -c", TESTDATA / "origins")
        self.has(row, dealt=8, health_after=12)
        self.has(self.hit("damage=9 damage_type=fall defender=demo:moth -c", TESTDATA / "origins"),
                 dealt=0, health_after=12)

    def test_other_names_win_over_a_bare_id(self):
        self.powers(a=taken())
        self.origin("zombie", "my:a")
        self.origin("elf", "my:a")
        self.write("r.csv", "name,base,max_health\nelf,my:elf,30\n")
        self.has(self.play("damage=4 damage_type=magic defender=zombie"), dealt=4)
        self.has(self.play("damage=4 defender=my:zombie"), dealt=5)
        self.has(self.play("-r r.csv damage=4 defender=elf"), health_after=25)

    def test_a_shared_id_is_an_error(self):
        self.origin("elf")
        self.origin("elf", space="other")
        self.refuses("-c pack -n damage=1 defender=elf", "my:elf", "other:elf")

    def test_a_missing_power_draws_one_warning(self):
        self.powers(a=taken())
        self.origin("elf", "origins:fragile", "*:a")
        self.origin("orc", "origins:fragile")
        command = "-c pack -n damage=4 defender=elf,orc"
        self.assertEqual([row["dealt"] for row in self.warns(command, "jar")], ["5", "4"])
        self.assertEqual(self.call(command).err.count("origins:fragile"), 1)

    def test_diff_reports_by_origin(self):
        for pack, health in [("old", 4), ("new", -4)]:
            self.powers(pack, a=attribute("max_health", ("addition", health)))
            self.origin("elf", "my:a", pack=pack)
        self.assertIn("my:elf is hit", self.call("diff old new --format csv", status=1).out)
        self.call("diff old old")


class Stats(PackCase):
    def test_armor_and_health(self):
        self.has(self.hit("attacker=zombie damage=10 defender.powers=shell -c",
                          CASES / "attribute"), dealt=8, health_after=22)

    def test_additions_then_base_then_total(self):
        self.powers(a=attribute("max_health", ("multiply_total", 0.5), ("multiply_base", 0.5)),
                    b=attribute("max_health", ("multiply_total", 1), ("multiply_base", 0.25),
                                ("addition", 2)))
        self.has(self.play("damage=1 defender.max_health=10 defender.powers=a|b"),
                 health_after=12 * 1.75 * 1.5 * 2 - 1)

    def test_a_conditioned_attribute(self):
        self.format(15)
        sprinting = typed("sprinting")
        self.powers(a=attribute("attack_damage", ("multiply_total", 0.5), condition=sprinting,
                                kind="conditioned_attribute"),
                    b=attribute("attack_damage", ("addition", 1), condition=sprinting))
        row = "attacker=player attacker.weapon=iron_sword attacker.powers="
        self.has(self.play(row + "a"), incoming=6)
        self.has(self.play(row + "a attacker.sprinting=1"), incoming=9)
        self.has(self.play(row + "b"), incoming=7)

    def test_modify_attribute_acts_on_the_total(self):
        self.powers(a=attribute("max_health", ("addition", 10)), b=typed(
            "modify_attribute", attribute="generic.max_health",
            modifier={"operation": "max_total", "value": 25}))
        self.has(self.play("damage=1 defender.powers=a|b"), health_after=24)

    def test_a_group(self):
        self.powers(a=typed("entity_group", group="arthropod"))
        row = "attacker=player attacker.bane_of_arthropods=2 attacker.smite=1 defender=zombie"
        self.has(self.play(row + " defender.powers=none"), incoming=3.5)
        self.has(self.play(row + " defender.powers=a"), incoming=6)
        self.powers(b=typed("entity_group", group="default", priority=1))
        self.has(self.play(row + " defender.powers=a|b"), incoming=1)

    def test_immunity_to_an_effect(self):
        self.powers(
            sting=typed("action_when_hit", entity_action=typed(
                "apply_effect", effects=[{"effect": "poison"}, {"effect": "slowness"}])),
            a=typed("effect_immunity", effect="minecraft:poison"),
            b=typed("effect_immunity", effects=["poison"], inverted=True))
        self.has(self.play("damage=1 defender.powers=sting|a"), effects="slowness")
        self.has(self.play("damage=1 defender.powers=sting|b"), effects="poison")

    def test_falling(self):
        self.powers(a=typed("modify_falling", take_fall_damage=False), b=typed("modify_falling"))
        self.has(self.play("damage=4 damage_type=fall defender.powers=a"), dealt=0)
        self.has(self.play("damage=4 damage_type=fall defender.powers=b"), dealt=4)
        self.has(self.play("damage=4 damage_type=lava defender.powers=a"), dealt=4)

    def test_death_and_killing(self):
        self.powers(a=typed("prevent_death", damage_condition=typed("fire")),
                    b=typed("self_action_on_kill", entity_action=typed("heal")))
        self.has(self.play("damage=30 damage_type=lava defender.powers=a"), health_after=1, dead=0)
        row = "attacker=player attacker.powers=b defender.powers=a damage="
        self.has(self.play(row + "30"), dead=1, actions="attacker: heal")
        self.has(self.play(row + "3"), actions="")


class Conditions(PackCase):
    def passes(self, row):
        return self.play("damage=4 defender.powers=a " + row)["incoming"] == "5"

    def test_health_and_a_resource(self):
        rows = self.column("dealt", "-n damage=4 defender.health=6 defender.powers=wounded,charged"
                           " --strict -c", CASES / "conditions")
        self.assertEqual(rows, ["2", "2"])

    def test_what_a_row_answers(self):
        self.save("data/my/tags/items/blades.json", {"values": ["#minecraft:swords", "my:saw"]})
        self.powers(bar=typed("resource", min=0, max=9, start_value=2), flag=typed("simple"))
        blade = typed("ingredient", ingredient={"tag": "my:blades"})
        for condition, passing, failing in [
            (compared("health", "<", 10), "health=9.5", "health=10"),
            (compared("relative_health", "<=", 0.5), "health=10", "health=11"),
            (compared("attribute", ">", 5, attribute="generic.armor"), "armor=6", "armor=5"),
            (compared("fall_distance", ">", 1), "fall_distance=2", "fall_distance=1"),
            (compared("food_level", ">", 6), "food_level=7", "food_level=6"),
            (typed("sprinting"), "sprinting=1", "sprinting=0"),
            (typed("on_fire"), "on_fire=1", "on_fire=0"),
            (typed("status_effect", effect="strength", min_amplifier=1),
             "strength=2", "strength=1"),
            (typed("status_effect", effect="speed"), "assume=status_effect", "strength=1"),
            (typed("entity_group", group="undead"), "undead=1", "arthropod=1"),
            (compared("resource", "==", 2, resource="my:bar"), "armor=0", "resources=my:bar=3"),
            (typed("power", power="my:flag"), "powers=a|flag", "powers=a"),
            (equipped("mainhand", typed("empty")), "weapon=hand", "weapon=mace"),
            (equipped("mainhand", blade), "weapon=iron_sword", "weapon=iron_axe"),
            (equipped("chest", compared("armor_value", ">", 5)),
             "chestplate=iron_chestplate", "chestplate=golden_chestplate"),
            (equipped("head", typed("ingredient", ingredient={"item": "minecraft:iron_helmet"})),
             "helmet=iron_helmet", "boots=iron_boots"),
            (compared("enchantment", ">=", 3, enchantment="minecraft:protection"),
             "protection=3", "boots_protection=2"),
            (typed("using_item"), "pose=shield", "pose=standing"),
            (typed("daytime"), "assume=daytime|!in_rain", "assume=!daytime"),
        ]:
            with self.subTest(passing):
                self.powers(a=taken(condition=condition))
                for cell, incoming in [(passing, 5), (failing, 4)]:
                    holds = "" if cell.startswith("powers") else " defender.powers=a"
                    self.has(self.play(f"damage=4 defender.{cell}{holds}"), incoming=incoming)

    def test_conditions_on_a_pair(self):
        sneaking = typed("sneaking")
        actor = typed("actor_condition", condition=sneaking)
        for condition, expected in [
            (typed("both", condition=sneaking), False), (typed("either", condition=sneaking), True),
            (actor, False), (typed("invert", condition=actor), True),
            (typed("undirected", condition=actor), True),
        ]:
            self.powers(a=taken(bientity_condition=condition))
            self.assertEqual(self.passes("attacker=player defender.pose=crouching"), expected)

    def test_an_unknown_is_named_with_what_would_settle_it(self):
        self.powers(a=taken(condition=typed("daytime")),
                    b=taken(condition=compared("resource", ">", 0, resource="other:mana")),
                    c={"type": "other:reflect_damage"}, d=taken(), e=typed("climbing"))
        self.warns("-c pack -n damage=4 defender.powers=a", "my:a", "defender.assume=daytime")
        self.warns("-c pack -n damage=4 defender.powers=b", "defender.resources=other:mana=")
        self.refuses("-c pack -n damage=4 defender.powers=b defender.resources=3", "ID=NUMBER")
        self.assertIn("not modelled", self.call("-c pack -n damage=4 defender.powers=c").err)
        self.assertEqual(self.column("evaluated", "list powers -c pack"),
                         ["if assumed", "yes", "no", "yes"])

    def test_a_fight_asks_again_at_each_hit(self):
        self.powers(a=taken(-0.5, "multiply_total", condition=compared("health", "<", 10)),
                    b=attribute("armor", ("addition", 20), kind="conditioned_attribute",
                                condition=compared("health", "<", 10)))
        for power, health in [("a", ["8", "6"]), ("b", ["8", "6.88"])]:
            sheet = f"time,attacker,damage,defender.powers\n0,zombie,12,{power}\n2,zombie,4,\n"
            self.assertEqual(self.column("health_after", "fight -c pack -", stdin=sheet), health)

    def test_explain_tells_of_each_power_once(self):
        text = self.call("explain -n attacker=zombie defender=tortoise -c",
                         TESTDATA / "origins").out
        self.assertEqual(text.count("demo:shell applies"), 1)
        self.assertIn("demo:last_stand does not apply, as relative_health", text)
