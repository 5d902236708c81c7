"""Sheets as people save them, the output formats, and the limits."""

import json
import os
import pty
import random
import subprocess

from harness import HITCALC, Case

CLEAN = "attacker,damage_type,position,damage\nzombie,mob_attack,left_arm,2.5\nskeleton,arrow,chest,1\n"


class SavedForms(Case):
    def test_these_give_the_clean_file_s_output(self):
        semicolons = CLEAN.replace(",", ";")
        forms = {
            "bom": "\ufeff" + CLEAN,
            "bom and quotes": '\ufeff"attacker"' + CLEAN[8:],
            "crlf": CLEAN.replace("\n", "\r\n"),
            "cr": CLEAN.replace("\n", "\r"),
            "mixed": CLEAN.replace("\n", "\r", 1).replace("5\n", "5\r\n"),
            "no last line end": CLEAN[:-1],
            "semicolons": semicolons,
            "tabs": CLEAN.replace(",", "\t"),
            "bars": CLEAN.replace(",", "|"),
            "sep": "sep=;\n" + semicolons,
            "quoted sep": '"sep=;"\r\n' + semicolons,
            "spaces": CLEAN.replace(",", " , "),
            "blank rows": "\n" + CLEAN.replace("\n", "\n\n,,,\n"),
            "nameless columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
            "title": "Damage,,,\nExported,2024-01-02\nID,17\n\n" + CLEAN,
            "quote in title": 'My 5" hits\n' + CLEAN,
            "comments": "# attacker,defender,damage,id,from\n" + CLEAN,
            "group row": "Attacker,,Defender,\n" + CLEAN,
            "repeated header": CLEAN.replace("skeleton", CLEAN.splitlines()[0] + "\nskeleton"),
            "decimal comma": semicolons.replace("2.5", "2,5"),
            "quoted decimal comma": CLEAN.replace("2.5", '"2,5"'),
        }
        expected = self.call("", stdin=CLEAN).out
        self.assertIn(",2.5,left_arm,landed,2.5,", expected)
        for name, sheet in forms.items():
            with self.subTest(name):
                self.assertEqual(self.call("--strict", stdin=sheet).out, expected)

    def test_names_as_words_and_short_rows(self):
        sheet = "Attacker,Damage Type,Hit-Position,DEFENDER ARMOR,damage\nZOMBIE,Minecraft:Mob Attack,Left Arm,10\n"
        self.has(self.rows("--strict", stdin=sheet)[0], part="left_arm", dealt=2.7)

    def test_a_data_frame_s_index_is_kept(self):
        self.assertEqual(self.column("", "", stdin=",damage,id\n0,1,a\n1,2,b\n"), ["0", "1"])

    def test_flags(self):
        for flag, block in {"TRUE": "blocked", "yes": "blocked", "1.0": "blocked", "x": "blocked", "WAHR": "blocked",
                            "FALSE": "none", "No": "none", "0.0": "none"}.items():
            self.has(self.hit(f"-s vanilla attacker=zombie blocking={flag}"), block=block)
        self.refuses("-n damage=1 blocking=2", "not a flag")

    def test_numbers(self):
        for cell, value in {"1.5E+1": 15, '"1,234.5"': 1234.5, '"1.234,5"': 1234.5, "1 234": 1234,
                            '"1\u00a0234,5"': 1234.5, "1.234": 1.234}.items():
            self.has(self.rows("", stdin=f"id,damage\na,{cell}\n")[0], incoming=value)
        self.has(self.rows("", stdin="damage,hit_y,hit_x\n1,0.6,\u22121\n")[0], part="right_arm")

    def test_percentages(self):
        self.has(self.hit("damage=4 damage_type=bashing defender.bashing_resistance=25%"), dealt=3)
        self.has(self.hit("damage=4 defender.damage_taken_from_mana_multiplier=25%"), dealt=3)
        self.refuses("-n damage=25%", "percentage")

    def test_other_cells_settle_the_decimal_mark(self):
        for later, value in (("2,5", "1.234"), ("2.5", "1234")):
            self.assertEqual(self.column("incoming", "", stdin=f'id,damage\na,"1,234"\nb,7\nc,"{later}"\n')[0], value)
        self.assertEqual(self.column("incoming", "--decimal comma", stdin="id;damage\na;1.234\n"), ["1234"])
        self.assertEqual(self.column("incoming", "--decimal point", stdin="id;damage\na;1.234\n"), ["1.234"])

    def test_decimal_comma_makes_no_thousands_down_a_pipe_or_in_a_roster(self):
        located = self.call("locate --decimal comma", stdin="id;damage\na;1,125\n").out
        self.has(self.rows("attack --decimal comma --strict", stdin=located)[0], incoming=1.125)
        self.write("r.csv", "name,armor\nk,1.125\n")
        self.refuses("rules -r r.csv --decimal comma", "ambiguous")

    def test_names_that_only_look_like_totals_or_headers(self):
        self.assertEqual(self.column("dealt", "", stdin="id,damage\nAverage knight,1\n"), ["1"])
        self.assertEqual(len(self.rows("", stdin="attacker,tested,notes\nzombie,a,b\nhusk,position,blocking\n")), 2)

    def test_encodings_and_delimiters_can_be_named(self):
        self.assertEqual(self.column("id", "--encoding UTF-16", stdin="id\tdamage\n\u00e9\t1\n".encode("utf-16")), ["\u00e9"])
        self.assertEqual(self.column("dealt", "-d :", stdin="id:damage\na:2\n"), ["2"])
        self.assertIn(b"caf\xe9,1,", self.call("", stdin=b"id,damage\ncaf\xe9,1\n").stdout)

    def test_sheets_with_byte_order_marks_can_be_joined(self):
        self.assertEqual(self.column("dealt", "--strict", stdin="\ufeffid,damage\na,2\n" * 2), ["2", "2"])

    def test_a_word_in_any_alphabet_shows_that_a_row_is_no_total(self):
        self.assertEqual(self.column("dealt", "", stdin="id,note,damage\nsum,\u00c9owyn,2\n"), ["2"])

    def test_rows_that_are_probably_not_what_they_seem(self):
        swallowed = 'id;damage;note\na;2;"big one\nb;3;ok\nc;4;blade 6"\nd;1;x\n'
        self.assertRegex(self.call("--strict", stdin=swallowed).err, "note: .*:2: .*whole rows")
        self.assertRegex(self.call("--strict", stdin="id,damage\na,2\nzombie Total,2\n").err, "note: .*:3: .*subtotal")
        self.assertEqual(self.call("-s vanilla", stdin='id,damage,note\na,2,"one, two\nthree"\n').err, "")
        self.write("r.csv", 'name,armor,note\na,2,"\nb,3,"\n')
        self.assertRegex(self.call("--strict -n damage=1 -r r.csv").err, "note: r.csv:2: .*whole rows")

    def test_notes_do_not_crowd_out_warnings(self):
        self.write("r.csv", "name,armor\n" + "".join(f"c{i} Total,1\n" for i in range(600)))
        self.refuses("--strict -n -r r.csv damage=1 defender.res=5", "no active system reads it")

    def test_a_header_alone_gives_a_header(self):
        self.assertRegex(self.call("", stdin="attacker,damage\n").out, r"\Aattacker,damage,part,.*effects\n\Z")

    def test_files_may_differ_in_their_columns(self):
        self.write("a.csv", "id,damage\na,1\n")
        self.write("b.csv", "Damage;note;case\n2;n;b\n")
        self.assertEqual([(row["id"], row["note"], row["dealt"]) for row in self.rows("a.csv b.csv")],
                         [("a", "", "1"), ("b", "n", "2")])

    def test_rosters_are_read_the_same_way(self):
        self.write("r.csv", "\ufeffMy roster;;\r\n\r\nName;Base;Max Health\r\nBig Foe;Dummy;30,5\r\n;;\r\n")
        self.has(self.hit("--strict -r r.csv defender=big_foe damage=1"), health_after=29.5)


