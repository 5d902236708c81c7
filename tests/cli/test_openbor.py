"""OpenBOR: real modules, the format of their files, fights, and the stages that it lends."""

import codecs
import os
import shutil

from harness import TESTDATA, Case, parse

GAME = "-s openbor@4.0 "
TARGET = " defender.max_health=100 "


def anim(name, *delays):
    return f"anim {name}\n" + "".join(f"delay {delay}\nframe a.gif\n" for delay in delays)


HERO = """name Hero
type player
health 100
anim attack
delay 10
frame a.gif
attack 1 1 9 9 7 0
guardcost 5
frame a.gif
frame a.gif
attack 0
frame a.gif
attack2 1 1 9 9 11 1
frame a.gif
"""

# In milliseconds: blockstart 200, block 500, blockpain 300, blockrelease 400, pain 600.
POSES = (anim("idle", 10) + anim("blockstart", 20) + anim("block", 25, 25) + anim("blockpain", 30)
         + anim("blockrelease", 40) + anim("pain", 60) + anim("fall", 90) + anim("guardbreak", 80))


class ModuleCase(Case):
    def module(self, settings="", folder="mod", **models):
        lines = [f"load {name} data/chars/{name}.txt\n" for name in models]
        for name, text in models.items():
            self.write(f"{folder}/data/chars/{name}.txt", text)
        self.write(f"{folder}/data/models.txt", settings + "\n" + "".join(lines))

    def against(self, header, row=""):
        """A hit of 20 on a model with this header."""
        self.module(foe="type enemy\nhealth 100\n" + header + "\n" + POSES + anim("death", 5))
        return self.hit("-c mod defender=foe damage=20 " + row)

    def strike(self, frames, row="", settings=""):
        self.module(settings, hero="type player\nhealth 50\nanim attack1\n" + frames)
        return self.hit("-c mod attacker=hero move=attack1" + TARGET + row)

    def fight(self, options, sheet, *names):
        """The named outcomes of each row, joined by spaces."""
        rows = self.rows("fight --all " + options, stdin=sheet.replace(" ", "\n") + "\n")
        return [" ".join(row[name] for name in names) for row in rows]


class RealModules(ModuleCase):
    def sample(self, name):
        return f"-c {self.shared('samples/openbor/' + name)} "

    def test_offense_loses_its_fraction(self):
        row = self.sample("ultimate-alliance") + "attacker=Max move=freespecial defender=Elmer0"
        self.has(self.hit(row), dealt=16, health_after=74, animation="pain")
        self.has(self.hit(row + " blocking=1"), block="blocked", dealt=0, guard_after=47)
        self.has(self.hit(row + " -s openbor@docs blocking=0"), dealt=20)

    def test_a_guard_is_overdrawn_and_then_breaks(self):
        options = self.sample("ultimate-alliance") + "defender=Elmer0 move=freespecial blocking=1"
        self.assertEqual(
            self.fight(options, "time,action,attacker,frame 0,wait,, 0,hit,Max,2 0.4,hit,Bear0,1 "
                       "0.8,hit,Bear0,1", "block", "dealt", "guard_after", "animation"),
            ["none 0 87 idle", "blocked 0 47 block", "blocked 0 -33 block",
             "broken 0 87 guardbreak"])

    def test_a_felling_move(self):
        row = self.hit(self.sample("ultimate-alliance") + "attacker=Bear0 move=attack2 defender=Max")
        self.has(row, dealt=32, health_after=468, animation="fall", knockback=1.2, knockback_y=3,
                 knockback_z=0)

    def test_a_weak_hit_passes_thold(self):
        row = self.sample("tmnt-red-sky-battle") + "attacker=leo1 move=attack1 defender=Punk"
        self.has(self.hit(row + " blocking=1"), block="failed", dealt=6, health_after=394)

    def test_dotted_commands(self):
        row = self.sample("fatal-fury-chronicles") + "attacker=Ray move=attack2 defender=Ray"
        self.has(self.hit(row), dealt=5, health_after=145, animation="fall")

    def test_each_loads_quietly_and_runs_its_own_sheets(self):
        for name in ("ultimate-alliance", "tmnt-red-sky-battle", "fatal-fury-chronicles"):
            for topic in ("moves", "probes"):
                with self.subTest(name=name, topic=topic):
                    sheet = self.call(f"list {topic} --strict " + self.sample(name)).out
                    self.assertGreater(len(parse(sheet)), 5)
                    self.assertEqual(len(self.rows("run " + self.sample(name), stdin=sheet)),
                                     len(parse(sheet)))


