"""Hit location, a data pack's powers, and its tags."""

import json
import math
import re
from collections import Counter

from harness import TESTDATA, Case, parse

HEADSHOT = TESTDATA / "headshot.json"
MANY_HITS = "damage\n" + "1\n" * 1200


def typed(name, /, **members):
    return {"type": "apoli:" + name, **members}


def modifier(operation, value, **more):
    return {"operation": operation, "value": value, **more}


def taken(*modifiers, **members):
    return typed("modify_damage_taken", modifiers=list(modifiers), **members)


def dealt(*modifiers, **members):
    return typed("modify_damage_dealt", modifiers=list(modifiers), **members)


def plus(value, **members):
    return taken(modifier("addition", value), **members)


def effect(name, **members):
    return typed("apply_effect", effect={"effect": name, **members})


def say(text):
    return typed("execute_command", command="say " + text)


class Location(Case):
    def test_rays_and_tags_on_a_standing_player(self):
        arrow = "from_z=-3 dir_z=1 "
        mob = "source=mob from_x=0.2 from_z=-1.5 attacker.height="
        for row, limb, regions, x, y, z, guessed in [
            (arrow + "from_x=0.05 from_y=1.40", "body", "chest", 0.1667, 0.7605, -0.3906, 0),
            (arrow + "from_x=0.05 from_y=1.41", "head", "", 0.1667, 0.7659, -0.7812, 0),
            (arrow + "from_x=0.7 from_y=1", "left_arm", "", 1, 0.5323, 0, 0),
            (arrow + "from_x=0.8 from_y=1", "left_arm", "", 1, 0.5270, 0, 1),
            (mob + "1.95", "body", "chest", 0.0521, 0.5826, -0.3906, 0),
            (mob + "0.3", "left_leg", "feet|left_foot", 0.0523, 0.0896, -0.3923, 0),
            ("damage_type=drown", "body", "back|chest", 0, 0.5734, 0, 1),
            ("damage_type=fall", "left_leg", "achilles_heel|feet|left_foot", 0.3813, 0.0483, 0, 1),
        ]:
            with self.subTest(row):
                self.has(self.hit("damage=1 " + row), limb=limb, regions=regions,
                         at_x=x, at_y=y, at_z=z, guessed=guessed)

    def test_names_and_groups(self):
        for name, part, regions in [
            ("HEAD", "head", ""), ("hat-layer", "head", ""), ("torso", "chest", "chest"),
            ("back", "chest", "back"), ("arm_right", "right_arm", ""), ("arms", "left_arm", ""),
            ("main_hand", "right_arm", "hands|right_hand"), ("legs", "left_leg", ""),
            ("right_foot", "right_foot", "feet|right_foot"), ("upper", "chest", "chest"),
            ("heel", "left_foot", "achilles_heel|feet|left_foot"),
        ]:
            with self.subTest(name):
                self.has(self.hit("damage=1 position=" + name), part=part, regions=regions, guessed=0)
        self.has(self.hit("damage=1 position=main_hand defender.left_handed=1"), part="left_arm")

    def test_a_name_beats_a_tag_and_a_tag_beats_a_point(self):
        self.has(self.hit("damage=1 damage_type=drown position=head"), limb="head", guessed=0)
        self.has(self.hit("damage=1 damage_type=drown hit_y=1"), limb="body", guessed=1)

    def test_coordinates(self):
        self.has(self.hit("damage=1 hit_y=0.8"), limb="head", at_x=0, at_y=0.8, at_z=-1, guessed=0)
        self.has(self.hit("damage=1 'position=-1 0.6 0'"), limb="right_arm")
        self.has(self.hit("damage=1 'position=0.3 0.05 1'"), regions="achilles_heel|feet|left_foot")

    def test_a_cow_has_bands(self):
        for point, limb in [("0 0.89 -1", "head"), ("0 0.8 -1", "body"), ("0.9 0.7 0", "left_arm"),
                            ("0 0.3 -1", "right_leg"), ("0.1 0.3 -1", "left_leg")]:
            self.has(self.hit(f"damage=1 defender=cow 'position={point}'"), limb=limb)

    def test_from(self):
        self.has(self.hit("damage=1 position=body from=back"), regions="back")
        self.has(self.hit("attacker=zombie from=back"), regions="back", located_by="melee")
        self.has(self.hit("attacker=zombie from=left"), limb="left_arm")
        self.has(self.hit("attacker=zombie from=270"), limb="right_arm")

    def test_a_seed_draws_each_limb_alike(self):
        self.has(self.hit("damage=1"), limb="body", guessed=1, located_by="random")
        limbs, again, others = (
            self.column("limb", "locate --seed", seed, stdin=MANY_HITS) for seed in (1, 1, 2))
        self.assertEqual(limbs, again)
        self.assertNotEqual(limbs, others)
        self.assertEqual(len(set(limbs)), 6)
        for count in Counter(limbs).values():
            self.assertAlmostEqual(count, 200, delta=55)

    def test_errors(self):
        for row, fragment in [
            ("position=haed", 'did you mean "head"'), ("position=wings", "no hitbox"),
            ("'position=0 2 0'", "y: "), ("'position=0 1'", "three numbers"),
            ("position=head hit_y=1", "twice"), ("hit_x=0", "need hit_y"),
            ("dir_z=1", "origin"), ("source=player from_y=1", "look"),
        ]:
            with self.subTest(row):
                self.refuses("-n damage=1 " + row, fragment)


