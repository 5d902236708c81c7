"""First Aid's and Overhauled Damage's TOML is read as each game reads it."""

from harness import TESTDATA, Case

CASES = TESTDATA / "minecraft" / "cases"
MARK = "\ufeff"


class Config(Case):
    def file(self, text):
        self.write("a.toml", text)
        return "a.toml"

    def case(self, name):
        self.write(name, (CASES / name).read_bytes())
        return name

    def setting(self, rows, key):
        (value,) = [row["value"] for row in rows if row["key"].endswith(key)]
        return value

    def corrects(self, name, line, cause, key, value):
        rows = self.warns(f"rules -c {name}", f"{name}:{line}:", cause)
        self.assertEqual(self.setting(rows, key), value)

    def reads(self, name, key, value):
        self.assertEqual(self.setting(self.rows(f"rules --strict -c {name}"), key), value)


class Forge(Config):
    def enchantments(self, line):
        return self.file(f'["Enchantment Handling"]\n{line}\n')

    def test_a_byte_order_mark_crashes_the_game(self):
        self.warns("rules -c " + self.case("firstaid-bom-comment.toml"), ":1:", "crashes")
        self.warns("rules -c " + self.file(MARK + "[misc]\ncapMaxHealth = false"), "crashes")

    def test_a_bad_item_is_removed_and_an_emptied_list_takes_its_default(self):
        key = "overrideMultiplier"
        self.corrects(self.case("firstaid-list-high.toml"), 2, "from 1 to 4", key, "2")
        self.corrects(self.case("firstaid-list-float.toml"), 2, "whole number", key, "2")
        self.corrects(self.enchantments(f"{key} = [0, 3, 4.0, 1]"), 2, "removes", key, "3|1")
        self.corrects(self.enchantments(f'{key} = "3"'), 2, "must be a list", key, "2")
        self.reads(self.enchantments(f"{key} = [1, 4]"), key, "1|4")

    def test_the_debuffs_lists_are_corrected_too(self):
        name = self.file("[Debuffs.Body.weakness]\nhealthPercentageLeft = [25, 50]\n")
        self.corrects(name, 2, "from 0 to 1", "weakness.healthPercentageLeft", "0.25|0.5")

    def test_a_misspelt_id_names_no_enchantment(self):
        name = self.enchantments('resourceLocations = ["minecraft:Feather Falling"]')
        (row,) = self.warns(f"-n -c {name} damage=5 damage_type=fall "
                            "defender.boots_feather_falling=1", "a.toml:2")
        self.has(row, dealt=5 * (1 - 3 * 4 / 25))

    def test_a_word_ignores_letter_case_and_nothing_else(self):
        key = "vanillaHealthCalculation"
        self.corrects(self.case("firstaid-enum-space.toml"), 3, "default", key, "AVERAGE_ALL")
        self.corrects(self.file(f'[misc]\n{key} = "MIN-CRITICAL"'), 2, "default", key,
                      "AVERAGE_ALL")
        self.reads(self.file(f'[misc]\n{key} = "min_critical"'), key, "MIN_CRITICAL")

    def test_a_quoted_key_is_one_name(self):
        self.corrects(self.case("firstaid-quoted-table.toml"), 1, "one name",
                      "Armor.multiplierChest", "2.5")
        name = self.file('["Internal Healing"]\n"bandage.totalsHeals" = 9\n')
        self.corrects(name, 2, "one name", "bandage.totalsHeals", "4")

    def test_a_bare_point_is_refused_with_the_cure(self):
        self.refuses("rules -c " + self.case("firstaid-float-lead-dot.toml"), ":2:", "0.5")
        for number, cure in ("-.25", "0.5"), ("[1.0, .5]", "0.5"), ("3.", "5.0"):
            self.refuses("rules -c " + self.file(f"[misc]\nx = {number}\n"), ":2:", cure)

    def test_a_fraction_is_cut_and_a_quoted_flag_is_named(self):
        name = self.file('["Damage System"]\nmaxHealthHead = 6.5\ncauseDeathHead = "false"\n')
        self.corrects(name, 2, "cuts 6.5 to 6", "maxHealthHead", "6")
        self.corrects(name, 3, "remove the quotes", "causeDeathHead", "false")
        self.reads(self.file('["Damage System"]\nmaxHealthHead = 6.0\n'), "maxHealthHead", "6")


class FzzyConfig(Config):
    STUN = "default_hit_stun_settings.duration"

    def test_a_byte_order_mark_leaves_every_default(self):
        self.corrects(self.case("od-bom.toml"), 1, "byte order mark", self.STUN, "1")
        name = self.file(MARK + "# hi\n[damageCalculation]\nenable_armor_overhaul = false\n")
        self.corrects(name, 1, "every default", "enable_armor_overhaul", "true")

    def test_an_integer_takes_no_point(self):
        self.corrects(self.case("od-int-as-float.toml"), 2, "whole number", self.STUN, "1")
        name = self.file('[status_effects.burning_effect]\ntick_update_threshold = "30.0"\n')
        self.corrects(name, 2, "whole number", "burning_effect.tick_update_threshold", "50")
        name = self.file('[hitStun]\nhit_stun_settings = [["arrow", {duration = 7.0}]]\n')
        self.corrects(name, 2, "whole number", "stun_settings.minecraft:arrow",
                      "1 ticks up to 0")

    def test_an_attribute_is_a_float_though_it_counts_ticks(self):
        key = "natural_burn_tick_threshold"
        self.reads(self.file(f"[natural_player_attribute_values]\n{key} = 30.0\n"), key, "30")

    def test_quotes_make_no_difference(self):
        self.reads(self.case("od-quoted.toml"), self.STUN, "10")
        name = self.file('[damageCalculation]\nenable_armor_overhaul = "false"\n[damageTypes]\n'
                         'damage_type_multipliers = [["arrow", {fire = "1.5"}]]\n')
        self.reads(name, "enable_armor_overhaul", "false")
        self.reads(name, "minecraft:arrow", "fire 1.5")
        name = self.file('[hitStun.default_hit_stun_settings]\nduration = "ten"\n')
        self.refuses(f"rules -c {name}", "a.toml:2", "must be a number")

    def test_a_quoted_key_is_one_name(self):
        name = self.file('[hitStun]\n"default_hit_stun_settings.duration" = 10\n')
        self.corrects(name, 2, "one name", self.STUN, "1")


class Samples(Case):
    def test_a_file_that_its_game_wrote_draws_no_warning(self):
        paths = [*self.shared("samples/locational-health").glob("*.toml"),
                 self.shared("samples/overhauled-damage/slaythelag")]
        self.assertEqual(len(paths), 5)
        for path in paths:
            self.assertNotIn("warning", self.call("rules --strict -c", path).err)
