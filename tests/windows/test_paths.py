"""Paths as a Windows user types them."""

import shutil

from harness import TESTDATA
from wine import EXE, Case

DEALT = "-s vanilla --columns dealt "


class Paths(Case):
    def dealt(self, arguments):
        return self.column("dealt", DEALT + arguments)

    def test_backslashes_and_drive_letters(self):
        self.write("my sheets/a=b/hits.csv", "damage\n3\n")
        for path in (r"my sheets\a=b\hits.csv", r".\My Sheets/a=b\HITS.CSV",
                     rf"{self.here}\my sheets\a=b\hits.csv", r"C:my sheets\a=b\hits.csv",
                     rf"\\?\{self.here}\my sheets\a=b\hits.csv"):
            with self.subTest(path):
                self.assertEqual(self.dealt(f"'{path}'"), ["3"])

    def test_a_backslash_in_a_value_stays(self):
        self.assertEqual(self.column("id", r"-n damage=1 id=a\b"), [r"a\b"])

    def test_a_tab_after_a_drive_letter(self):
        shutil.copy(TESTDATA / "workbooks/balance.xlsx", self.folder / "book.xlsx")
        expected = self.on_linux("book.xlsx:Hits").out
        self.assertEqual(self.call(rf"{self.here}\book.xlsx:Hits").out, expected)
        self.refuses(rf"{self.here}\book.xlsx:Nowhere", "Nowhere", "Hits")

    def test_folders_of_rules(self):
        self.copy_examples()
        for name, hit in (("pack", "attacker=zombie position=head defender.armor_set=iron"),
                          ("brawler", "attacker=@all defender=@all")):
            expected = self.on_linux(f"-c {name} -n {hit}").out
            for path in (rf"{self.here}\{name}", f".\\{name}\\"):
                with self.subTest(path):
                    self.assertEqual(self.call(f"-c {path} -n {hit}").out, expected)

    def test_names_that_are_not_ascii(self):
        shutil.copytree(TESTDATA / "pack", self.folder / "Пак 🗡/包")
        self.write("Пак 🗡/épée.csv", "attacker,position,defender.armor_set\nzombie,head,iron\n")
        self.same_as_linux("explain -c 'Пак 🗡' 'Пак 🗡/épée.csv'")
        self.call(r"'Пак 🗡\épée.csv' id=剣 -o 'Пак 🗡\結果.csv'")
        self.assertIn("剣", (self.folder / "Пак 🗡/結果.csv").read_text())
        self.refuses("меч.csv", "меч.csv: No such file")

    def test_a_workbook_through_a_temporary_folder_that_is_not_ascii(self):
        temporary = self.folder / "Zoë 剣"
        temporary.mkdir()
        self.environment["ELSEWHERE"] = rf"{self.here}\{temporary.name}"
        self.in_cmd("set TMP=%ELSEWHERE%", f"{EXE} {DEALT} -n damage=3 -o out.xlsx")
        self.on_linux(DEALT + "-n damage=3 -o linux.xlsx")
        self.assertEqual((self.folder / "out.xlsx").read_bytes(),
                         (self.folder / "linux.xlsx").read_bytes())
        self.assertEqual(list(temporary.iterdir()), [])

    def test_a_path_of_more_than_260_characters(self):
        """Of files only, since Wine cannot give the whole name of so deep a folder."""
        deep = "/".join(["d" * 60] * 5)
        self.write(f"{deep}/in.csv", "damage\n3\n")
        self.call(f"{DEALT} {deep}/in.csv -o {deep}/out.csv")
        self.assertEqual((self.folder / deep / "out.csv").read_text(), "dealt\n3\n")

    def test_a_folder_is_no_sheet(self):
        (self.folder / "sheets.csv").mkdir()
        self.refuses("sheets.csv", "sheets.csv: Is a directory")
        self.refuses("-n damage=1 -o sheets.csv", "cannot write: Is a directory")

    def test_nul(self):
        self.copy_examples()
        before = self.names()
        self.assertEqual(self.call("hits.csv -o NUL").out, "")
        self.assertEqual(self.names(), before)
        self.assertEqual(self.call("diff nul firstaid-server.toml", status=1).out,
                         self.on_linux("diff /dev/null firstaid-server.toml", status=1).out)


class Wildcards(Case):
    def setUp(self):
        super().setUp()
        for damage, name in enumerate(("b.csv", "a.CSV", "é.csv", "ab.csv", "a.csv_old",
                                       "one/hits.csv", "two/hits.csv", "three/other.csv"), 1):
            self.write(name, f"damage\n{damage}\n")

    def test_matches_come_in_the_order_of_their_names(self):
        for pattern, expected in (("*.csv", "2413"), ("?.csv", "213"), (r"*\hits.csv", "67"),
                                  (rf"{self.here}\t*\*.csv", "87"), ("b.* a?.csv", "14")):
            with self.subTest(pattern):
                self.assertEqual(self.column("dealt", DEALT + pattern), list(expected))

    def test_hidden_files_are_left_out(self):
        self.in_cmd("attrib +h ab.csv")
        self.assertEqual(self.column("dealt", DEALT + "*.csv"), list("213"))

    def test_in_an_option(self):
        self.write("rosters/a.csv", "name,base,armor\nknight,player,20\n")
        command = DEALT + "-n damage=10 defender=knight -r "
        self.assertEqual(self.call(command + r"rosters\*.csv").out,
                         self.on_linux(command + "rosters/a.csv").out)

    def test_no_match_is_named(self):
        self.refuses("*.tsv", "*.tsv: No such file")


class Pipes(Case):
    def test_stages_join_in_a_pipe(self):
        self.in_cmd(f"{EXE} locate -s vanilla -n damage=1..9000 | {EXE} {DEALT} > out.csv")
        self.assertEqual((self.folder / "out.csv").read_bytes().decode(),
                         "dealt\n" + "".join(f"{damage}\n" for damage in range(1, 9001)))

    def test_input_from_a_file(self):
        self.write("in.csv", "damage\n3\n")
        self.assertEqual(self.in_cmd(f"{EXE} {DEALT} < in.csv").out, "dealt\n3\n")