class PowerCase(Case):
    def save(self, name, content):
        return self.write(name, json.dumps(content, indent=1))

    def under(self, power, row="damage=10", edition="overgrown"):
        """One hit with a power that both sides hold. Any warning fails it."""
        return self.hit(f"--strict -s vanilla,apoli@{edition} {row} -c", self.save("p.json", power))

    def passes(self, condition, row):
        power = plus(1, damage_condition=condition)
        return float(self.under(power, "damage=10 " + row)["incoming"]) == 11


class RealFiles(PowerCase):
    def test_the_documented_examples(self):
        text = self.shared("seeds/apoli-body-part.txt").read_text()
        examples = re.findall(r"^\{$.*?^\}$", text, re.M | re.S)
        marksman, armoured, backstab = (self.write(f"{i}.json", e) for i, e in enumerate(examples))
        shot = "--strict attacker=skeleton damage_type=arrow damage=6 position="
        self.has(self.hit(shot + "head -c", marksman), incoming=12)
        self.has(self.hit(shot + "chest -c", marksman), incoming=6)
        self.has(self.hit(shot + "torso -c", armoured), incoming=3, actions="")
        self.has(self.hit(shot + "left_arm -c", armoured), incoming=3)
        self.has(self.hit(shot + "achilles_heel -s vanilla -c", armoured), incoming=18,
                 effects="slowness:3", actions="defender: apply_effect slowness:3 for 60 ticks")
        self.has(self.hit(shot + "back -c", backstab),
                 actions="defender: execute_command say Right in the back!")
        self.has(self.hit(shot + "chest -c", backstab), actions="")

    def test_each_sample_changes_a_result(self):
        for name, row, expected in [
            ("more_kinetic_damage", "damage_type=fall damage=10", {"incoming": 15}),
            ("more_kinetic_damage", "damage_type=fly_into_wall damage=10", {"incoming": 15}),
            ("fall_immunity", "damage_type=fall damage=10", {"result": "cancelled", "dealt": 0}),
            ("fall_immunity", "damage_type=stalagmite damage=10", {"dealt": 10}),
            ("damage_from_snowballs", "damage_type=thrown projectile=snowball damage=0", {"dealt": 3}),
            ("damage_from_snowballs", "damage_type=arrow damage=1", {"dealt": 1}),
            ("aerial_combatant", "attacker.pose=gliding damage=4", {"incoming": 8}),
            ("aerial_combatant", "attacker=player damage=4", {"incoming": 4}),
            ("revenant_unguarded", "attacker=zombie damage=4", {"incoming": 5.5}),
            ("incubus_hellborne", "damage_type=lava damage=4", {"result": "cancelled"}),
            ("wood_elf_archer", "attacker=player damage_type=arrow damage=6", {"incoming": 9}),
            ("wood_elf_eagle_eyed", "attacker=player damage=1", {"effects": "glowing:2"}),
        ]:
            with self.subTest(name):
                path = self.shared(f"samples/apoli/{name}.json")
                self.call("rules --strict -c", path)
                self.has(self.hit(f"-s vanilla {row} -c", path), **expected)

    def test_the_sample_with_a_resource(self):
        path = self.shared("samples/apoli/modify_damage_taken_provided.json")
        self.has(self.hit("--strict damage=10 -c", path), incoming=10)
        fuller = path.read_text().replace('"start_value": 0', '"start_value": 7')
        self.has(self.hit("--strict damage=10 -c", self.write("p.json", fuller)), incoming=14)

    def test_a_sample_with_its_packs_tags(self):
        self.save("pack/data/medievalorigins/tags/damage_type/is_magic.json", {"values": ["magic"]})
        self.save("pack/data/medievalorigins/tags/entity_types/magic_mobs.json", {"values": ["witch"]})
        path = self.shared("samples/apoli/revenant_unguarded.json")
        row = "--strict -c pack damage=8 damage_type=magic attacker="
        self.has(self.hit(row + "witch -c", path), incoming=8 * 0.75)
        self.has(self.hit(row + "zombie -c", path), incoming=9.5 * 0.75)


