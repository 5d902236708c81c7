"""DragonMineZ: single hits, character sheets, config files and fights."""

import csv
import io
import json
import math

from harness import Case

GAME = "-s dragonminez@2.2 "
FIGHTER = {"defender.defense": 240, "defender.max_health": 5000,
           "defender.max_stamina": 3000, "defender.max_ki": 2000}
MOB_HIT = " attacker=dummy damage=1000 " + " ".join(f"{k}={v}" for k, v in FIGHTER.items()) + " "
SWING = " attacker=player damage=100 defender.max_health=5000 "


def defended(hit, linear, flat=None, *, absorb=0.82, scale=0.11, highest=3e6, scaling=0.24,
             parity=0.35, zero=14):
    """What defense leaves of a hit that is not negated and meets no cap but the flat one."""
    flat = linear if flat is None else flat
    left = hit - min(flat, hit * absorb)
    left *= 1 - linear / (highest * scaling * scale + linear)
    return left * (1 - max(0, parity + parity / (zero - 1) * (1 - hit / flat)))


class OneHit(Case):
    def test_open_hit(self):
        self.has(self.hit(GAME + MOB_HIT), dealt=557.1067, mitigated=442.8933,
                 knockback_multiplier=0.9032, knockback=0.4 * 0.9032)
        self.has(self.hit(GAME + MOB_HIT + "rule.maxValue=10000"), dealt=428.8426)

    def test_blocked_hit(self):
        self.has(self.hit(GAME + MOB_HIT + "blocking=1"),
                 dealt=194.9873, stamina_cost=139, poise_cost=208, poise_after=2025 - 208)

    def test_character_sheet(self):
        row = self.hit(GAME + "attacker=player attacker.class=berserker attacker.str=4000 "
                       "attacker.res=1000 attacker.str_multiplier=2 attacker.release=50 "
                       "defender.class=warrior defender.vit=16000 defender.res=10000 "
                       "defender.ene=100")
        flat = 2400 + 0.72 * 10000**3 / (3 * 20000**2)
        dealt = defended(6801, 2400, flat)
        self.has(row, incoming=6801, attacker_stamina_cost=math.ceil(3401 * 0.083),
                 effective_defense=2400, effective_flat_defense=flat, effective_speed=2,
                 dealt=dealt, health_after=57620 - dealt, stamina_after=16020, ki_after=170,
                 effective_battle_power=1200 * ((2400 + 14400 + 75) / 100) ** 1.2)

    def test_sheets_that_are_incomplete(self):
        start = GAME + "-n attacker=zombie "
        self.refuses(start + "defender.class=warior", 'did you mean "warrior"')
        self.warns(start + "defender.res=10", "without class or defense_scaling")
        self.warns(start + "defender.vit=10", "without a class")
        self.warns(start + "defender.armor=10", "counts armor only")

    def test_version_2_1(self):
        old = "-s dragonminez@2.1 "
        self.has(self.hit(old + MOB_HIT + "defender.meditation_level=10 defender.battle_power=1e6"),
                 dealt=defended(1000, 240, highest=3e4, parity=0.25, zero=5),
                 dodge_chance=0, knockback_multiplier=1)
        self.has(self.hit(old + "attacker=zombie defender.class=warrior defender.res=9000"),
                 effective_flat_defense=2160)

    def test_item_with_no_category(self):
        swing = SWING + "attacker.weapon=iron_pickaxe attacker.weapon_damage=4"
        self.has(self.hit(GAME + swing), result="cancelled", weapon_category="none")
        self.has(self.hit("-s dragonminez@docs" + swing), dealt=103)
        self.has(self.hit("-s dragonminez@2.1" + swing), dealt=4)

    def test_categories(self):
        for options, category in [
                (GAME + "attacker.weapon=iron_sword rule.blacklistItemIdRegex=sword", "sword"),
                (GAME + "attacker.weapon=trident", "trident"),
                (GAME + "attacker.weapon=a:coral_blade", "sword"),
                ("-s dragonminez@docs attacker.weapon=a:coral_blade", "coral_blade")]:
            self.has(self.hit(options + SWING), weapon_category="dragonminez:" + category)
        self.has(self.hit("-s dragonminez attacker.weapon=a:katana "
                          "rule.fallbackCompatibilityEnabled=0" + SWING), weapon_category="none")

    def test_blacklist_changes_from_row_to_row(self):
        patterns = [f"x{n}" if n % 2 else f"katana|x{n}" for n in range(40)] * 2
        sheet = "rule.blacklistItemIdRegex\n" + "\n".join(patterns)
        self.assertEqual(self.column("result", GAME + SWING + "attacker.weapon=a:katana",
                                     stdin=sheet), ["cancelled", "landed"] * 40)

    def test_bad_patterns(self):
        swing = GAME + "-n" + SWING + "attacker.weapon=a:" + "a" * 40 + "! "
        self.refuses(swing + "'rule.blacklistItemIdRegex=(a+)+$'", "match limit")
        self.refuses(swing + "'rule.blacklistItemIdRegex=(a'", "not a regular expression")

    def test_relations(self):
        for options, relation, result in [
                ("defender=villager", "neutral", "landed"),
                ("defender=villager crosshair=0", "neutral", "cancelled"),
                ("defender=cow rule.playerRelationToPassives=FRIENDLY", "friendly", "cancelled"),
                ("defender=zombie rule.playerRelationToPassives=FRIENDLY", "hostile", "landed"),
                ("attacker.team=a defender.team=a", "friendly", "cancelled"),
                ("attacker.party=a defender.party=a", "friendly", "cancelled"),
                ("attacker.party=a defender.party=a party_pvp=1", "hostile", "landed"),
                ("defender=pig riding=1", "hostile", "cancelled")]:
            with self.subTest(options):
                self.has(self.hit(GAME + SWING + options), relation=relation, result=result)

    def test_mob_battle_power(self):
        zombie = GAME + "attacker=zombie attacker.movement_speed=0.23 "
        self.has(self.hit(zombie), effective_attacker_battle_power=round(20 + 25 + 3.45))
        self.has(self.hit(zombie + "rule.accurateMobBattlePower=0"),
                 effective_attacker_battle_power=35)

    def test_pace(self):
        blade = GAME + SWING + "attacker.ki_weapon=blade attacker.ki_manipulation_level=1 "
        self.has(self.hit(GAME + SWING), attack_interval_ticks=5, windup_ticks=3)
        self.has(self.hit(blade), attack_interval_ticks=12.5, windup_ticks=12.5 * 0.5 * 0.95)
        self.has(self.hit(blade + "attacker.surge=1"), attack_interval_ticks=12.5 / 1.4)

    def test_bursts(self):
        burst = GAME + "attacker=player attacker.max_ki=40 defender=zombie distance=4 "
        self.has(self.hit(burst + "damage_type=surge_burst"),
                 dealt=6, burst_push=1.32, burst_lift=0.33)
        self.has(self.hit(burst + "damage_type=ki_burst attacker.battle_power=900"),
                 dealt=0, burst_push=0.7)
        self.has(self.hit(burst + "damage_type=ki_burst attacker.battle_power=9"), burst_push=0)

    def test_with_locational_health(self):
        row = self.hit("-s dragonminez,locational-health attacker=zombie damage=3 position=left_arm "
                       "defender.defense=1")
        self.has(row, dealt=defended(3, 1), part_health_after=4 - defended(3, 1))
        self.has(self.hit("-s dragonminez,locational-health attacker=zombie damage=99 "
                          "position=head no_kill=1"), dead=0, knocked_down=1)

    def test_armor_of_the_part_struck(self):
        hit = ("-s dragonminez,locational-health attacker=zombie defender.class=warrior "
               "defender.chestplate=iron_chestplate position=")
        self.has(self.hit(hit + "head"), effective_defense=0)
        self.has(self.hit(hit + "chest"), effective_defense=0.5 * 6 * 2.5)

    def test_lent_stages(self):
        hit = " attacker=zombie damage=10 defender.defense=2 "
        self.has(self.hit("-s vanilla --stage mitigate=dragonminez" + hit), dealt=defended(10, 2))
        self.has(self.hit("-s vanilla --stage block=dragonminez@2.2 blocking=1" + hit),
                 dealt=3.5, poise_cost=3, stamina_cost=2)
        self.has(self.hit("-s vanilla --stage dodge=dragonminez dash_ms=100" + hit),
                 result="dodged", dealt=0)

    def test_borrowed_stages(self):
        self.has(self.hit(GAME + MOB_HIT + "blocking=1 --stage block=none"), dealt=557.1067)
        self.has(self.hit(GAME + MOB_HIT + "blocking=1 --stage mitigate=none"), dealt=350)
        self.has(self.hit(GAME + MOB_HIT + "blocking=1 --stage block=openbor rule.blockratio=1"),
                 blocked=750, dealt=defended(250, 240))

    def test_explain(self):
        text = self.call("explain -n " + GAME + MOB_HIT).out
        for step in ("1000 - min(240, 1000 x 0.82) = 760", "79200", "no block: the guard is down"):
            self.assertIn(step, text)


