"""OpenBOR: levels, throws, projectiles, falls and what a module's author is told."""

from harness import TESTDATA, parse
from test_openbor import ModuleCase, anim

BODY = "bbox 1 1 9 9\n"
FOE = ("type enemy\nhealth 100\n" + anim("idle", 10) + anim("pain", 10) + anim("block", 50)
       + anim("fall", 30) + anim("rise", 40))
HERO = "type player\nhealth 100\n"
FELLING = "anim attack1\ndelay 1\nattack 1 1 9 9 10 1\nframe a\n"


def box(force, name="idle", header="type none\n"):
    return f"{header}anim {name}\ndelay 5\nattack 1 1 9 9 {force}\nframe a\n"


class MoveCase(ModuleCase):
    def duo(self, hero, foe=FOE, **others):
        self.module(hero=HERO + hero, foe=foe, **others)
        return "-c mod attacker=hero defender=foe "

    def log(self, options, *names):
        """The rows of one move, played out."""
        rows = self.fight(options, "time,action 0,hit 60,wait", *names)
        return rows[:-1]


class Cases(ModuleCase):
    def case(self, name):
        return f"-c {TESTDATA / 'openbor-cases' / name} attacker=hero "

    def test_no_block_anim(self):
        self.has(self.hit(self.case("no-block-anim") + "defender=foe blocking=1"),
                 dealt=10, block="none")

    def test_level_health(self):
        (row,) = self.rows("ttk -n " + self.case("level-health") + "defender=foe@level1")
        self.has(row, hits_to_kill=3)

    def test_throw(self):
        self.has(self.hit(self.case("throw") + "move=throw defender=foe"), dealt=30)

    def test_projectile(self):
        self.has(self.hit(self.case("projectile") + "move=attack1 defender=foe"), dealt=12)


class Levels(MoveCase):
    def levels(self, folder="mod", **files):
        self.module(folder=folder, hero=HERO + FELLING, foe=FOE)
        paths = [f"data/{name.replace('__', '/')}.txt" for name in files]
        self.write(f"{folder}/data/levels.txt", "".join(f"file {path}\n" for path in paths * 2))
        for path, text in zip(paths, files.values()):
            if text is not None:
                self.write(f"{folder}/{path}", text)

    def spawns(self):
        return {row["name"]: row for row in self.rows("list combatants -c mod")
                if "@" in row["name"]}

    def test_each_further_health_is_numbered(self):
        self.levels(one="spawn FOE\nalias Ann\nhealth 30\n2phealth 99\nat 0\nhealth 7\n"
                    "spawn foe\nat 1\nspawn foe\nhealth 30\nat 2\nspawn foe\nhealth 45\nat 3\n"
                    "spawn nobody\nhealth 5\nat 4\n")
        spawns = self.spawns()
        self.assertEqual(list(spawns), ["foe@one", "foe@one_2"])
        self.has(spawns["foe@one"], max_health=30, alias="Ann", notes="mod/data/one.txt:1",
                 model_type="enemy", kind="mob")
        self.has(spawns["foe@one_2"], max_health=45, alias="")

    def test_a_shared_name_takes_its_folder(self):
        spawn = "spawn foe\nhealth 30\nat 0\n"
        self.levels(easy__one=spawn, hard__one=spawn, hard__two=spawn)
        self.assertEqual(list(self.spawns()), ["foe@easy/one", "foe@hard/one", "foe@two"])

    def test_notes(self):
        self.levels(one="spawn foe\nhealth 30\nat 0\n", gone=None)
        done = self.call("-n --strict -c mod attacker=hero defender=foe")
        self.has(parse(done.out)[0], health_after=90)
        for fragment in ("data/gone.txt", "foe@one"):
            self.assertEqual(done.err.count(fragment), 1, done.err)

    def test_diff_sees_an_edited_level(self):
        self.levels(one="spawn foe\nhealth 30\nat 0\n")
        self.levels("moved", one="\nspawn foe\nhealth 30\nat 50\n")
        self.levels("new", one="spawn foe\nhealth 31\nat 0\n")
        self.call("diff mod moved")
        self.assertIn("foe@one.max_health", self.call("diff mod new", status=1).out)