class Arithmetic(PowerCase):
    def test_each_operation(self):
        for names, number, expected in [
            ("add_base_early addition add_value add_base_late add_total_early add_total_late", 3, 13),
            ("multiply_base_additive multiply_base add_multiplied_base multiply_total_additive", 3, 40),
            ("multiply_base_multiplicative multiply_total_multiplicative", 3, 40),
            ("multiply_total add_multiplied_total apoli:multiply_total", 3, 40),
            ("standard_multiply_base standard_multiply_total", 3, 30),
            ("standard_divide_base standard_divide_total", 4, 2.5),
            ("standard_divide_base min_base min_total", 0, 10),
            ("min_base min_total set_base set_total", 12, 12),
            ("max_base max_total", 12, 10),
            ("max_base max_total set_base set_total", 3, 3),
        ]:
            for name in names.split():
                with self.subTest(name):
                    self.has(self.under(taken(modifier(name, number))), incoming=expected)

    def test_rank_decides_the_order(self):
        power = taken(modifier("add_total_late", 1), modifier("max_total", 20),
                      modifier("multiply_total", 1), modifier("addition", 2))
        self.has(self.under(power), incoming=min((10 + 2) * 2, 20) + 1)
        self.has(self.under(power, edition="apace-2.12"), incoming=min((10 + 2) * 2 + 1, 20))
        self.has(self.under(power, edition="apace-2.11"), incoming=1)

    def test_the_editions_stack_differently(self):
        stack = taken(modifier("addition", 2), *[modifier("multiply_base", 0.5)] * 2,
                      modifier("multiply_total", 0.5), modifier("multiply_total", -0.5))
        sides = typed("multiple", a=dealt(modifier("multiply_total", 1)), b=plus(-2))
        shares = taken(modifier("addition", 2), *[modifier("multiply_total_additive", 0.5)] * 2)
        for edition, stacked, both, shared in [
            ("overgrown", 20.25, 16, 27), ("apace-2.11", 16.5, 18, 24), ("apace-2.12", 22, 18, 24),
        ]:
            with self.subTest(edition):
                self.has(self.under(stack, edition=edition), incoming=stacked)
                self.has(self.under(sides, "attacker=zombie damage=10", edition), incoming=both)
                self.has(self.under(shares, edition=edition), incoming=shared)

    def test_a_projectile_takes_both_kinds_only_in_overgrown(self):
        power = typed("multiple", a=dealt(modifier("addition", 1)),
                      b=typed("modify_projectile_damage", modifier=modifier("multiply_total", 1)))
        shot = "attacker=player damage_type=arrow damage=10"
        self.has(self.under(power, shot), incoming=21)
        self.has(self.under(power, shot, "apace-2.12"), incoming=20)
        self.has(self.under(power, "attacker=player damage=10"), incoming=11)
        self.has(self.under(power, "damage_type=arrow damage=10"), incoming=10)

    def test_value_and_amount(self):
        power = taken(modifier("addition", 1, amount=2))
        self.has(self.under(power), incoming=11)
        self.has(self.under(power, edition="apace-2.12"), incoming=12)

    def test_a_nested_modifier_acts_on_the_number(self):
        power = taken(modifier("addition", 2, modifier=modifier("multiply_total", 2)))
        self.has(self.under(power), incoming=16)

    def test_modify_damage_picks_its_side(self):
        power = typed("modify_damage", modifier=modifier("addition", 1))
        self.has(self.under(power), incoming=10)
        self.has(self.under(power, "source=mob damage=10"), incoming=11)
        self.has(self.under({**power, "target_used": True}), incoming=11)

    def test_no_damage_left_cancels_the_hit_and_its_reactions(self):
        power = typed("multiple", a=plus(-20), b=typed("action_when_hit", entity_action=say("ow")))
        self.has(self.under(power), result="cancelled", incoming=0, actions="")
        self.has(self.under(power, "damage=21"), incoming=1, actions="defender: execute_command say ow")

    def test_invulnerability(self):
        power = typed("multiple", a=typed("fire_immunity"), b=plus(1, self_action=say("ow")))
        self.has(self.under(power, "damage=4 damage_type=lava"), result="cancelled", actions="")
        self.has(self.under(power, "damage=4 damage_type=cactus"), dealt=5)

    def test_an_edition_discards_what_it_lacks(self):
        self.save("p.json", taken(modifier("standard_multiply_base", 2)))
        for path, word in [("p.json", "standard_multiply_base"), (HEADSHOT, "body_part")]:
            (row,) = self.warns(f"-n damage=2 position=head -s apoli@apace-2.11 -c {path}", word)
            self.has(row, incoming=2)

    def test_overflow_is_an_error(self):
        self.save("p.json", taken(*[modifier("multiply_total", 1e12)] * 40))
        self.refuses("-n damage=1 -c p.json", "overflow")


