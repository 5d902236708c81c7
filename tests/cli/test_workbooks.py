"""Workbooks in and out."""

import os
import resource
import shutil
import subprocess

from archives import with_stated_size, zipped
from harness import HITCALC, TESTDATA, Case
from workbooks import ods, read_tabs, xlsx

HEADER = ["attacker", "damage"]
HITS = [HEADER, ["zombie", 4]]
SAVED = ("balance.xlsx", "balance.ods")


class WorkbookCase(Case):
    def setUp(self):
        super().setUp()
        for name in SAVED:
            shutil.copy(TESTDATA / "workbooks" / name, self.folder)

    def written(self, command, stdin="", status=0):
        self.call(command + " -o out.xlsx", stdin=stdin, status=status)
        return read_tabs((self.folder / "out.xlsx").read_bytes())


class SavedByLibreOffice(WorkbookCase):
    def test_cells_keep_their_types(self):
        for name in SAVED:
            first, total, joined, *same = self.rows(f"-s vanilla {name}")
            self.has(first, id="007", defender="knight", checked="2024-01-05", blocking="FALSE",
                     note="two  spaces & bold é", **{"defender.knockback_resistance": "25%"})
            self.has(total, damage="0.3", note="'=1+1", **{"defender.armor": ""})
            self.has(joined, attacker="ogre", incoming=1.234, note="#DIV/0!")
            self.assertEqual([row["defender.armor_toughness"] for row in same], ["2", "2"])

    def test_it_supplies_its_roster(self):
        # 20 armor against 10 damage counts as 20 - 10 / 2 = 15, which takes 60%.
        for name in (*SAVED, "balance.xlsx:hits", "balance.ods -r balance.ods:roster"):
            self.has(self.rows(f"--strict -s vanilla {name}")[0], dealt=4)

    def test_a_roster_that_is_named_wins(self):
        self.write("roster.csv", "name,armor\nknight,0\n")
        self.has(self.rows("-s vanilla -r roster.csv balance.xlsx")[0], dealt=10)

    def test_mistakes_are_located(self):
        for name in SAVED:
            self.refuses(f"{name}:error", f"{name}:Error!B3", "#DIV/0!")
            self.refuses(f"{name}:Date", f"{name}:Date!B2", "2024-01-05")
            self.refuses(f"{name}:Merged", f"{name}:Merged!A2", "unmerge")
            self.refuses(f"{name}:Totals", f"{name}:Totals!A3", "totals row")
            self.refuses(f"{name}:Hit", 'no tab is named "Hit"', "Read me, Hits, Roster")
            self.refuses(f"{name}:Roster", "has no header row")

    def test_a_tab_as_a_side_of_a_diff(self):
        self.write("roster.csv", "name,base,armor,attack_damage\nknight,player,20\nogre,zombie,,9")
        self.call("diff -s vanilla roster.csv balance.ods:Roster")
        self.write("roster.csv", "name,base,armor,attack_damage\nknight,player,2\nogre,zombie,,9")
        self.call("diff -s vanilla roster.csv balance.ods:Roster", status=1)