class Files(ModuleCase):
    def test_every_way_of_saving_a_model(self):
        text = "health 77 # caf\xe9\n" + HERO.replace("health 100\n", "")
        for label, saved in {
            "BOM": codecs.BOM_UTF8 + text.encode(),
            "CRLF": text.replace("\n", "\r\n").encode(),
            "CR": text.replace("\n", "\r").encode(),
            "upper case": text.upper().encode(),
            "Latin-1": text.encode("latin-1"),
            "tabs, no last line end": text.replace(" ", "\t").rstrip().encode(),
        }.items():
            with self.subTest(label):
                self.module(hero=saved)
                self.has(self.hit("-c mod attacker=hero move=attack defender=hero"), health_after=70)
                self.assertIn("hero.txt:1)", self.call("explain -n -c mod defender=hero damage=1").out)

    def test_utf16_is_refused(self):
        self.module(hero=HERO.encode("utf-16"))
        self.refuses("-n -c mod attacker=hero", "hero.txt", "UTF-16")

    def test_numbers(self):
        for line, dealt in {"defense all .5": 0, "defense all 50%": 10, "defense all 0.5#x": 10,
                            "defense all +1.5x": 30, "defense all 0x10": 0, "defense burn 0": 20,
                            "defense.damage.adjust normal 2.9": 22, "subtype biker": 40,
                            "defense all 2\ndefense.factor normal 3": 60}.items():
            with self.subTest(line):
                self.has(self.against(line), dealt=dealt)

    def test_flags_act_in_file_order(self):
        behind = "blocking=1 from=back"
        self.has(self.against("block_config active\nblockback 1", behind), block="blocked")
        self.has(self.against("blockback 1\nblock_config active", behind), block="failed")
        self.has(self.against("nodieblink 2\nfalldie 1\nhealth 5"), animation="death")
        self.has(self.against("falldie 1\nnodieblink 2\nhealth 5"), animation="fall")

    def test_scripts_are_skipped(self):
        for opener in ("@script", "ondeathscript @SCRIPT"):
            self.has(self.against(opener + "\nhealth 5\n} @End_Script health 6\nmp 3"),
                     health_after=80, mana_after=3)
        self.module(foe="health 5\n@script\nhealth 6\n")
        self.refuses("-n -c mod defender=foe damage=1", "foe.txt:2", "@end_script")

    def test_box_fields_last_until_the_next_animation(self):
        frames = "guardcost 9\ndropv 5 4\nattack 0\nframe a\nattack 1 1 1 1 8 1\nframe a\nguardcost 1\n"
        self.has(self.strike(frames), dealt=8, knockback=4, knockback_y=5)
        self.has(self.strike(frames, "blocking=1 defender.guardpoints=20"), guard_after=11)
        self.has(self.strike(frames + "anim attack\nattack 1 1 1 1 3\nframe a\n",
                             "blocking=1 defender.guardpoints=20"), guard_after=20, incoming=3)

    def test_kinds_of_box(self):
        self.has(self.strike("dropv 9 9\nblast 1 1 1 1 8\nframe a", settings="dropv 2 1 0.5"),
                 knockback=2.083, knockback_y=2, knockback_z=0.5)
        self.has(self.strike("blast 1 1 1 1 8 1\nframe a", "blocking=1"), block="failed")
        self.has(self.strike("freeze 1 1 1 1 8 3\nframe a"), frozen_after=1, knocked_down=0)
        self.has(self.strike("steal 1 1 1 1 8\nframe a", "attacker.health=10"),
                 attacker_health_after=18)
        self.has(self.strike("collision.index 1\nattack 1 1 1 1 4\nframe a\n"), dealt=4)

    def test_dotted_types_are_indexes(self):
        for word, name in {"1": "normal2", "5": "burn", "9": "normal5", "33": "normal11",
                           "shock": "shock", "normal2": "normal"}.items():
            frames = f"attack.size.x 1\nattack.damage.force 4\nattack.damage.type {word}\nframe a"
            row = self.strike(frames, f"'defender.defense_lines={name} 3'", "maxattacktypes 11")
            self.has(row, dealt=12)

    def test_cells_overrule_the_move(self):
        self.module(hero=HERO)
        self.has(self.hit("-c mod attacker=Hero damage=3 move=attack1 frame=4"), dealt=3,
                 knocked_down=1)
        self.has(self.hit("-c mod attacker=Hero"), dealt=7)

    def test_bad_moves_and_types(self):
        self.module(hero=HERO)
        self.refuses("-n -c mod attacker=Hero move=atack1", 'did you mean "attack1"')
        self.refuses("-n -c mod attacker=Hero move=attack1 frame=3", "no attack box")
        self.refuses("-n -c mod attacker=zombie move=attack1", "a model")
        self.refuses("-n -c mod attacker=Heron", "unknown combatant")
        self.refuses("-n -c mod damage=1 damage_type=normal11", "maxattacktypes")

    def test_the_name_line_wins_and_a_missing_file_troubles_only_its_rows(self):
        self.module("know ghost data/none.txt", listed=HERO + "name Other\n")
        self.has(self.hit("--strict -c mod attacker=Hero"), dealt=7)
        self.refuses("-n -c mod attacker=listed", "unknown combatant")
        self.refuses("-n -c mod attacker=ghost", "models.txt:1", "missing")

    def test_subclass(self):
        self.module(heir="health 1\nsubclass Hero\noffense all 2\n", hero=HERO,
                    hen="subclass egg\n", egg="subclass hen\n", stray="subclass nobody\n")
        self.has(self.hit("-c mod attacker=heir move=attack1 defender=heir"), health_after=86)
        # The two share one table, so the heir's offense is the hero's too.
        self.has(self.hit("-c mod attacker=Hero"), dealt=14)
        self.refuses("-n -c mod attacker=hen", "cycle", "hen.txt:1")
        self.refuses("-n -c mod attacker=stray", "no such model")

    def test_paths_match_in_any_case_and_stay_inside(self):
        outside = self.write("secret.txt", "health 9\n")
        self.module(f"load a DATA\\Chars\\HERO.TXT\nload up data/../../secret.txt\n"
                    f"load absolute {outside}\nload link data/link.txt")
        self.write("mod/data/chars/hero.txt", HERO)
        os.symlink(outside, self.folder / "mod/data/link.txt")
        self.has(self.hit("-c mod/data/models.txt attacker=Hero"), dealt=7)
        for name in ("up", "absolute", "link"):
            self.refuses(f"-n -c mod damage=1 defender={name}", "outside the module")

    def test_models_txt_is_told_by_its_content(self):
        piped = "BlockRatio 1\nload a data/a.txt\n"
        command = "-n -c /dev/stdin damage=20 blocking=1"
        self.assertEqual(self.column("dealt", command, stdin=piped), ["5"])
        self.refuses(command + " defender=a", "pipe", stdin=piped)
        for other in ("load the notes.txt\n", HERO + "dropv 1 2\n"):
            self.refuses(command, "not a config file", stdin=other)
        self.write("pack/DATA/Models.TXT", piped)
        self.has(self.hit("-c pack damage=20 blocking=1"), dealt=5)

    def test_only_near_misses_are_unknown_settings(self):
        self.module("maxattacks 12\nnodropen 1\nblockration 1", hero=HERO)
        self.warns("rules -c mod", "models.txt:3", 'did you mean "blockratio"')
        self.assertEqual(self.call("rules -c mod").err.count("warning"), 1)

    def test_warnings_come_once_for_the_models_in_use(self):
        self.module(boss="type enemy\nhealth 1\nthold 5\n@cmd x\n", hero=HERO)
        self.call("-n --strict -c mod attacker=Hero defender=Hero")
        messages = self.call("-n -c mod damage=1,2,3 defender=boss").err
        for fragment in ("scripts", "health 1", "thold"):
            self.assertEqual(messages.count(fragment), 1, fragment)
        messages = self.call("-n -s openbor@docs -c mod damage=1 defender=boss defender.health=9").err
        self.assertEqual(messages.count("warning"), 1)

    def test_a_roster_keeps_the_moves_of_its_base(self):
        self.module(hero=HERO)
        self.write("roster.csv", "name,base,offense_factor\nchampion,Hero,3\n")
        self.has(self.hit("-c mod -r roster.csv attacker=champion move=attack1"), dealt=21)

    def test_a_later_module_replaces_a_model_whole(self):
        self.module(hero=HERO)
        self.module(folder="patch", hero=HERO.replace("anim attack", "anim attack2"))
        self.assertEqual(set(self.column("move", "list moves -c mod -c patch")), {"attack2"})

    def test_list_moves(self):
        self.assertIn("bow", self.column("move", "list moves"))
        self.module(hero=HERO)
        sheet = self.call("list moves -c mod").out
        self.assertEqual(
            [(row["frame"], row["damage_type"], row["guard_cost"], row["dealt"])
             for row in self.rows("run -c mod", stdin=sheet)],
            [("1", "normal", "5", "7"), ("4", "normal2", "5", "11")])