class Conditions(PowerCase):
    def test_each_damage_condition(self):
        zombie = typed("entity_type", entity_type="minecraft:zombie")
        for condition, yes, no in [
            (typed("type", damage_type="minecraft:cactus"), "damage_type=cactus", "damage_type=lava"),
            (typed("type", damage_type="#is_fire"), "damage_type=lava", "damage_type=cactus"),
            (typed("in_tag", tag="#minecraft:is_drowning"), "damage_type=drown", ""),
            (typed("name", name="anvil"), "damage_type=falling_anvil", "damage_type=falling_block"),
            (typed("name", name="mob"), "attacker=zombie", "attacker=player"),
            (typed("fire"), "damage_type=campfire", ""),
            (typed("fire", inverted=True), "", "damage_type=campfire"),
            (typed("explosive"), "damage_type=fireworks", ""),
            (typed("from_falling"), "damage_type=stalagmite", ""),
            (typed("bypasses_armor"), "damage_type=magic", "damage_type=falling_anvil"),
            (typed("unblockable"), "damage_type=falling_anvil", "damage_type=arrow"),
            (typed("out_of_world"), "damage_type=generic_kill", "damage_type=magic"),
            (typed("projectile"), "damage_type=trident", "damage_type=sting"),
            (typed("projectile", projectile="arrow"), "damage_type=arrow",
             "damage_type=arrow projectile=spectral_arrow"),
            (typed("attacker"), "attacker=zombie", ""),
            (typed("attacker", entity_condition=zombie), "attacker=zombie", "attacker=husk"),
            (typed("attacker", entity_condition=typed("sneaking")), "attacker.pose=crouching",
             "attacker=player defender.pose=crouching"),
            (typed("body_part", body_part=["Left Hand", "head"]), "position=left_hand",
             "position=left_arm"),
            (typed("body_part", body_part="lower"), "position=chest", "position=head"),
            (typed("body_part", body_part="off_hand"), "position=right_hand defender.left_handed=1",
             "position=right_hand"),
            (typed("body_part", body_part="achilles_heel"), "damage_type=fall", "position=feet"),
            (typed("body_part", require_hit_data=True), "position=feet", "damage_type=fall"),
            (typed("body_part", y_min=0.6), "hit_y=0.6", "hit_y=0.59"),
            (typed("body_part", y_max=0.6), "hit_y=0.6", "hit_y=0.61"),
            (typed("body_part", x_min=-0.2, x_max=0.2), "hit_y=1", "hit_y=1 hit_x=-0.3"),
            (typed("body_part", body_part="head", z_min=0), "position=head from=back", "position=head"),
        ]:
            with self.subTest(condition):
                self.assertTrue(self.passes(condition, yes))
                self.assertFalse(self.passes(condition, no))

    def test_comparisons(self):
        for comparison in ["<", "<=", ">", ">=", "==", "!="]:
            condition = typed("amount", comparison=comparison, compare_to=10)
            self.save("p.json", plus(100, damage_condition=condition))
            results = self.column("incoming", "-n -c p.json damage=9,10,11")
            self.assertEqual([float(result) > 100 for result in results],
                             [eval(f"{damage} {comparison} 10") for damage in (9, 10, 11)])

    def test_three_valued_logic(self):
        yes, no = (typed("constant", value=value) for value in (True, False))
        unknown = {"type": "othermod:moon_phase"}
        self.assertTrue(self.passes(typed("or", conditions=[unknown, yes]), ""))
        self.assertFalse(self.passes(typed("and", conditions=[unknown, no]), ""))
        self.assertTrue(self.passes(typed("all_of", conditions=[]), ""))
        self.assertFalse(self.passes(typed("any_of", conditions=[]), ""))
        for condition in [{**unknown, "inverted": True}, typed("and", conditions=[yes, unknown]),
                          typed("or", conditions=[no, unknown])]:
            self.save("moody.json", plus(1, damage_condition=condition))
            (row,) = self.warns("-n damage=10 -c moody.json", '"moody"', "othermod:moon_phase")
            self.has(row, incoming=10)

    def test_what_else_a_row_cannot_answer(self):
        for power, fragment in [
            (plus("2 * health"), "a formula"),
            (taken(modifier("addition", 1, resource="other:mana")), "other:mana"),
            (plus(1, damage_condition=typed("projectile", projectile="egg")), "column projectile"),
            (plus(1, condition=typed("in_tag", tag="minecraft:undead")), "in_tag"),
            (plus(1, damage_condition=typed("in_tag", tag="my:missing")), "my:missing"),
        ]:
            self.save("p.json", power)
            (row,) = self.warns("-n damage=10 damage_type=thrown -c p.json", fragment)
            self.has(row, incoming=10)

    def test_a_pairs_condition_needs_an_attacker(self):
        power = plus(1, bientity_condition=typed("constant", value=True))
        self.has(self.under(power), incoming=10)
        self.has(self.under(power, "damage=10 attacker=zombie"), incoming=11)

    def test_the_outer_condition_of_a_multiple_gates_nothing(self):
        never = typed("constant", value=False)
        self.has(self.under(typed("multiple", condition=never, a=plus(1), b=plus(2, condition=never))),
                 incoming=11)

    def test_chance_needs_a_seed(self):
        self.save("p.json", plus(1, damage_condition=typed("chance", chance=0.25)))
        self.assertEqual(set(self.column("incoming", "-c p.json", stdin=MANY_HITS)), {"1"})
        seeded = self.column("incoming", "-c p.json --seed 1", stdin=MANY_HITS)
        self.assertAlmostEqual(seeded.count("2"), 300, delta=60)