class Files(Case):
    def sample(self, name):
        return self.shared("samples/dragonminez/" + name)

    def combat(self, members):
        self.write("combat.json", '{"configVersion": "2.2.0",\n' + members + "}")
        return "-c combat.json "

    def lints(self, members, *fragments):
        rules = self.warns("rules " + self.combat(members), "combat.json:", *fragments)
        return {row["key"]: row["value"] for row in rules}

    def test_samples_of_2_1(self):
        for name, absorb, parity in [("dmzserver-2.1.2.combat.json", 0.65, 0.15),
                                     ("upstream-baseline-2.1.2.combat.json", 0.7, 0.2)]:
            row = self.hit(MOB_HIT.replace("=1000", "=300") + "--strict -c", self.sample(name))
            self.has(row, knockback_multiplier=1, dealt=defended(
                300, 240, absorb=absorb, scale=0.15, highest=3e4, parity=parity, zero=5))

    def test_sample_of_2_2_1(self):
        path = self.sample("legacy-reborn-2.2.1.combat.json")
        self.has(self.hit(SWING + "-c", path), attacker_stamina_cost=5)
        rules = self.rows(f"rules --strict -c {path}")
        self.assertEqual([row["value"] for row in rules
                          if (row["system"], row["key"]) == ("dragonminez", "edition")], ["2.2.1"])

    def test_sample_of_a_race(self):
        tank = "attacker=zombie defender.class=tank defender.res=20000 --strict "
        self.has(self.hit("-s dragonminez " + tank), effective_flat_defense=2 * 7680)
        self.has(self.hit(tank + "-c", self.sample("upstream-baseline-2.1.2.human.stats.json")),
                 effective_flat_defense=7680)

    def test_another_file_picks_the_edition_only_when_combat_json_does_not(self):
        def edition(*paths):
            rows = self.rows("rules", *(part for path in paths for part in ("-c", path)))
            return next(row["value"] for row in rows if (row["system"], row["key"]) == ("dragonminez", "edition"))

        server = self.write("general-server.json", '{"configVersion": "2.1.2", "gameplay": {"maxValue": 5000}}')
        combat = self.write("combat.json", '{"configVersion": "2.2", "defenseReductionScale": 0.2}')
        self.assertEqual([edition(server), edition(combat, server), edition(server, combat)], ["2.1", "2.2", "2.2"])

    def test_folder(self):
        home = "pack/config/dragonminez/"
        self.write(home + "combat.json", '{"configVersion": "2.2", "defenseReductionScale": 0.2}')
        self.write(home + "old/combat.json", '{"configVersion": "1.0", "parryWindowMs": 1}')
        self.write(home + "general-server.json", '{"gameplay": {"maxValue": 5000, "tp": 1}}')
        self.write(home + "races/robot/stats.json",
                   json.dumps({"classes": {"scout": {"statScaling": {"DEF_scaling": 0.5}}}}))
        self.has(self.hit("-c pack --strict attacker=dummy damage=1000 defender.race=robot "
                          "defender.class=scout defender.res=480"),
                 dealt=defended(1000, 240, scale=0.2, highest=15000, scaling=0.5))

    def test_lenient_reading(self):
        config = self.combat("parryWindowMs: 5, # twice\n 'parryWindowMs': 400.9,"
                             ' "enableDamageScaledKnockback": "false" /* quoted */')
        self.has(self.hit(config + MOB_HIT + "--strict blocking=1 block_ms=400"),
                 block="parried", knockback_multiplier=1)
        self.has(self.hit(config + MOB_HIT + "blocking=1 block_ms=400.5"), block="blocked")

    def test_null(self):
        config = self.combat('"adaptativeMitigationZeroRatio": null, "defenseReductionScale": null')
        self.has(self.hit(config + MOB_HIT), dealt=defended(1000, 240, zero=5))
        self.refuses("rules " + self.combat('"parryWindowMs": null'), "combat.json:2", "null")

    def test_maps_replace_their_defaults(self):
        config = self.combat('"kiWeaponsConfig": {"whip": {"baseDamage": 7}},'
                             '"playerRelations": {"minecraft:cow": "FRIENDLY"},'
                             '"fallbackCompatibility": [{"item_id_regex": "club",'
                             ' "weapon_attributes": "dragonminez:mace"}]') + SWING
        ki = "attacker.ki_manipulation_level=10 attacker.ki_damage=50 attacker.ki_weapon="
        self.has(self.hit(config + ki + "whip"), incoming=157, attacker_ki_cost=4)
        self.has(self.hit(config + ki + "blade"), incoming=100)
        self.has(self.hit(config + "defender=cow"), relation="friendly")
        self.has(self.hit(config + "defender=villager"), relation="hostile")
        self.has(self.hit(config + "attacker.weapon=a:CLUB"), weapon_category="dragonminez:mace")
        self.has(self.hit(config + "attacker.weapon=a:katana"), weapon_category="none")

    def test_misspelt_keys(self):
        self.lints('"parryWindowMS": 1', 'did you mean "parryWindowMs"')
        self.lints('"playerRelation": {}', 'did you mean "playerRelations"')
        self.lints('"kiWeaponsConfig": {"blade": {"baseDamge": 1}}', 'did you mean "baseDamage"')
        self.lints('"playerRelationToOther": "friendly"', "in capitals")

    def test_clamps(self):
        rules = self.lints('"flatMitigationMaxAbsorbFraction": 2', "clamps it to 1")
        self.assertEqual(rules["flatMitigationMaxAbsorbFraction"], "1")
        self.lints('"adaptativeMitigationZeroRatio": 0.5', "clamps it to 1.0001")
        self.lints('"kiWeaponsConfig": {"whip": {"baseKiCost": -1}}', "clamps it to 0")

    def test_discarded_files(self):
        for fault in ("", '"enableBlocking": 0', '"blockStaminaCost": "much"'):
            rules = self.lints('"parryWindowMs": 400, ' + fault, "discards the whole file")
            self.assertEqual(rules["parryWindowMs"], "150")

    def test_patterns(self):
        def patterns(*texts, category="dragonminez:axe"):
            return '"fallbackCompatibility": ' + json.dumps(
                [{"item_id_regex": text, "weapon_attributes": category} for text in texts])

        self.lints(patterns("axe|club", "war_axe|big_club"), '"war_axe|big_club" never wins')
        self.lints(patterns("axe", category="dragonminez:ax"), "not a weapon category")
        self.call("rules --strict " + self.combat(patterns("axe", "war_axe|club", "^x", "xy")))
        self.refuses("rules " + self.combat(patterns("(axe")), "combat.json:2", "regular expression")

    def test_other_versions(self):
        for version in ("2.0.4", "2.10", "3"):
            self.write("combat.json", json.dumps({"configVersion": version, "parryWindowMs": 1}))
            self.refuses("rules -c combat.json", "combat.json", f'"{version}"', "not modelled")

    def test_use_follows_the_edition(self):
        docs, game = ({row["key"]: row["used"] for row in self.rows("rules -s dragonminez@" + name)}
                      for name in ("docs", "2.2"))
        self.assertEqual(docs["fallbackCompatibilityEnabled"], docs["parryWindowMs"])
        self.assertEqual(game["fallbackCompatibilityEnabled"], game["weaponRegistryLogging"])
        self.assertNotEqual(game["parryWindowMs"], game["weaponRegistryLogging"])