class OverTime(ModuleCase):
    def test_guard_recovery(self):
        sheet = "time,action,blocking 0,hit,1 4,wait, 4,release, 8,wait, 1e9,wait,"
        options = "damage=1 guard_cost=50 defender.guardpoints=60 defender.guardrate=5"
        self.assertEqual(self.fight(GAME + options, sheet, "guard_after"),
                         ["10", "18", "18", "38", "60"])
        self.assertEqual(self.fight("-s openbor " + options, sheet, "guard_after"),
                         ["10", "15", "15", "25", "60"])

    def test_recovery_is_at_the_full_rate_while_in_pain(self):
        self.module(foe="type player\nhealth 99\nguardpoints 90\nguardrate 10\n" + anim("pain", 250)
                    + anim("block", 10))
        self.assertEqual(
            self.fight("-c mod defender=foe damage=1 penetrate=1 blocking=1 defender.guard=10",
                       "time,action 0,hit 4,wait", "guard_after"), ["10", "40"])

    def guarding(self, header, sheet):
        self.module(foe=f"health 100\n{header}\n" + POSES)
        return self.fight("-c mod defender=foe damage=5", "time,action " + sheet, "animation")

    def test_a_block_runs_its_course(self):
        sheet = "0,guard 0.19,wait 0.2,wait 0.69,wait 0.7,wait 1.09,wait 1.1,hit"
        for header in ("type player", "type enemy\nholdblock 2"):
            self.assertEqual(self.guarding(header, sheet), ["blockstart"] * 2 + ["block"] * 2
                             + ["blockrelease"] * 2 + ["pain"])

    def test_hold_flags(self):
        sheet = "0,guard 9,hit 9.3,wait 20,wait 21,release 21.4,wait"
        self.assertEqual(self.guarding("type player\nholdblock 1", sheet),
                         ["blockstart", "blockpain", "blockrelease", "idle", "idle", "idle"])
        self.assertEqual(self.guarding("type player\nholdblock 2", sheet),
                         ["blockstart", "blockpain", "block", "block", "blockrelease", "idle"])

    def test_a_hit_in_blockrelease_traps_the_defender(self):
        self.assertEqual(
            self.guarding("type player\nblockpain 50", "0,guard 1,hit 1.4,wait 1.8,wait 1.9,wait"),
            ["blockstart", "block", "block", "blockrelease", "idle"])

    def test_a_disabled_guard_cannot_be_raised(self):
        rows = self.warns(f"fight {GAME} damage=5 defender.block_config=disabled", "cannot raise",
                          stdin="action\nguard\nhit\n")
        self.has(rows[1], block="none", dealt=5)

    def test_the_guard_returns_after_pain(self):
        self.module(foe="type player\nhealth 100\n" + POSES)
        sheet = "time,penetrate 0,1 0.59,0 1.19,0"
        self.assertEqual(self.fight("-c mod defender=foe damage=5 blocking=1", sheet, "dealt"),
                         ["5", "5", "0"])
        self.assertEqual(self.fight(GAME + "damage=5 blocking=1", sheet, "dealt"), ["5", "0", "0"])

    def test_knockdown_count(self):
        self.assertEqual(
            self.fight(GAME + "damage=1 knockdown_power=1 defender.knockdowncount=2",
                       "time 0 1 2.001 3 4", "knockdown_count_after", "knocked_down"),
            ["1 0", "0 0", "1 0", "0 0", "2 1"])

    def test_a_move_of_several_hits(self):
        self.module(hero=HERO)
        options = "-c mod attacker=Hero move=attack1" + TARGET
        self.assertEqual(self.fight(options, "time,action 0,hit 1,wait", "time", "action", "dealt"),
                         ["0 hit 7", "0.3 pulse 11", "1 wait 0"])
        # Five moves deal 90; the second hit of the sixth kills.
        self.has(self.rows("ttk -n defender.nodrop=1 " + options)[0], hits_to_kill=6, time_to_kill=5.3)

    def test_ice_melts(self):
        self.assertEqual(
            self.fight(GAME + "damage=1 freeze=1 freeze_seconds=2", "time,action 0,hit 1,wait 3,wait",
                       "effects"), ["frozen", "frozen", ""])

    def test_mp_regenerates(self):
        options = ("damage=40 blocking=1 rule.blockratio=1 rule.mpblock=1 defender.max_mana=12 "
                   "defender.mana_regeneration=1.5")
        self.assertEqual(self.fight(GAME + options, "time,action 0,hit 3,wait 99,wait", "mana_after"),
                         ["2", "6", "12"])

    def test_a_deleted_defender_stays_out(self):
        self.assertEqual(self.fight(GAME + "damage=1 knockdown_power=1 defender.anims=idle",
                                    "time 0 1", "result", "animation"),
                         ["landed removed", "cancelled removed"])