class Actions(PowerCase):
    def test_who_an_action_lands_on(self):
        for name, members, side in [
            ("action_on_hit", {}, "attacker"), ("self_action_on_hit", {}, "attacker"),
            ("target_action_on_hit", {}, "defender"), ("action_when_hit", {}, "defender"),
            ("self_action_when_hit", {}, "defender"), ("action_when_damage_taken", {}, "defender"),
            ("attacker_action_when_hit", {}, "attacker"),
            ("action_on_hit", {"entity_action_target": "target"}, "defender"),
        ]:
            with self.subTest(name):
                row = self.under(typed(name, entity_action=effect("glowing"), **members),
                                 "attacker=zombie")
                self.has(row, actions=side + ": apply_effect glowing for 100 ticks",
                         effects="glowing" if side == "defender" else "")

    def test_each_kind_of_action(self):
        sneaking = typed("sneaking")
        for action, expected in [
            (typed("and", actions=[say("b"), typed("nothing"), say("a|z")]),
             "defender: execute_command say a\u00a6z|defender: execute_command say b"),
            (typed("set_on_fire", duration=5), "defender: set_on_fire for 5 seconds"),
            (typed("apply_effect", effects=[{"id": "speed", "duration": -1}]),
             "defender: apply_effect speed for ever"),
            (typed("delay", ticks=20, action=typed("heal")), "defender after 20 ticks: heal"),
            (typed("if_else", condition=sneaking, if_action=typed("a"), else_action=typed("b")),
             "defender: b"),
            (typed("if_else", condition=typed("daytime"), if_action=typed("a")), "defender: if_else"),
            (typed("if_else_list", actions=[
                {"condition": {**sneaking, "inverted": flip}, "action": typed(name)}
                for name, flip in [("a", False), ("b", True), ("c", True)]]), "defender: b"),
            (typed("chance", chance=0.5, action=typed("a")), "defender: chance"),
            (typed("chance", chance=1, action=typed("a")), "defender: a"),
        ]:
            with self.subTest(expected):
                self.has(self.under(typed("action_when_hit", entity_action=action)), actions=expected)

    def test_a_pairs_action(self):
        power = typed("action_when_hit", bientity_action=typed("and", actions=[
            typed("add_velocity"), typed("actor_action", action=typed("a")),
            typed("target_action", action=typed("b"))]))
        self.has(self.under(power, "attacker=zombie"),
                 actions="attacker: a|both: add_velocity|defender: b")
        self.has(self.under(power), actions="")

    def test_a_choice_goes_by_weight(self):
        options = [{"element": typed("a"), "weight": 1}, {"element": typed("b"), "weight": 3}]
        self.save("p.json", typed("action_when_hit", entity_action=typed("choice", actions=options)))
        drawn = Counter(self.column("actions", "effects -c p.json --seed 1", stdin=MANY_HITS))
        self.assertEqual(set(drawn), {"defender: a", "defender: b"})
        self.assertAlmostEqual(drawn["defender: a"], 300, delta=60)

    def fight(self, power, times):
        self.save("p.json", power)
        sheet = "time,attacker,damage\n" + "".join(f"{time},zombie,5\n" for time in times)
        return self.rows("fight -s vanilla --all -c p.json defender.max_health=99", stdin=sheet)

    def test_a_cooldown_in_a_fight(self):
        rows = self.fight(typed("action_on_hit", cooldown=40, entity_action=say("hi")), [0, 1, 2, 3.4, 4])
        self.assertEqual([bool(row["actions"]) for row in rows], [True, False, True, False, True])

    def test_an_effect_lasts_and_acts_in_a_fight(self):
        power = typed("action_when_hit", cooldown=999, entity_action=effect("slowness", duration=30),
                      attacker_action=effect("weakness", duration=50))
        rows = self.fight(power, [0, 1, 2, 3])
        hits = [row for row in rows if row["action"] != "expire"]
        self.assertEqual([row["effects"] for row in hits], ["slowness", "slowness", "", ""])
        self.assertEqual([row["incoming"] for row in hits], ["5", "1", "1", "5"])
        self.assertEqual([(row["time"], row["event"]) for row in rows if row not in hits],
                         [("1.5", "slowness"), ("2.5", "weakness")])


