"""First Aid for Minecraft 1.12, Forge's old config syntax, and the fork First Aid New."""

from harness import TESTDATA, Case

CFG = (TESTDATA / "modpack/config/firstaid.cfg").read_text()
HEAD = "general.damagesystem.maxHealthHead"


class Cfg(Case):
    def settings(self, path):
        return {row["key"]: row["value"] for row in self.rows("rules --strict -c", path)}

    def test_the_reference_rows_hold(self):
        pack = self.shared("samples/packs/rlcraft")
        rows = TESTDATA / "first-aid-1.12/rlcraft.csv"
        self.assertEqual(self.call("check --strict -c", pack, rows).out, "")

    def test_another_public_pack(self):
        settings = self.settings(self.shared("samples/packs/dawn-of-the-dead"))
        self.has(settings, **{"general.damagesystem.maxHealthBody": 12,
                              "general.damagesystem.maxHealthLeftFoot": 5,
                              "general.scaleMaxHealth": "false", "general.hardMode": "false"})

    def test_maxima_are_as_written(self):
        self.write("pack/config/firstaid.cfg", CFG)
        blow = "--strict -c pack damage=1 position=head "
        self.has(self.hit(blow + "defender.max_health=40"), head_after=6, chest_after=14)
        for key in ("maxHealthLeftArm", "maxHealthLeft_Arm"):
            self.has(self.hit(blow + f"rule.{key}=21"), left_arm_after=21)
        self.refuses("-n " + blow + "rule.maxHealthHead=0", "1 or more")

    def test_hard_drowning_is_the_head_or_the_chest(self):
        self.write("firstaid.cfg", CFG)
        row = self.hit("--exact -c firstaid.cfg damage_type=drown damage=2")
        self.has(row, head_after=7 - 1, chest_after=14 - 1)

    def test_diff_shows_what_hard_mode_changes(self):
        self.write("hard.cfg", CFG)
        self.write("soft.cfg", CFG.replace("hardMode=true", "hardMode=false"))
        rows = self.rows("diff soft.cfg hard.cfg", status=1)
        (row,) = [row for row in rows if (row["id"], row["outcome"]) == ("starving", "dead")]
        self.has(row, old=0, new=1, cause="general.hardMode")

    def test_layouts_of_one_file(self):
        merged = CFG + 'GENERAL { "DamageSystem" { # again\n I:"maxHealthHead"=9\n} }\n'
        for text in (merged, "~CONFIG_VERSION: 1\n" + merged.replace("\n", "\r\n"),
                     merged.encode("utf-16"), merged.encode("utf-8-sig")):
            self.assertEqual(self.settings(self.write("any.cfg", text))[HEAD], "9")

    def test_a_value_of_another_type_is_the_default(self):
        self.write("firstaid.cfg", CFG.replace("Head=7", "Head=7.0"))
        rows = self.warns("rules -c firstaid.cfg", "firstaid.cfg:5", "default")
        self.assertEqual([row["value"] for row in rows if row["key"] == HEAD], ["4"])

    def test_errors_are_located(self):
        for text, *fragments in (
                (CFG + "}\n", ":26", "closes no category"),
                (CFG + "I:x=1\n", ":26", "inside a category"),
                (CFG.replace("B:hardMode", "B:hard!Mode"), ":2:"),
                (CFG.replace("B:hardMode=true", "S:vanillaHealthCalculation=x"), ":2:", "stops"),
                (CFG[:CFG.index(">")], ":17", "list")):
            self.write("pack/config/firstaid.cfg", text)
            self.refuses("rules -c pack", "firstaid.cfg", *fragments)

    def test_lists_out_of_order_turn_a_debuff_off(self):
        self.write("firstaid.cfg", CFG + "general { debuffs { head { blindnessconditions {\n"
                                         "D:damageTaken <\n1\n2\n>\n}}}}\n")
        (row,) = self.warns("-n --all -c firstaid.cfg damage=3 position=head", "turns it off")
        self.has(row, blindness_ticks=0, nausea_ticks=320)

    def test_an_older_version_warns(self):
        self.write("pack/config/First Aid.cfg", "general {\ndamagesystem {\n}\n}\n")
        self.warns("rules -c pack", "1.6.14")


class Fork(Case):
    def test_one_note_and_no_warning(self):
        pack = self.shared("samples/packs/warfactory-lite")
        done = self.call("rules --strict -c", pack)
        self.assertEqual(done.err.count("\n"), 1)
        self.assertIn("First Aid New", done.err)
        self.assertEqual(done.out.count(",not modelled\n") + done.out.count(",no\n"),
                         22 + sum(row["used"] in ("no", "not modelled") for row in
                                  self.rows("rules -s locational-health@first-aid")))

    def test_a_changed_chance_is_not_evaluated(self):
        for name, chance in (("old", 0.8), ("new", 0.5)):
            self.write(f"{name}.toml", "[misc]\ncapMaxHealth = true\n"
                                       f"friendlyRandomDistributionChance = {chance}\n")
        out = self.call("diff old.toml new.toml --format markdown", status=1).out
        self.assertRegex(out, "(?s)not evaluated.*friendlyRandomDistributionChance")