class PlainLines(Case):
    """A blank at its end sends a line through libcsv, and its cells are written one by one."""

    ODD = ["", "1.5", "1,234", "1.234", "1,234,567", "1.000", "0,125", ",5", "5,", "1e1", "-0,5",
           "007", "x", "-", "a,b", "-a"]

    def sheet(self, dice, delimiter):
        def cell(usual):
            text = dice.choice(self.ODD) if dice.random() < 0.04 else usual
            return text.replace(",", ".") if delimiter == "," else text

        mark = dice.choice(",,.")
        lines = [delimiter.join(["id", "damage", "defender.armor", "blocking", "note"])]
        for number in range(12):
            cells = [f"r{number}", f"{dice.randrange(40)}{mark}5", str(dice.randrange(20)), "0", "n"]
            lines.append(delimiter.join(map(cell, cells)) if dice.random() < 0.95 else "")
        return lines

    def test_the_quick_way_writes_what_the_careful_way_does(self):
        dice = random.Random(3)
        for _ in range(150):
            lines = self.sheet(dice, dice.choice(";;\t,"))
            line_end = dice.choice(["\n", "\r\n", "\r"])
            command = "-s vanilla --keep-going " + dice.choice(["", "", "--decimal comma"])
            quick, careful = (
                self.call(command, stdin="".join(line + end for line in lines), status=None)
                for end in (line_end, " " + line_end))
            self.assertIn(",landed,", quick.out)
            self.assertEqual((quick.out, quick.err), (careful.out, careful.err), lines)