class ModelParts(PowerCase):
    def shot(self, transformations, row, **members):
        power = typed("modify_model_parts", transformations=[
            {"model_part": part, "type": kind, "value": value, **dict(more)}
            for part, kind, value, *more in transformations], **members)
        return self.under(power, "damage=1 " + row)

    def test_laid_flat_the_head_is_in_front(self):
        low = "from_y=0.05 from_z=-3 dir_z=1"
        self.has(self.shot([], low), limb="right_leg")
        self.has(self.shot([("whole", "pitch", math.pi / 2)], low), limb="head", guessed=0)
        self.has(self.shot([("whole", "pitch", math.pi / 2, ("pivot", [0, 0, 0]))],
                           "from_y=1.4 from_z=3 dir_z=-1"), part="right_foot")

    def test_one_limb(self):
        # A player's pixel is 0.9375 / 16 blocks, and its hitbox reaches 0.3 to each side.
        across = 0.9375 / 16 / 0.3
        self.has(self.shot([("head", "z_scale", -0.5)], "position=head"), at_z=-2 * across)
        self.has(self.shot([("hat", "pivot_x", 3)], "position=head"), at_x=3 * across)
        self.has(self.shot([("head", "yaw", math.pi / 2)], "position=head"), at_x=-4 * across, at_z=0)
        self.has(self.shot([("head", "yaw", 1), ("head", "yaw", 0, ("override_animation", True)),
                            ("head", "hidden", 1), ("wings", "pitch", 1), ("chest", "pivot_x", 9)],
                           "position=head"), at_x=0, at_z=-4 * across)

    def test_a_group_stretches_about_its_pivot(self):
        # The middle of the head is 28 pixels above the soles, and 16 above the hips.
        for group, pixels in [("whole", 14), ("upper", 12 + 8)]:
            height = 0.9375 * (0.001 + pixels / 16)
            self.has(self.shot([(group, "y_scale", -0.5)], "position=head"), at_y=0.88 * height / 1.62)

    def test_an_overridden_pose_leaves_the_limbs_standing(self):
        row = "defender=zombie defender.pose=crouching position=chest"
        standing = self.shot([], "defender=zombie position=chest")["at_y"]
        self.assertNotEqual(self.shot([], row)["at_y"], standing)
        self.has(self.shot([], row, override_pose=["crouching"]), at_y=standing)

    def test_keyframes_are_skipped_with_a_warning(self):
        self.save("p.json", typed("modify_model_parts", transformations=[
            {"model_part": "head", "type": "pitch", "keyframes": []}]))
        self.call("rules --strict -c p.json")
        self.warns("-n damage=1 -c p.json", "keyframes")