class Throws(MoveCase):
    def test_it_goes_through_offense_and_defense_but_no_block(self):
        row = self.duo(anim("throw", 10)) + "move=throw "
        self.has(self.hit(row + "blocking=1 defender.nodrop=1"), dealt=21, block="none",
                 knocked_down=1, knockback=2.5, knockback_y=4)
        self.has(self.hit(row + "attacker.offense_factor=2 'defender.defense_lines=land 0.5'"),
                 dealt=21, incoming=42)
        self.has(self.hit(row + "'defender.defense_lines=normal 0' attacker.throwdamage=9"),
                 dealt=9)

    def test_a_defender_that_cannot_be_grabbed(self):
        self.warns("-n move=throw " + self.duo(anim("throw", 10), FOE + "cantgrab 1\n"), "resists")

    def test_it_is_listed_and_compared(self):
        self.duo(anim("throw", 10))
        self.module(folder="new", hero=HERO + "throwdamage 22\n" + anim("throw", 10), foe=FOE)
        sheet = self.call("list moves -c mod").out
        self.assertEqual(self.column("dealt", "--strict -c mod defender=foe", stdin=sheet), ["21"])
        changes = {(row["old"], row["new"]) for row in self.rows("diff mod new", status=1)
                   if row["outcome"] == "dealt"}
        self.assertEqual(changes, {("21", "22")})


class Projectiles(MoveCase):
    MODELS = {"dart": box(3), "axe": box(5), "shuriken": box(7), "mine": box(11, "attack1")}

    def test_which_model_is_launched(self):
        for lines, name, dealt in (
            ("fireb dart\nanim attack1\nshootframe 0", "attack1", 3),
            ("knife dart\nanim attack1\ncustknife axe\nthrowframe 0", "attack1", 5),
            ("knife dart\nstar shuriken\nanim attack1\nthrowframe 0", "attack1", 3),
            ("knife dart\nstar shuriken\nanim jumpattack\nthrowframe 0", "jumpattack", 7),
            ("knife dart\nanim attack1\ncuststar shuriken\npshotframe this", "attack1", 7),
            ("knife dart\nplaybomb mine\nanim attack1\ntossframe 0", "attack1", 11),
        ):
            with self.subTest(lines):
                row = self.duo(lines + "\nframe a\n", **self.MODELS)
                self.has(self.hit(row + "move=" + name), dealt=dealt)

    def test_whose_offense_counts(self):
        hero = "offense all 2\nknife dart\nanim attack1\nthrowframe 0\nframe a\n"
        dart = box(3, header="offense all 5\n")
        self.has(self.hit(self.duo(hero, dart=dart)), dealt=15)
        self.has(self.hit(self.duo(hero + "projectile_offense parent\n", dart=dart)), dealt=6)

    def test_every_shot_hits(self):
        hero = "knife dart\nanim attack1\ndelay 10\nthrowframe 0\nshootframe 1\nframe a\nframe a\n"
        self.assertEqual(self.log(self.duo(hero, dart=box(3)), "time", "dealt"), ["0 3", "0.205 3"])

    def test_a_missing_one_is_named(self):
        row = self.duo("knife gone\nanim attack1\nthrowframe 0\nframe a\n")
        self.refuses("-n move=attack1 " + row, "gone")
        self.warns("-n " + self.duo("knife gone\n" + FELLING + "throwframe 0\n"), "gone")

    def test_diff_sees_the_shooter_change(self):
        hero = "knife dart\nanim attack1\nthrowframe 0\nframe a\n"
        self.duo(hero, dart=box(3))
        self.module(folder="new", hero=HERO + hero, foe=FOE, dart=box(4))
        self.assertIn("move/hero/attack1",
                      {row["cause"] for row in self.rows("diff mod new", status=1)})