class Refusals(Case):
    def test_each_names_the_place_and_the_cure(self):
        cases = [
            ('id,damage\na,"1,234"\n', ':2: column "damage"', "--decimal"),
            ("id;damage\na;2,5\nb;1.234\n", ':3: column "damage"', "--decimal"),
            ('id,damage\na,1.234\nb,"2,5"\n', "line 2", "--decimal"),
            ("id;damage\na;1.234\n", ':2: column "damage"', "--decimal"),
            ("damage\n1.5\n1.234\n1.234.567\n", "line 3", "--decimal"),
            ('damage,defender.bashing_resistance\n1.5,\n1,1.234%\n"2,5",\n', "line 3", "--decimal"),
            *((f"id,note,damage\nTotal,{sign},5\n", ':2: column "id"', "totals row") for sign in "\u2014\u00a3\u20ac\u3000"),
            ("id,damage\nTotal,\u22125\n", ':2: column "id"', "totals row"),
            ("id,damage\na,#REF!\n", ':2: column "damage"', "formula"),
            ("id,damage\na,n/a\n", ':2: column "damage"', "empty"),
            ("id,damage\na,NaN\n", ':2: column "damage"', "not a number"),
            ("id,damage\na,12 HP\n", ':2: column "damage"', "unit"),
            ("id,damage\na,01/02/2024\n", ':2: column "damage"', "date"),
            ("id,damage\na,1\nTotal,1\n", ':3: column "id"', "totals row"),
            ("id,damage\na,1\nSum of damage,1\n", ':3: column "id"', "totals row"),
            ("id,damage\n,HP\n", ':2: column "damage"', "units"),
            ("damage,Damage\n1,2\n", ":1:", "two columns"),
            ("id,case,damage\n1,2,3\n", ":1:", "two columns"),
            ("id,damage\na,2,5\n", ":2:", "longer than the header"),
            ("id,,damage\na,,1\nb,x,1\n", ":3:", "no name"),
            ('id,damage\na,1\n"b,2\nc,3\n', ":3:", "unclosed quote"),
            ('id,damage\r\n"a\r\nb","1\r\nc,"3"\r\n', ":3:", "unclosed quote"),
            ('id,damage\n5" blade,1\n', ':2: column "id"', "double it"),
            ("foo,bar\n1,2\n", ":1:", "no known column"),
            ("", "standard input", "empty"),
            (CLEAN.encode("utf-16"), "standard input", "--encoding UTF-16"),
            (b"PK\x03\x04\x14\x00", ".xlsx", "CSV"),
        ]
        for sheet, *fragments in cases:
            with self.subTest(sheet):
                self.refuses("", *fragments, stdin=sheet)

    def test_limits(self):
        self.refuses("", "64 KiB", stdin="id,damage\n" + "x" * 65537 + ",1\n")
        self.refuses("", "1 MiB", stdin="id,damage\n" + "x," * 600000)
        self.refuses("", "1 MiB", stdin='id,damage\n"' + "x\n" * 600000)
        self.refuses("", "4,096", stdin="id,damage" + "".join(f",c{i}" for i in range(4095)) + "\n")
        self.refuses("-n damage=1e13", "1e12")
        self.refuses("-n damage=0..100000 defender.armor=0..1000", "100 million")
        self.write("big.json", b" " * (16 * 2**20 + 1))
        self.refuses("rules -c big.json", "16 MiB")
        self.write("deep.json", '{"a":' * 65)
        self.refuses("rules -c deep.json", "64")
        self.write("many.csv", "name,armor\n" + "".join(f"c{i},1\n" for i in range(100001)))
        self.refuses("rules -r many.csv", "100,000")

    def test_what_is_just_within_the_limits_works(self):
        self.assertEqual(self.column("dealt", "", stdin="id,damage\n" + "x" * 65536 + ",1\n"), ["1"])
        wide = "id,damage" + "".join(f",c{i}" for i in range(4094)) + "\na,1\n"
        self.assertEqual(self.column("dealt", "", stdin=wide), ["1"])
        self.write("chain.csv", "name,base\n" + "".join(f"c{i},c{i + 1}\n" for i in range(99999)) + "c99999,zombie\n")
        self.has(self.hit("-r chain.csv attacker=c0"), incoming=3)

    def test_a_loop_of_links_is_an_error(self):
        (self.folder / "pack").mkdir()
        (self.folder / "pack" / "again").symlink_to("../pack")
        self.refuses("rules -c pack", "loop")