class Files(PowerCase):
    def pack(self):
        self.save("pack/data/my/powers/elf/frail.json", plus(1))
        self.save("pack/data/my/powers/set.json", typed("multiple", two=plus(2), four=plus(4)))
        self.save("pack/data/my/powers/swim.json", {"type": "othermod:swim"})
        self.save("pack/data/my/recipes/stew.json", {"type": "origins:modified"})

    def test_a_folders_powers_are_held_by_those_who_list_them(self):
        self.pack()
        names = "my:elf/frail,frail,frail.json,my:set,my:set_four,set_two|frail|swim,none,gone?"
        self.assertEqual(self.column("incoming", "-n --strict -c pack damage=10 defender.powers=" + names),
                         ["11", "11", "11", "16", "14", "13", "10", "10"])
        self.has(self.hit("-c pack damage=10 attacker.powers=frail"), incoming=10)

    def test_a_warning_when_no_one_holds_any(self):
        self.pack()
        self.warns("-n -c pack damage=10", "no one holds")
        self.call("--strict -c pack", stdin="damage,defender.powers\n1,\n1,frail\n")
        self.write("roster.csv", "name,powers\nelf,frail\n")
        self.has(self.hit("--strict -c pack -r roster.csv defender=elf damage=10"), incoming=11)

    def test_a_named_file_is_held_unless_powers_is_given(self):
        rows = self.column("incoming", "-c", HEADSHOT,
                           stdin="damage,position,defender.powers\n2,head,\n2,head,none\n2,head,headshot\n")
        self.assertEqual(rows, ["3", "2", "3"])

    def test_a_wrong_name_is_an_error(self):
        self.pack()
        self.refuses("-n -c pack damage=1 attacker.powers=frial", "attacker.powers", 'mean "frail"')
        self.refuses("-n damage=1 defender.powers=frail", "unknown power")
        self.save("pack/data/my/powers/imp/frail.json", plus(2))
        self.refuses("-n -c pack damage=1 defender.powers=frail", "my:elf/frail", "my:imp/frail")

    def test_a_later_pack_replaces_a_power_whole(self):
        self.pack()
        self.save("patch/data/my/powers/set.json", typed("multiple", two=plus(3)))
        self.has(self.hit("-c pack -c patch damage=10 defender.powers=set"), incoming=13)

    def test_loose_files_of_one_name_are_warned_of(self):
        self.save("loose/a/frail.json", plus(1))
        self.save("loose/b/frail.json", plus(2))
        self.warns("rules -c loose", "replaces another")

    def test_a_pipe_gives_the_same_rules_as_a_file(self):
        piped = json.dumps(json.loads(HEADSHOT.read_text()), sort_keys=True)
        command = "run -n --all damage=2 position=head defender.powers=headshot -c"
        self.assertEqual(self.call(command, "/dev/stdin", stdin=piped).out, self.call(command, HEADSHOT).out)
        for name in ("key", "value"):
            self.assertEqual(self.column(name, "rules -c /dev/stdin", stdin=piped),
                             self.column(name, "rules -c", HEADSHOT))

    def test_a_power_changes_neither_systems_nor_editions(self):
        editions = lambda rows: [(row["system"], row["value"]) for row in rows if row["key"] == "edition"]
        self.assertEqual(editions(self.rows("rules -c", HEADSHOT)), editions(self.rows("rules")))

    def test_list_powers(self):
        self.assertEqual(self.call("list powers").out, "id,type,side,held_by,source,evaluated,reason\n")
        self.pack()
        self.assertEqual(self.column("id", "list powers --strict -c pack -c", HEADSHOT),
                         ["my:elf/frail", "my:set_two", "my:set_four", "headshot"])

    def test_load_errors_give_file_line_and_cause(self):
        for member, fragment in [
            ('"body_part": "haed"', 'did you mean "head"'), ('"body_part": ["tail"]', "no hitbox"),
            ('"body_part": "heel"', "unknown body part"), ('"body_part": 3', "must be a string"),
            ('"y_min": "low"', "must be a number"), ('"require_hit_data": 1', "true or false"),
        ]:
            self.write("p.json", '{"type": "apoli:modify_damage_taken",\n'
                                 '"damage_condition": {"type": "apoli:body_part",\n' + member + "}}")
            self.refuses("rules -c p.json", "p.json:3: ", fragment)
        amount = typed("amount", comparison="<", compare_to=1)
        for power, fragment in [
            (taken(modifier("multiply_totl", 1)), 'did you mean "multiply_total"'),
            (typed("invulnerability"), '"damage_condition" is missing'),
            (typed("invulnerability", damage_condition=amount), "cannot test the amount"),
            (plus(1, damage_condition={**amount, "comparison": "=>"}), "unknown comparison"),
        ]:
            self.save("p.json", power)
            self.refuses("rules -c p.json", "p.json:", fragment)

    def test_a_broken_file_is_skipped_in_a_pack_and_an_error_when_named(self):
        self.pack()
        self.write("pack/data/my/powers/bad.json", '{\n"type": ]')
        self.warns("rules -c pack", "bad.json:2: ")
        self.refuses("rules -c pack/data/my/powers/bad.json", "bad.json:2: ")

    def test_slips_that_the_game_passes_over_are_warned_of(self):
        self.save("p.json", typed("multiple", a={"modifier": {}}, b=typed("modify_damage_takn")))
        self.warns("rules -c p.json", "has no type", 'did you mean "modify_damage_taken"')

    def test_explain_shows_the_sum_or_the_reason(self):
        command = f"explain -n damage=6 -c {HEADSHOT} position="
        self.assertIn("6 + 6 x 0.5 = 9", self.call(command + "head").out)
        self.assertIn("body_part on line 6 fails: the hit is on the body", self.call(command + "chest").out)

    def test_probes_reach_a_narrow_range(self):
        band = typed("and", conditions=[typed("body_part", y_min=0.41, y_max=0.42), typed("explosive"),
                                        typed("amount", comparison=">", compare_to=70)])
        self.save("pack/data/my/powers/p.json", plus(1, damage_condition=band, self_action=say("hi")))
        probes = self.call("list probes -c pack").out
        self.assertTrue(any(row["actions"] for row in self.rows("run --all -c pack", stdin=probes)))
        self.assertEqual(len(self.rows("run", stdin=probes)), len(parse(probes)))


