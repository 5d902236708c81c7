"""Overhauled Damage and Locational Health: the joints, the enchantments and the config files."""

from harness import Case

MOB = "attacker=dummy defender=dummy defender.max_health=100"
SLAY = "samples/overhauled-damage/slaythelag"


class Joints(Case):
    def test_a_mob_s_basic_attack_has_its_own_type(self):
        self.has(self.hit("attacker=vindicator defender=dummy"), dealt=13 * 1.25)
        self.has(self.hit("attacker=zombie defender=dummy attacker.damage_type=fire"), dealt=0, buildup_burn=3)

    def test_generic_is_the_attack_type_unless_it_has_its_namespace(self):
        self.has(self.hit(f"{MOB} damage=10 damage_type=generic defender.armor=10"), dealt=9)
        for name in ("minecraft:generic", "TRUE"):
            self.has(self.hit(f"{MOB} damage=10 damage_type={name} defender.armor=10"), dealt=10)

    def test_the_push_replaces_vanilla_s_unless_its_overhaul_is_off(self):
        hit = f"{MOB} damage=10 damage_type=bashing"
        self.has(self.hit(f"{hit} defender.knockback_resistance=0.25"), push=2, knockback=1.5)
        self.has(self.hit(f"{hit} rule.enable_knockback_overhaul=0"), push=0, knockback=0.4)
        self.has(self.hit(f"{hit} -s overhauled-damage@current rule.enable_knockback_overhaul=0"), knockback=1.4)

    def test_an_overhaul_that_is_off_gives_its_stage_back(self):
        hit = f"{MOB} damage=10 damage_type=bashing"
        self.has(self.hit(f"{hit} defender.armor=20 rule.enable_armor_overhaul=0"), dealt=10 * (1 - 15 / 25))
        self.has(self.hit("attacker=zombie blocking=1 rule.enable_blocking_overhaul=0"), dealt=0, shield_wear=4)
        self.has(self.hit("attacker=zombie blocking=1 rule.has_blocking_overhaul=0"), block="none", dealt=3)

    def test_jump_crits_are_off_by_default(self):
        hit = "attacker=player defender=dummy attacker.weapon=iron_sword attacker.critical=1"
        self.has(self.hit(hit), incoming=6)
        self.has(self.hit(f"{hit} rule.disable_jump_crit_mechanic=0"), incoming=9)

    def test_shields(self):
        self.warns("-n attacker=zombie blocking=1", "blocked_physical_damage")
        hit = "attacker=skeleton damage_type=arrow damage=2 blocking=1 defender.blocked_physical_damage=50"
        self.has(self.hit(f"{hit} from=back block_ms=0"), block="blocked", stamina_after=9)
        self.has(self.hit(f"{hit} 'defender.unblockable=sting|#is_projectile'"), block="none")

    def test_enchantments(self):
        self.has(self.hit(f"{MOB} damage=10 damage_type=frost defender.frost_protection=4"), buildup_freeze=9.96)
        self.has(self.hit(f"{MOB} damage=25 damage_type=frost defender.frost_protection=4"), triggers="")
        self.has(self.hit(f"{MOB} damage=10 damage_type=arrow defender.projectile_protection=4"), dealt=9.96)
        self.has(self.hit(f"{MOB} damage=10 damage_type=arrow defender.projectile_protection=4 "
                          "rule.has_vanilla_enchantments_overhaul=0"), dealt=10 * (1 - 8 / 25))
        self.has(self.hit(f"{MOB} damage=10 damage_type=arrow defender.protection=5"), dealt=8)
        self.has(self.hit(f"{MOB} attacker.fire_aspect=2 attacker.poison_aspect=1 defender.fire_resistance=100"),
                 buildup_burn=4, buildup_poison=2)

    def test_a_fixed_route_decides_the_part(self):
        self.has(self.hit("damage=3 damage_type=fall position=head"), part="left_foot", head_after=4, left_foot_after=1)

    def test_health_scales_the_parts_and_one_can_be_set(self):
        self.has(self.hit("damage=1 position=arm defender.health=10 defender.head_health=1"),
                 head_after=1, chest_after=3, left_arm_after=1, effects="blindness")
        self.has(self.hit("damage=1 position=head defender=dummy defender.locational=1"), health_after=33)

    def test_the_worked_example_of_overflow(self):
        self.has(self.hit("-s locational-health damage=12 damage_type=arrow position=head "
                          "defender.helmet=leather_helmet defender.chestplate=iron_chestplate"),
                 dealt=8.3103, chest_after=1.6897, armor_wear=19, dead=1, mitigated=12 - 8.3103)

    def test_stages_can_be_skipped_or_borrowed(self):
        hit = "attacker=zombie defender.armor=20 damage=5 position=chest"
        self.has(self.hit(f"{hit} --stage mitigate=none"), dealt=5)
        self.has(self.hit(f"{hit} --stage mitigate=vanilla"), dealt=5 * (1 - 17.5 / 25))
        self.has(self.hit(f"{hit} --stage block=vanilla blocking=1"), block="blocked", dealt=0)
        self.has(self.hit(f"{hit} -s vanilla --stage mitigate=overhauled-damage"), dealt=4)