class Joints(ModuleCase):
    CHIP = " attacker=zombie damage=10 blocking=1 rule.blockratio=1 "

    def test_the_amounts_add_up(self):
        row = TARGET + "damage=20 attacker.offense_factor=2 defender.defense_factor=0.5 rule.blockratio=1"
        self.has(self.hit(GAME + row), incoming=40, blocked=0, mitigated=20, dealt=20)
        self.has(self.hit(GAME + row + " blocking=1"), blocked=35, mitigated=0, dealt=5)
        self.has(self.hit("-s openbor blocking=1" + row), blocked=15, mitigated=20, dealt=5)

    def test_a_lent_block_comes_before_armor(self):
        # A chip of 2 against 10 armor: 2 x (1 - (10 - 2 / 2) / 25).
        self.has(self.hit("-s vanilla --stage block=openbor defender.armor=10" + self.CHIP),
                 block="blocked", blocked=8, dealt=1.28)

    def test_a_lent_block_comes_before_dragonminez_defense(self):
        # A chip of 25 meets the flat, percent and adaptive parts of a defense of 10.
        dealt = (25 - 10) * (1 - 10 / (79200 + 10)) * (1 - (0.35 + 0.35 / 13 * (1 - 25 / 10)))
        row = self.hit("-s dragonminez --stage block=openbor attacker=zombie damage=100 blocking=1 "
                       "rule.blockratio=1 defender.defense=10" + TARGET)
        self.has(row, block="blocked", blocked=75, dealt=dealt)

    def test_a_lent_block_keeps_its_edition(self):
        row = "-s vanilla defender.health=2" + self.CHIP + "--stage block=openbor"
        self.has(self.hit(row), blocked=8, dead=1)
        self.has(self.hit(row + "@4.0"), block="blocked", blocked=0, dealt=10)
        self.has(self.hit(row + " rule.nochipdeath=1"), health_after=1)
        self.has(self.hit(row + "@4.0 defender.guardpoints=9 defender.guard=0"), block="broken",
                 dealt=0, guard_after=9)

    def test_lent_dodge_and_defense(self):
        row = "-s vanilla attacker=zombie damage=9 --stage "
        self.has(self.hit(row + "dodge=openbor defender.invincible=1"), result="cancelled", dealt=0)
        self.has(self.hit(row + "mitigate=openbor defender.defense_factor=0.5"), mitigated=5, dealt=4)

    def test_borrowed_stages(self):
        self.has(self.hit(GAME + "--stage block=none" + self.CHIP), block="none", dealt=10)
        self.has(self.hit(GAME + "--stage block=vanilla" + self.CHIP), block="blocked", dealt=0)
        # 10 x (1 - (10 - 10 / 2) / 25).
        self.has(self.hit(GAME + "--stage mitigate=vanilla attacker=zombie damage=10 defender.armor=10"),
                 dealt=8)

    def test_a_body_of_parts(self):
        row = "-s openbor,locational-health position=left_arm"
        whole = float(self.hit(row + " damage=0")["part_health_after"])
        self.has(self.hit(row + self.CHIP), dealt=2, part_health_after=whole - 2)
        self.has(self.hit(row + " damage=999 no_kill=1"),
                 dead=0)

    def test_diff_shows_each_departure(self):
        changes = {(row["id"], row["outcome"]): (row["old"], row["new"])
                   for row in self.rows("diff openbor@docs openbor@4.0", status=1)}
        for key, change in {
            ("fractional offense", "dealt"): ("30", "20"),
            ("chip under defense", "dealt"): ("5", "10"),
            ("hit below thold", "block"): ("blocked", "failed"),
            ("hit above thold", "block"): ("failed", "blocked"),
            ("idle enemy", "block"): ("blocked", "none"),
            ("idle enemy", "anticipate_chance"): ("0", "1"),
            ("active enemy", "anticipate_chance"): ("0.2", "0.5"),
            ("guard overdrawn", "block"): ("broken", "blocked"),
            ("chip by both ratios", "dealt"): ("5", "10"),
            ("chip that only MP pays", "mana_cost"): ("0", "10"),
            ("lethal chip", "dealt"): ("10", "20"),
            ("hit in blockstart", "animation"): ("block", "blockstart"),
        }.items():
            self.assertEqual(changes.get(key), change, key)

    def test_diff_names_the_setting_or_the_move(self):
        self.module(hero=HERO)
        for setting in ("blockratio 1", "mpblock 1", "nochipdeath 1", "dropv 1 1 1"):
            self.module(setting, "new", hero=HERO)
            causes = {row["cause"] for row in self.rows("diff mod new", status=1)}
            self.assertEqual(causes, {setting.split()[0]})
        self.module("dropv 3.0 1.20", "new", hero=HERO.upper())
        self.call("diff mod new")
        self.module("", "new", hero=HERO.replace("9 11 1", "9 12 1"))
        self.assertEqual({row["cause"] for row in self.rows("diff mod new", status=1)},
                         {"move/Hero/attack1"})