class Tags(PowerCase):
    def tag(self, name, *values, kind="damage_type", pack="pack", **members):
        space, path = name.split(":")
        self.save(f"{pack}/data/{space}/tags/{kind}/{path}.json", {"values": values, **members})

    def test_a_tag_routes_a_modded_type(self):
        self.tag("apoli:body_part/hands", "#my:traps", {"id": "#gone:away", "required": False})
        self.tag("my:traps", {"id": "my:mousetrap"}, "minecraft:cactus")
        for name in ("my:mousetrap", "cactus"):
            self.has(self.hit("--strict -c pack damage=1 damage_type=" + name), regions="hands|left_hand")
        self.assertIn("my:mousetrap", self.call("list damage-types -c pack").out)

    def test_packs_add_up_unless_one_replaces(self):
        command = "locate -n damage=1 damage_type=in_wall,cactus,lava -c pack -c later"
        self.tag("apoli:body_part/head", "cactus")
        self.tag("apoli:body_part/head", "lava", pack="later")
        self.assertEqual(self.column("limb", command), ["head", "head", "head"])
        self.tag("apoli:body_part/head", "lava", pack="later", replace=True)
        self.assertEqual(self.column("limb", command), ["body", "body", "head"])

    def test_the_humanoid_tag_in_either_folder(self):
        self.has(self.hit("damage=1 defender=witch hit_y=0.85"), limb="body")
        for kind in ("entity_type", "entity_types"):
            self.tag("apoli:humanoid", "minecraft:witch", kind=kind, pack=kind)
            self.has(self.hit("damage=1 defender=witch hit_y=0.85 -c", kind), limb="head")

    def test_tags_serve_the_other_systems(self):
        self.tag("minecraft:bypasses_armor", "arrow")
        self.tag("overhauleddamage:is_true_damage", "lava")
        self.has(self.hit("-s vanilla -c pack damage=8 damage_type=arrow defender.armor=20 blocking=1"),
                 dealt=8)
        self.has(self.hit("-s overhauled-damage damage=8 damage_type=lava"), dealt=0)
        self.has(self.hit("-s overhauled-damage damage=8 damage_type=lava -c pack"), dealt=8)

    def test_a_required_tag_that_is_missing_is_warned_of_when_it_matters(self):
        self.save("p.json", plus(1, damage_condition=typed("in_tag", tag="my:hot")))
        self.tag("my:hot", "#is_fire", "#other:hot")
        self.has(self.hit("--strict -c pack -c p.json damage=1 damage_type=lava"), incoming=2)
        self.warns("-n -c pack -c p.json damage=1", "my:hot")
        self.tag("my:hot", "#is_fire", {"id": "#other:hot", "required": False})
        self.has(self.hit("--strict -c pack -c p.json damage=1"), incoming=1)

    def test_errors(self):
        self.tag("my:a", "#my:b")
        self.tag("my:b", "#my:a")
        self.warns("rules -c pack", "a.json", "includes itself")
        self.tag("my:b", "Not an id")
        self.warns("rules -c pack", "b.json:3: ", "not an id")
        self.refuses("rules -c /dev/stdin", "takes its name from its path", stdin='{"values": []}')


class Diff(PowerCase):
    def compare(self, old, new, status=1):
        return self.call("diff", self.save("old.json", old), self.save("new.json", new), status=status)

    def test_equal_content_under_two_names_is_no_difference(self):
        self.assertEqual(self.rows("diff /dev/stdin", HEADSHOT, stdin=HEADSHOT.read_text()), [])
        self.compare(plus(1), plus(1, name="Frail"), status=0)

    def test_a_moved_bound_is_probed_between_its_values(self):
        for old, new in [
            (typed("body_part", y_min=0.41), typed("body_part", y_min=0.411)),
            (typed("amount", comparison=">", compare_to=70), typed("amount", comparison=">", compare_to=70.1)),
            (typed("amount", comparison=">", compare_to=70), typed("amount", comparison=">=", compare_to=70)),
        ]:
            sides = (typed("multiple", a=plus(1), b=plus(1, damage_condition=c)) for c in (old, new))
            self.assertEqual({row["cause"] for row in parse(self.compare(*sides).out)}, {"power.file1_b"})

    def test_a_power_or_tag_on_one_side_only(self):
        for side in ("old", "new"):
            self.save(f"{side}/data/my/powers/a.json", plus(1))
        self.save("new/data/my/powers/b.json", dealt(modifier("addition", 1)))
        self.save("new/data/minecraft/tags/damage_type/is_fire.json", {"values": ["my:torch", "sting"]})
        self.save("new/data/apoli/tags/entity_type/humanoid.json", {"values": ["witch"]})
        causes = {cause for row in self.rows("diff ./old ./new -s vanilla", status=1)
                  for cause in row["cause"].split("|")}
        self.assertEqual(causes, {"power.my:b", "damage_type_tag.is_fire", "entity_type_tag.apoli:humanoid"})

    def test_a_change_that_no_hit_can_show_does_not_pass(self):
        for condition in [typed("moon_phase"), typed("in_tag", tag="my:missing"), typed("chance", chance=0.1)]:
            self.compare(plus(1, damage_condition=condition), plus(2, damage_condition=condition))
        self.compare(*(typed("action_on_hit", cooldown=ticks, entity_action=say("hi")) for ticks in (0, 90)))


class Slips(Case):
    def command(self, power):
        self.write("power.json", json.dumps(power))
        return "-n -c power.json -s vanilla attacker=player damage=6"

    def test_a_quoted_number_is_that_number(self):
        enough = typed("amount", comparison=">", compare_to="5")
        power = taken(modifier("multiply_total", "0.5"), damage_condition=enough)
        self.has(self.rows(self.command(power), "--strict")[0], incoming=9)
        for formula in ["0.5 * x", "1-2", "0x10", ""]:
            self.has(self.warns(self.command(plus(formula)), "a formula")[0], incoming=6)

    def test_a_null_number_warns(self):
        self.has(self.warns(self.command(plus(None)), "power.json:1", "null")[0], incoming=6)

    def test_a_misspelt_key_warns(self):
        for power, meant in [
                (plus(1, damage_conditon=typed("fire")), "damage_condition"),
                (plus(1, damage_condition=typed("fire", invertd=True)), "inverted"),
                (taken({"operation": "addition", "values": 1}), "value")]:
            self.warns(self.command(power), f'did you mean "{meant}"')
        self.call(self.command(plus(1, name="Frail", comment="mine")), "--strict")