class Falls(MoveCase):
    # A launch of 3 is down after 122 ticks, and its bounce after 33 more. From the next even
    # tick, 156, it lies for 200, rises for 80 and stands 2 later: 438 ticks, or 2.19 s.
    def second_hit_at(self, hero=FELLING, foe=FOE, more=""):
        (row,) = self.rows("ttk -n defender.max_health=20 " + self.duo(hero, foe) + more)
        self.has(row, hits_to_kill=2)
        return float(row["time_to_kill"])

    def test_ttk_waits_for_the_rise(self):
        self.assertEqual(self.second_hit_at(), 2.19)
        self.assertEqual(self.second_hit_at(more="interval=1"), 3)

    def test_a_fallen_enemy_does_not_strike_back(self):
        duel = "duel -n defender.max_health=30 " + self.duo(FELLING, FOE + box(6, "attack1", ""))
        self.has(self.rows(duel)[0], winner="attacker", winner_health=100, duel_time=2 * 2.19)

    def test_what_changes_the_wait(self):
        self.assertEqual(self.second_hit_at(foe=FOE + "risetime 100\n"), 1.69)
        self.assertEqual(self.second_hit_at(foe=FOE + "riseinv 0.5\n"), 2.69)
        self.assertEqual(self.second_hit_at(foe=FOE + "bounce 0\n"), 2.03)
        self.assertEqual(self.second_hit_at(FELLING.replace("frame", "staydown 40\nframe")), 2.39)
        self.assertEqual(self.second_hit_at(FELLING.replace("10 1", "10 1 0 0 20")), 2.29)

    def test_a_player_lies_only_if_it_has_a_riseattack(self):
        player = FOE.replace("enemy", "player")
        self.assertEqual(self.second_hit_at(foe=player), 1.2)
        self.assertEqual(self.second_hit_at(foe=player + anim("riseattack", 5)), 1.69)

    def test_explain_says_why_a_swing_is_cancelled(self):
        sheet = "time\n0\n0.1\n0.5\n1.5\n2\n"
        done = self.call("explain --fight " + self.duo(FELLING), stdin=sheet)
        for reason in ("too soon", "is falling", "lying on the floor", "is rising"):
            self.assertIn(reason, done.out)

    def test_juggling_and_hits_on_the_floor(self):
        foe = "type enemy\nhealth 100\njugglepoints 5\n" + "".join(
            f"anim {name}\n{BODY}frame a\n" for name in ("idle", "pain", "fall"))
        juggle = self.duo(FELLING.replace("frame", "jugglecost 3\nframe"), foe)
        self.assertEqual(self.fight(juggle, "time 0 0.3 0.6", "result"),
                         ["landed", "landed", "cancelled"])
        for otg, results in ((0, ["landed", "cancelled"]), (1, ["landed", "landed"])):
            stomp = self.duo(FELLING.replace("frame", f"otg {otg}\nframe"), foe)
            self.assertEqual(self.fight(stomp, "time 0 1.2", "result"), results)

    def test_damage_on_landing_has_a_row(self):
        hero = "offense all 2\n" + FELLING.replace("frame", "damageonlanding 8\nframe")
        self.assertEqual(self.log(self.duo(hero), "time", "event", "dealt"),
                         ["0  20", "0.61 landing 16"])