def at(time, action="hit", **cells):
    """A row of a fight. `d_ki` is defender.ki, `a_ki` attacker.ki, and `r_key` rule.key."""
    prefixes = {"a_": "attacker.", "d_": "defender.", "r_": "rule."}
    row = {"id": f"{action} {time}", "time": time, "action": action}
    if action == "hit":
        row |= {"attacker": "dummy", "damage": 1000}
    return row | {prefixes[name[:2]] + name[2:] if name[:2] in prefixes else name: value
                  for name, value in cells.items()}


class Fights(Case):
    def fight(self, *rows, system=GAME):
        """Returns the rows given, and keeps those that happened by themselves in `events`."""
        rows = [FIGHTER | rows[0], *rows[1:]]
        sheet = io.StringIO()
        writer = csv.DictWriter(sheet, list({name: 0 for row in rows for name in row}))
        writer.writeheader()
        writer.writerows(rows)
        log = self.rows("fight --all --precision 6 " + system, stdin=sheet.getvalue())
        self.events = [(float(row["time"]), row["action"], row["event"])
                       for row in log if not row["id"]]
        return [row for row in log if row["id"]]

    def expect(self, name, rows, *values):
        for row, value in zip(rows, values, strict=True):
            self.has(row, **{name: value})

    def test_poise_returns_after_its_cooldown(self):
        rows = self.fight(at(0.5, blocking=1, d_poise=1208, d_meditation_level=0), at(5.9, "wait"),
                          at(7, "wait"), at(7.5, "guard"), at(20, "release"), at(1e11, "wait"))
        self.expect("poise_after", rows, 1000, 1000, 1405, 1405, 1405, 2025)

    def test_guard_break(self):
        rows = self.fight(at(0, blocking=1, d_poise=10), at(1, blocking=1), at(3.5))
        self.expect("block", rows, "broken", "none", "none")
        self.expect("dealt", rows, defended(1000, 240), defended(1000, 240 * 0.34),
                    defended(1000, 240))
        self.expect("effects", rows, "stunned", "stunned", "")
        self.assertEqual(self.events, [(3, "expire", "stunned")])

    def test_parry_stuns_a_mob(self):
        rows = self.fight(at(0, "guard"), at(0.1), at(1), at(1.1))
        self.expect("block", rows[1:], "parried", "none", "blocked")
        self.expect("result", rows[1:], "landed", "cancelled", "landed")

    def test_parry_penalty(self):
        rows = self.fight(at(0, attacker="player", blocking=1, block_ms=0),
                          at(3.9, attacker="player"), at(4, attacker="player"))
        self.expect("attacker_stamina_cost", rows, 83, 166, 83)

    def test_dodge_streak_and_cooldown(self):
        rows = self.fight(at(0, d_meditation_level=10, d_battle_power=1e6,
                             r_speedDodgeMaxChancePve=1), at(0.4), at(0.5), at(3), at(3.1))
        self.has(rows[0], result="dodged", stamina_after=2910)
        self.expect("dodge_chance", rows, 1, 0, 0.375, 0.375, 0.5)

    def test_dash_delays_a_dodge_and_has_a_cooldown(self):
        rows = self.fight(at(0, "dash", d_meditation_level=10, d_battle_power=1e6),
                          at(0.1), at(0.75), at(3.9, "dash"), at(4, "dash"))
        self.expect("dodge_chance", rows[1:3], 0, 0.5)
        self.expect("result", rows[3:], "cancelled", "")

    def test_perfect_evasion(self):
        rows = self.fight(at(0, d_attack_damage=50), at(0.1, "dash"), at(1), at(1.1, "dash"),
                          at(2), at(2.2, "dash"))
        self.expect("evasion", rows[1::2], "counter", "none", "perfect")
        self.has(rows[1], ki_cost=52, counter_weapon_damage=10)
        rows = self.fight(at(0, "dash"), at(0.2), at(0.25), system="-s dragonminez@docs")
        self.expect("result", rows[1:], "dodged", "landed")

    def test_charging_to_a_surge(self):
        rows = self.fight(at(0, "charge", d_ki=1000, d_ki_charge_rate=400), at(2, "wait"),
                          at(5, "wait"), at(13, "wait"), at(20, "charge"), at(1e9, "wait"))
        self.expect("ki_after", rows[:3], 1000, 1800, 2000)
        self.expect("surge_bar", rows, 0, 0, 50, 50, 0, 0)
        self.assertEqual(self.events, [
            (3, "effect", "ki_burst"), (7, "effect", "surge"), (19, "expire", "surge"),
            (38, "effect", "surge"), (50, "expire", "surge")])

    def test_a_hit_interrupts_charging(self):
        rows = self.fight(at(0, "charge"), at(1, damage_type="arrow"), at(2), at(2.4, "charge"),
                          at(2.5, "charge"), at(22, "wait"))
        self.expect("result", rows[1:5], "cancelled", "landed", "cancelled", "")
        self.expect("surge_bar", rows[1:3], 25, 0)
        self.assertEqual(self.events, [(2 + 15 + 4, "effect", "surge")])

    def test_stopping_empties_the_bar(self):
        rows = self.fight(at(0, "charge"), at(3, "release"), at(4, "charge"), at(9, "wait"))
        self.has(rows[1], surge_bar=0, charging_ki_after=0)
        self.assertEqual(self.events, [(8, "effect", "surge")])

    def test_spending_ki_shortens_a_surge(self):
        rows = self.fight(at(0, d_surge=1, d_ki_protection_level=1), at(60, "wait"))
        left = 100 - 150 * 105 / 2000
        self.has(rows[0], ki_cost=105, surge_bar=left)
        self.assertEqual(self.events, [(math.ceil(left / 100 * 240) / 20, "expire", "surge")])

    def test_guard_break_ends_a_surge(self):
        (row,) = self.fight(at(0, d_surge=1, d_poise=1, blocking=1))
        self.has(row, surge_after=0, stun_ticks=60)

    def test_running_out_of_ki_drops_defense(self):
        rows = self.fight(at(0, d_ki=50, d_ki_protection_level=1), at(1), at(2, "charge"), at(3))
        self.expect("effective_defense", rows, 240, 0, "", 240)

    def test_strike_cooldown(self):
        strike = {"attacker": "player", "damage_type": "strike"}
        rows = self.fight(at(0, **strike), at(2.9, **strike), at(3, dash_ms=0, **strike),
                          at(4.4, **strike), at(4.5, **strike), system="-s dragonminez")
        self.expect("result", rows, "landed", "cancelled", "dodged", "cancelled", "landed")

    def test_second_swing_at_once_is_dropped(self):
        rows = self.fight(*(at(time, attacker="player") for time in (0, 0.03, 0.05)))
        self.expect("result", rows, "landed", "cancelled", "landed")

    def test_knockdown(self):
        rows = self.fight(at(0, d_health=100, no_kill=1), at(29), at(30))
        self.expect("knocked_down", rows, 1, 1, 0)
        self.expect("health_after", rows, 1, 1, 0)

    def test_regeneration(self):
        rows = self.fight(at(0, "wait", d_stamina=0, d_ki=0, d_stamina_regeneration=10,
                             d_ki_regeneration=2.5), at(3.5, "wait"), at(1e11, "wait"))
        self.expect("stamina_after", rows, 0, 30, 3000)
        self.expect("ki_after", rows, 0, 7.5, 2000)

    def test_time_to_kill_follows_attack_speed(self):
        (row,) = self.rows("ttk -n " + GAME + SWING + "attacker.weapon=iron_sword")
        self.has(row, hits_to_kill=50, time_to_kill=49 / 1.6)