class Formats(Case):
    def formatted(self, name, cell="a b"):
        return self.call(f"--format {name} --columns id,damage,dealt", stdin=f'id,damage\n"{cell}",1.5\n').out

    def test_each_format(self):
        for name, text in {
                "csv": "id,damage,dealt\na b,1.5,1.5\n",
                "tsv": "id\tdamage\tdealt\na b\t1.5\t1.5\n",
                "excel": "\ufeffid,damage,dealt\r\na b,1.5,1.5\r\n",
                "excel-eu": "\ufeffid;damage;dealt\r\na b;1,5;1,5\r\n",
                "table": "id   damage  dealt\na b     1.5    1.5\n",
                "markdown": "| id | damage | dealt |\n| --- | --- | --- |\n| a b | 1.5 | 1.5 |\n",
                "jsonl": '{"id":"a b","damage":1.5,"dealt":1.5}\n'}.items():
            self.assertEqual(self.formatted(name), text)

    def test_text_stays_text(self):
        for cell in ("=1+1", "@x", "-x", "+x"):
            guarded = self.call("", stdin=f"id,damage,hit_y,hit_x\n{cell},1,1,-1\n").out
            self.assertIn(f"\n'{cell},1,1,-1,", guarded)
            self.assertEqual(self.column("id", "--raw", stdin=guarded), [cell])
        self.assertIn(r"| \[a\](b)\|&lt;c&gt;\n |", self.formatted("markdown", "[a](b)|<c>\n"))
        self.assertEqual(json.loads(self.formatted("jsonl", '\\""\x1b\n'))["id"], '\\"\x1b\n')
        self.assertEqual(json.loads(self.call("--format jsonl", stdin=b"id,damage\n\xe9,1\n").out)["id"], "\ufffd")

    def test_control_characters_do_not_reach_a_terminal(self):
        sheet = b"id,attacker\n\x1b[31m,\x1b[32m\n"
        self.assertNotIn("\x1b", self.call("-t", stdin=sheet).out + self.call("", stdin=sheet).err)
        self.assertNotIn("\x1b", self.call("explain", stdin=sheet).out)
        ours, theirs = pty.openpty()
        subprocess.run([HITCALC, "-q"], input=sheet, stdout=theirs, check=True)
        self.assertIn(rb"\x1b[31m,\x1b[32m", os.read(ours, 4096))
        os.close(ours)
        os.close(theirs)

    def test_excel_eu_reads_back_to_the_same_outcomes(self):
        sheet = "note,damage,position,expect.dealt\n1.5,1.234,-0.5 0.95 -1,1.234\n"
        saved = self.call("--format excel-eu", stdin=sheet).out
        self.assertIn("\n1.5;1,2340;", saved)
        self.has(self.rows("", stdin=saved)[0], dealt=1.234, note="1.5")
        self.call("check", stdin=saved)
        alone = self.call("-n damage=2.5 --format excel-eu --columns damage").out
        self.has(self.rows("", stdin=alone)[0], dealt=2.5)