class Gaps(ModuleCase):
    def test_an_empty_model_file_is_reported(self):
        self.module(hero=HERO, foe="# nothing yet\n")
        self.refuses("-n -c mod attacker=Hero defender=foe", "foe.txt", "is empty")

    def test_only_a_nameless_attacker_has_100_health(self):
        sheet = "attacker,attacker.health,damage,steal\n,95,10,1\ndummy,,10,1\nDummy,,10,1\n"
        self.assertEqual(self.column("attacker_health_after", "--all " + GAME, stdin=sheet),
                         ["100", "20", "20"])

    def test_a_change_to_what_is_not_modelled_does_not_pass(self):
        shutil.copytree(TESTDATA / "brawler", self.folder / "old")
        for name, line, key in (
                ("chars/rosa.txt", "edelay 0 2", "unmodelled/Rosa"),
                ("chars/rosa.txt", "smartbomb 100 1", "unmodelled/Rosa"),
                ("models.txt", "autoland 2", "unmodelled/models.txt"),
                ("levels.txt", "typemp 1", "unmodelled/levels.txt"),
                ("levels/docks.txt", "gravity 20", "unmodelled/levels/docks"),
                ("levels/docks.txt", "spawnscript data/buff.c", "scripts/levels/docks"),
                ("levels/docks.txt", "@script\nbuff();\n@end_script", "scripts/levels/docks"),
                ("scripts/update.c", "void main() {}", "scripts/update.c"),
                ("levels/docks.txt", "music data/boss.ogg", None)):
            with self.subTest(line):
                shutil.rmtree(self.folder / "new", ignore_errors=True)
                shutil.copytree(self.folder / "old", self.folder / "new")
                path = self.folder / "new/data" / name
                self.write(path, f"{line}\n{path.read_text() if path.exists() else ''}")
                self.assertEqual([row["cause"] for row in
                                  self.rows("diff old new", status=1 if key else 0)],
                                 [key] if key else [])
                self.assertEqual("edelay" in self.call("rules -c new").err, "edelay" in line)

    def test_a_changed_script_does_not_pass(self):
        self.module(hero=HERO + "@script\nhurt(1);\n@end_script\n")
        self.module("", "spaced", hero=HERO + "@script\n\n  hurt( 1 );\n@end_script\n")
        self.module("", "new", hero=HERO + "@script\nhurt(2);\n@end_script\n")
        self.call("diff mod spaced")
        self.assertIn("scripts/Hero", self.call("diff mod new", status=1).out)

    def test_a_changed_limit_for_one_type_is_probed(self):
        self.module(hero=HERO)
        self.module("", "new", hero=HERO + "defense.damage.max burn 30\n")
        changes = {(row["outcome"], row["old"], row["new"])
                   for row in self.rows("diff mod new", status=1)}
        self.assertIn(("dealt", "5000", "30"), changes)