class Chains(MoveCase):
    FOLLOW = "anim follow1\ndelay 30\nframe a\nattack 1 1 9 9 4\nframe a\n"

    def test_follow_conditions(self):
        for condition, row, follows in (
            (1, "blocking=1", True), (2, "", True), (2, "defender.hostile=npc", False),
            (3, "", True), (3, "blocking=1", False), (4, "", True),
            (4, "defender.antigrab=1", False), (5, "", False), (5, "blocking=1", True),
        ):
            with self.subTest(condition=condition, row=row):
                hero = box(9, "attack1", "") + f"followanim 1\nfollowcond {condition}\n"
                times = self.log(self.duo(hero + self.FOLLOW) + row, "time")
                self.assertEqual(times, ["0", "0.3"] if follows else ["0"])

    def test_fastattack_bars_a_twentieth_of_a_second(self):
        row = self.duo(box(1, "attack1", "").replace("frame", "fastattack 1\nframe")) + "frame=0"
        self.assertEqual(self.fight(row, "time 0 0.05 0.055", "result"),
                         ["landed", "cancelled", "landed"])

    def test_counter_conditions(self):
        for counter, row, animation, dealt in (
            ("1 0", "defender.health=11", "follow2", 0), ("1 0", "defender.health=10", "fall", 10),
            ("1 1", "", "follow2", 10), ("4 1", "defender.health=4", "follow2", 3),
            ("3 0", "", "fall", 10), ("3 0", "from=back", "follow2", 0),
        ):
            with self.subTest(counter=counter, row=row):
                foe = (FOE + anim("follow2", 9) + anim("idle", 9)
                       + f"followanim 2\ncounterrange 0 0 {counter}\n")
                self.has(self.hit(self.duo(FELLING, foe) + row), animation=animation, dealt=dealt)

    def test_an_endless_chain_is_cut_short(self):
        hero = box(0, "attack1", "") + "followanim 1\n" + self.FOLLOW + "followanim 1\n"
        self.warns("fight " + self.duo(hero) + "blocking=1", "cut short",
                   stdin="time,action\n0,hit\n1e9,wait\n")

    def test_a_landing_cuts_a_jumping_move(self):
        hero = ("anim attack1\njumpframe 0 3 0\nlandframe 2\ndelay 5\nattack 1 1 9 9 4\nframe a\n"
                "attack 0\ndelay -1\nframe a\ndelay 5\nattack 1 1 9 9 6\nframe a\n")
        self.assertEqual(self.log(self.duo(hero), "time", "dealt"), ["0 4", "0.61 6"])

    def test_recursive_damage(self):
        def hero(mode):
            lines = "".join(f"attack.damage.recursive.{line}\n" for line in
                            (f"mode {mode}", "force 6", "rate 50", "time 120"))
            return box(1, "attack1", "").replace("frame", lines + "frame")
        start = "defender.health=15 defender.max_mana=10 defender.mana_regeneration=0"
        for mode, after in (("hp", ["14 10", "8 10", "2 10", "0 10"]),
                            ("3", ["14 10", "8 4", "2 0", "1 0"])):
            self.assertEqual(self.log(self.duo(hero(mode)) + start, "health_after", "mana_after"),
                             after)

    def test_a_hit_on_the_attacker_ends_its_move(self):
        hero = anim("pain", 100) + box(9, "attack1", "") + "followanim 1\n" + self.FOLLOW
        self.duo(hero, FOE + box(2, "attack1", ""))
        sheet = "time,action,attacker,defender 0,hit,hero,foe 0.1,hit,foe,hero 1,wait,,foe"
        self.assertEqual(self.fight("-c mod", sheet, "health_after")[-1], "91")


class Messages(MoveCase):
    SCRIPTED = ("animationscript data/lib.c\n" + box(1, "attack1", "")
                + box(2, "attack2", "") + "@cmd dash 1\n")

    def test_only_a_move_that_is_used_draws_the_script_warning(self):
        row = self.duo(self.SCRIPTED)
        self.assertEqual(self.column("has_script", "list moves -c mod"), ["0", "1"])
        self.assertEqual(self.call("-n --strict move=attack1 " + row).err, "")
        self.warns("-n move=attack2 " + row, "scripts", "attack2")
        self.warns("-n " + self.duo(FELLING, FOE + "takedamagescript data/a.c\n"), "scripts")

    def test_rules_sums_up_in_one_note_each(self):
        self.module("know one data/1.txt\nknow two data/2.txt", a=self.SCRIPTED, b=self.SCRIPTED)
        missing, scripts = self.call("rules --strict -c mod").err.splitlines()
        self.assertIn("one, two", missing)
        self.assertIn("a, b", scripts)

    def test_diff_sees_a_change_in_an_included_script(self):
        for folder, text in (("mod", "f(1);"), ("spaced", "f( 1 );\n"), ("new", "f(2);")):
            self.module(folder=folder, hero=HERO + self.SCRIPTED)
            self.write(f"{folder}/data/lib.c", '#include "data/more.h"\n')
            self.write(f"{folder}/data/more.h", '#import "data/lib.c"\n' + text)
        self.call("diff mod spaced")
        self.assertIn("scripts/hero", self.call("diff mod new", status=1).out)

    def test_a_usual_move(self):
        row = self.duo(box(1, "attack1", "") + box(2, "attack2", "")) + "attacker.move=attack2 "
        self.has(self.hit(row), dealt=2)
        self.has(self.hit(row + "move=attack1"), dealt=1)

    def test_a_model_with_no_attack1(self):
        self.has(self.hit(self.duo(box(1, "fall", "") + box(2, "special", ""))), dealt=2)
        self.has(self.hit("--strict -c mod attacker=foe defender=hero"), result="cancelled")