class Reading(WorkbookCase):
    def dealt(self, content, options=""):
        self.write("book.xlsx", content)
        return self.column("dealt", "-s vanilla book.xlsx " + options)

    def refuses_book(self, content, *fragments):
        self.write("book.xlsx", content)
        self.refuses("book.xlsx", "book.xlsx", *fragments)

    def test_which_tab(self):
        other = [HEADER, ["zombie", 9]]
        self.assertEqual(self.dealt(xlsx({"a": other, "HITS": HITS})), ["4"])
        self.assertEqual(self.dealt(xlsx({"a": [["Damage"]], "b": HITS, "c": other})), ["4"])
        self.assertEqual(self.dealt(xlsx({"roster": [], "b": [["damage"], [4]]})), ["4"])
        self.refuses_book(xlsx({"a": [["nothing"]]}), 'no tab is named "hits"')

    def test_other_tabs_of_hits_are_named(self):
        self.write("book.xlsx", xlsx({"Melee": HITS, "Notes": [["damage"]], "Ranged": HITS}))
        self.assertIn("header of hits too: Ranged;", self.call("book.xlsx").err)
        self.assertEqual(self.call("book.xlsx:Melee book.xlsx:Ranged").err, "")

    def test_which_tab_is_a_roster(self):
        roster = [["name", "health"], ["knight", 50]]
        for name in ("Roster", "Mobs"):
            self.write("book.xlsx", xlsx({"hits": HITS, name: roster}))
            self.has(self.hit("-s vanilla -r book.xlsx defender=knight damage=4"), health_after=46)
        self.write("book.xlsx", xlsx({"roster": [*roster, ["ogre", b'<c t="e"><v>#N/A</v></c>']]}))
        self.refuses("-n -r book.xlsx", "book.xlsx:roster!B3", "#N/A")

    def test_which_tab_has_the_items(self):
        self.write("book.xlsx", xlsx({"mobs": [["name", "attack_damage"], ["pike", 2]],
                                      "Items": [["name", "attack_damage"], ["pike", 7]]}))
        self.has(self.hit("-s vanilla --items book.xlsx attacker=player attacker.weapon=pike"),
                 dealt=7)

    def test_titles_blank_rows_and_a_repeated_header(self):
        rows = [["Damage"], [], [None, *HEADER], [None, " zombie ", 4], [" "], [None, *HEADER],
                [None, "zombie", "5"]]
        self.assertEqual(self.dealt(xlsx({"a": rows})), ["4", "5"])

    def test_no_decimal_mark_is_guessed(self):
        book = xlsx({"a": [HEADER, ["zombie", 1.234], ["zombie", "1.234"], ["zombie", "1,5"]]})
        self.refuses_book(book, "a!B3", "--decimal")
        self.write("book.xlsx", book)
        self.assertEqual(self.column("incoming", "-s vanilla book.xlsx --decimal comma"),
                         ["1.2340", "1234", "1.5"])

    def test_only_the_format_tells_a_percentage(self):
        codes = ("0.0%", "0&quot;%&quot;", "[Red]0.0\\ \\h\\p", "[h]:mm")
        formats = "".join(f'<numFmt numFmtId="{164 + i}" formatCode="{code}"/>'
                          for i, code in enumerate(codes))
        styles = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 9, 164, 165, 166, 167))
        rows = [[*HEADER, "note"]]
        rows += [["zombie", 1, b'<c s="%d"><v>7.0000000000000007E-2</v></c>' % i]
                 for i in range(1, 6)]
        self.write("book.xlsx", xlsx({"a": rows}, {
            "xl/styles.xml": f"<s><numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs></s>"}))
        self.assertEqual(self.column("note", "book.xlsx"), ["7%", "7%", "0.07", "0.07", "01:40:48"])

    def test_formulas_that_no_spreadsheet_has_worked_out(self):
        self.refuses_book(xlsx({"a": [HEADER, [b"<c><f>A1</f><v/></c>", 4]]}),
                          "a!A2", "no saved value")
        self.write("book.xlsx", xlsx({"a": [HEADER, ["zombie", b"<c><f>2*2</f><v>0</v></c>"]]},
                                     settings='<calcPr fullCalcOnLoad="1"/>'))
        self.assertIn("recalculate", self.call("book.xlsx").err)

    def test_bad_cells(self):
        self.refuses_book(xlsx({"a": [*HITS, ["zombie", "lots"]]}), "a!B3", "not a number")
        self.refuses_book(xlsx({"a": [*HITS, ["zombie", 1, b'<c r="AB3"><v>1</v></c>']]}),
                          "a!AB3", "no name")
        self.refuses_book(xlsx({"a": [*HITS, ["z" * 70000]]}), "a!A3", "64 KiB")

    def test_files_that_cannot_be_read(self):
        whole = xlsx({"a": HITS})
        for content, cause in (
                (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .xlsx without a password"),
                (ods("", "<encryption-data/>"), "encrypted"),
                (whole[:-40], "cut short"),
                (with_stated_size(whole, 1 << 30), "1 GiB"),
                (zipped({"a.txt": ""}), "no .xlsx or .ods workbook"),
                (xlsx({"a": HITS}, {"xl/0.xml": "<worksheet><row>"}), "damaged"),
                (xlsx({"a": HITS}, {"xl/0.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
                (xlsx({"a": HITS}, {"xl/0.xml": "<a>" * 1000 + "</a>" * 1000}), "damaged"),
                (xlsx({"a": [HEADER, [b'<c t="s"><v>7</v></c>']]}), "damaged")):
            self.refuses_book(content, cause)

    def test_repeats_in_ods(self):
        def table(repeats):
            return ods(f"""<table name="empty"/><table name="a">
                <table-row><table-cell><p>damage</p></table-cell></table-row>
                <table-row number-rows-repeated="{repeats}">
                  <table-cell value-type="float" value="4"/>
                  <table-cell number-columns-repeated="16383"/></table-row>
                <table-row number-rows-repeated="1048000">
                  <table-cell number-columns-repeated="16384"/></table-row></table>""")
        self.assertEqual(self.dealt(table(3)), ["4"] * 3)
        self.write("book.ods", table(999999999))
        self.refuses("check book.ods expect.dealt=4 -s vanilla", "1,048,576 rows")


class Writing(WorkbookCase):
    def test_the_whole_loop(self):
        tabs = self.written("-s vanilla balance.xlsx")
        self.assertEqual(list(tabs), ["results", "about"])
        first = tabs["results"].records()[0]
        self.assertEqual([first[name] for name in ("id", "damage", "dealt", "result")],
                         ["007", 10, 4, "landed"])
        self.assertEqual(first["defender.knockback_resistance"], 0.25)
        for part in ('state="frozen"', '<autoFilter ref="A1:', 'customWidth="1"'):
            self.assertIn(part, tabs["results"].xml)
        about = [(row["item"], row["value"]) for row in tabs["about"].records()]
        self.assertIn(("command", "hitcalc run -s vanilla balance.xlsx"), about)
        self.assertIn(("file read", "balance.xlsx:Roster"), about)
        self.assertEqual(self.rows("-s vanilla -r balance.xlsx:roster out.xlsx"),
                         self.rows("-s vanilla balance.xlsx"))

    def test_text_stays_text(self):
        notes = ["=1+1", "007", "1.10", "1e5", "<r>&</r>", "_x0041_", "a\x01b", "漢"]
        sheet = "damage,note\n" + "".join(f"1,{note}\n" for note in notes)
        tab = self.written("run", stdin=sheet)["results"]
        self.assertEqual([row["note"] for row in tab.records()[:5]], notes[:5])
        self.assertEqual(self.column("note", "--raw out.xlsx"), notes)

    def test_bytes_that_xml_cannot_hold(self):
        tab = self.written("run", stdin=b"damage,note\n1,a\xe9b\xef\xbf\xbf\n")["results"]
        self.assertEqual(tab.records()[0]["note"], "a\ufffdb\ufffd")

    def test_equal_results_are_equal_bytes(self):
        first = self.call("-n damage=1..5000 --format xlsx").stdout
        self.assertEqual(self.call("-n damage=1..5000 --format xlsx").stdout, first)
        self.assertEqual([row["damage"] for row in read_tabs(first)["results"].records()],
                         list(range(1, 5001)))

    def test_a_matrix_has_a_colour_scale(self):
        tab = self.written("matrix --ttk -s vanilla -n damage=0,5 defender.health=10,20")["matrix"]
        self.assertEqual(tab.rows[1:],
                         [{"A": 0, "B": "never", "C": "never"}, {"A": 5, "B": 2, "C": 4}])
        self.assertIn('sqref="B2:C3"><cfRule type="colorScale"', tab.xml)

    def test_a_report_has_a_tab_for_each_table(self):
        command = "report -s vanilla -n attacker=zombie,warden defender.armor=0,10"
        tabs = self.written(command)
        names = list(tabs)
        self.assertEqual((names[0], names[-1]), ("summary", "about"))
        self.assertEqual(len(names) - 2, self.call(command).out.count("\n| --- |"))
        self.assertIn("colorScale", tabs[names[1]].xml)

    def test_other_tables(self):
        self.assertEqual(list(self.written("list stats")), ["list", "about"])
        tabs = self.written("diff vanilla overhauled-damage", status=1)
        self.assertEqual(list(tabs), ["diff", "about"])
        self.assertEqual(tabs["about"].records()[-1]["item"], "old editions")

    def test_what_is_refused(self):
        self.refuses("-n -o out.ods", ".xlsx")
        self.refuses("-n -o out.xlsx --format csv", "format is csv")
        self.refuses("explain -n -o out.xlsx", "no table")

    def test_a_workbook_that_is_read_is_never_replaced(self):
        before = (self.folder / "balance.xlsx").read_bytes()
        os.link(self.folder / "balance.xlsx", self.folder / "other.csv")
        for command in ("balance.xlsx -o balance.xlsx", "balance.xlsx:Hits -o ./balance.xlsx",
                        "-n -r balance.xlsx:Roster -o balance.xlsx", "balance.xlsx -o other.csv",
                        "diff balance.xlsx:Roster balance.ods:Roster -o balance.xlsx"):
            self.refuses(command, "formulas")
        self.assertEqual((self.folder / "balance.xlsx").read_bytes(), before)

    def test_nothing_is_half_written(self):
        old = self.write("out.xlsx", "old")
        self.refuses("balance.xlsx:Error -o out.xlsx", "B3")
        self.refuses("-o out.xlsx", "32,767", stdin="damage,note\n1," + "a" * 40000)
        self.refuses("-n damage=1..1048576 --columns dealt -o out.xlsx", "1,048,576")
        done = subprocess.run(
            [HITCALC, "-n", "damage=1..2000", "-o", old], capture_output=True, check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300000, 300000)))
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(len(list(self.folder.iterdir())), len(SAVED) + 1)