class Configs(Case):
    def rule(self, config, key):
        (row,) = [row for row in self.rows("rules -c", config) if row["key"].endswith(key)]
        return row

    def test_the_real_overhauled_pack(self):
        pack = self.shared(SLAY)
        self.assertIn({"system": "overhauled-damage", "key": "edition", "value": "2.4.2"}.items(),
                      [{name: row[name] for name in ("system", "key", "value")}.items()
                       for row in self.rows("rules --strict -c", pack)])
        self.has(self.rule(pack, "natural_stamina_regeneration"), value="1", default="0", used="over time")
        stun = "attacker=vindicator defender=dummy defender.max_stagger_build_up=0"
        self.has(self.hit(f"{stun} -s overhauled-damage@2.4.2"), hit_stun_ticks=1)
        self.has(self.hit(f"{stun} -c {pack}"), hit_stun_ticks=0)
        rest = "attacker,defender.stamina,time,action\n,2,0,wait\n,,3,wait\n"
        self.assertEqual(self.column("stamina_after", "fight --all -c", pack, stdin=rest), ["2", "5"])
        alone = pack / "config/overhauleddamage/server.toml"
        self.assertEqual(self.column("stamina_after", "fight --all -c", alone, stdin=rest), ["2", "2"])

    def test_the_old_json5_is_refused_by_name(self):
        pack = self.shared("samples/overhauled-damage/runefall-forged")
        self.refuses(f"rules -c {pack}", "server.json5", "not modelled")

    def test_each_real_first_aid_file_changes_a_result(self):
        for name, hit, outcome, default, changed in [
                ("deadlocks-end.firstaid-server", "defender.max_health=100 damage=1", "head_after", 12, 20),
                ("deceasedcraft.firstaid-server", "position=head damage=1", "head_after", 3, 5),
                ("nathanlithia-1.16.5.firstaid-server", "position=head damage=4", "dead", 1, 0),
                ("nathanlithia-1.16.5.firstaid-common", "position=head damage=3", "nausea_ticks", 240, 320)]:
            path = self.shared(f"samples/locational-health/{name}.toml")
            self.has(self.hit(f"{hit} -s locational-health@first-aid"), **{outcome: default})
            self.has(self.hit(f"{hit} --strict -c {path}"), **{outcome: changed})

    def test_the_current_layout_replaces_the_map_and_adds_a_type(self):
        self.write("pack/config/overhauleddamage/server.toml",
                   "version = 0\n[overhauled_damage_calculation]\n"
                   'damage_type_multipliers = [["mod:beam", {slashing = 2.0}]]\n'
                   "[status_effects.bleeding_effect.effect_color]\nr = 1\n"
                   "[natural_player_attribute_values]\nnatural_slashing_resistance = 50.0\n")
        self.write("pack/config/blockingoverhaul/server.toml",
                   "parrying_multiplies_knockback = true\n[natural_player_attribute_values]\nnatural_block_force = 3.0\n")
        self.write("pack/config/other/broken.json", "{")
        self.has(self.hit("--strict -c pack damage=4 damage_type=mod:beam"), dealt=4 * 2 * 0.5 * 1.25)
        self.has(self.hit("-c pack damage=4 damage_type=arrow"), buildup_stagger=0)
        self.has(self.hit("-c pack damage=1 attacker=dummy blocking=1"), recoil=3)
        self.has(self.rule("pack", "natural_block_force"), source="pack/config/blockingoverhaul/server.toml:3")

    def test_rules_is_a_linter(self):
        self.write("a.toml", '["Damage System"]\nmaxHealthHed = 5\nmaxHealthBody = 40\ncauseDeathHead = "no"\n')
        rows = self.warns("rules -c a.toml", "a.toml:2", "maxHealthHead", "a.toml:3", "clamps it to 12", "a.toml:4")
        self.assertIn("12", [row["value"] for row in rows if row["key"].endswith("maxHealthBody")])

    def test_later_files_win_and_s_overrules(self):
        self.write("a.toml", '["Damage System"]\nmaxHealthHead = 6\n')
        self.write("b.toml", '["Damage System"]\nmaxHealthHead = 7\n')
        self.has(self.hit("-c b.toml -c a.toml damage=1"), head_after=6)
        self.has(self.hit("-c b.toml -s locational-health@docs damage=1"), head_after=7)
        self.warns("rules -c a.toml -s vanilla", "skipped")

    def test_an_accented_letter_is_no_blank(self):
        self.write("a.toml", '[damageCalculation]\n[hitStun]\n'
                   'hit_stun_status_effect_identifier = """my:\\\n  \u00e9t\u00e9"""\n')
        self.assertIn(",my:\u00e9t\u00e9,", self.call("rules -c a.toml").out)

    def test_nothing_falls_back_in_silence(self):
        self.write("a.toml", "[damageCalculation]\nenable_armor_overhaul = tru\n")
        self.refuses("rules -c a.toml", "a.toml:2: broken TOML")
        for broken in ("[&x]", "x = [1, }]", "\u00e9t\u00e9 = 1", "x = \u201cy\u201d"):
            self.write("a.toml", f'[damageCalculation] # \u00e9\nnote = """\n\u00e9"""\n{broken}\n')
            self.refuses("rules -c a.toml", "a.toml:4: broken TOML")
        self.write("a.toml", "[damageCalculation]\nenable_armor_overhaul = 1\n")
        self.refuses("rules -c a.toml", "a.toml:2", "true or false")
        self.write("pack/defaultconfigs/firstaid-server.toml", "[misc\n")
        self.refuses("rules -c pack", "firstaid-server.toml:1")
        self.write("other/x.json", "{}")
        self.refuses("rules -c other", "other", "no config file")
        self.refuses("rules -c other/x.json", "x.json", "not a config file")
