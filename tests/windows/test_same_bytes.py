"""The reference rows hold, and each command writes the bytes that it writes on Linux."""

import shutil
import zipfile

from harness import TESTDATA
from wine import Case

MOBS = "-s vanilla -n attacker=@hostile defender.armor_set=@all"
COMMANDS = (
    "hits.csv --all",
    "hits.csv -t",
    "hits.csv --seed 7 --all",
    "hits.csv --exact",
    "explain hits.csv",
    "fight -r roster.csv duel.csv",
    "ttk --trials 200 --seed 3 " + MOBS,
    "ttk --exact -c pack -n attacker=zombie position=head defender.armor_set=iron",
    "duel --exact -s vanilla -n attacker=zombie defender=skeleton,spider",
    "odds -c pack -n attacker=skeleton position=head:20|chest:80",
    "solve -s vanilla -n attacker=vindicator --for defender.armor=0..30 --target dealt=4",
    "matrix --ttk -t " + MOBS,
    "rank -n attacker=zombie,warden defender.armor_set=iron position=chest",
    "rules -c pack",
    "rules -c origins",
    "rules -c dragonminez/server",
    "list stats",
    "run -c brawler -n attacker=@all defender=@all --all",
    "--items items.csv " + MOBS,
    "workbooks/balance.xlsx:Hits",
    "workbooks/balance.ods:Hits",
    "report -c brawler",
    "--help",
)


class ReferenceRows(Case):
    def test_every_row_holds(self):
        self.copy_examples()
        files = sorted((self.folder / "conformance").glob("*.csv"))
        self.assertGreaterEqual(len(files), 12)
        for path in files:
            with self.subTest(path.name):
                arguments = f"-s {path.stem} conformance/{path.name}"
                self.assertEqual(self.call("check -q " + arguments).out, "")
                self.same_as_linux("run --all --precision 9 " + arguments)

    def test_a_wrong_row_is_found(self):
        (failure,) = self.rows("check -s vanilla", stdin="damage,expect.dealt\n3,4\n", status=1)
        self.has(failure, outcome="dealt")


class Commands(Case):
    def test_the_main_commands(self):
        self.copy_examples()
        for command in COMMANDS:
            with self.subTest(command):
                self.assertGreater(len(self.same_as_linux(command).out), 20)

    def test_a_diff(self):
        self.copy_examples()
        for options in ("", "--format markdown", "--ttk"):
            with self.subTest(options):
                self.same_as_linux("diff locational-health pack " + options, status=1)

    def test_the_commands_of_the_first_release(self):
        shutil.copytree(TESTDATA / "release/inputs", self.folder, dirs_exist_ok=True)
        lines = (TESTDATA / "release/commands.txt").read_text().splitlines()[1:]
        self.assertGreater(len(lines), 50)
        for name, _, command in (line.split(maxsplit=2) for line in lines):
            # A chart needs gnuplot, and is left to test_other_programs.
            if not command.startswith("plot"):
                with self.subTest(name):
                    self.same_as_linux(command, status=None)

    def test_threads_keep_the_order(self):
        done = self.same_as_linux("--threads 4 --seed 1 -n damage=1..500 defender.armor=0..20/0.1")
        self.assertEqual(done.out.count("\n"), 1 + 500 * 201)

    def test_numbers_at_every_precision(self):
        sheet = "damage\n0.125\n2.5\n0.000012345\n1234567.891\n0.30000001\n9e11\n8.345\n"
        for precision in range(10):
            with self.subTest(precision):
                self.same_as_linux(f"-s vanilla --precision {precision}", stdin=sheet)

    def test_a_pack_in_an_archive(self):
        shutil.make_archive(str(self.folder / "pack"), "zip", TESTDATA / "pack")
        self.assertIn("pack.zip", self.same_as_linux("rules -c pack.zip").out)


class Files(Case):
    def written(self, run, command, name):
        run(command)
        path = self.folder / name
        content = path.read_bytes()
        path.unlink()
        return content

    def test_text_files(self):
        self.copy_examples()
        for command, name in (
                ("hits.csv -o out.csv", "out.csv"),
                ("report -c brawler -o out.html", "out.html"),
                ("check -n damage=1 expect.incoming=1 --junit out.xml", "out.xml")):
            with self.subTest(command):
                self.assertEqual(self.written(self.call, command, name),
                                 self.written(self.on_linux, command, name))

    def test_a_workbook(self):
        self.copy_examples()
        command = "hits.csv -o out.xlsx"
        self.assertEqual(self.written(self.call, command, "out.xlsx"),
                         self.written(self.on_linux, command, "out.xlsx"))
        self.call(command)
        with zipfile.ZipFile(self.folder / "out.xlsx") as book:
            self.assertIn(b"silverfish", book.read("xl/worksheets/sheet1.xml"))

    def test_imported_sheets(self):
        self.copy_examples()
        self.on_linux("import modpack -o linux")
        self.call(r"import modpack -o .\windows")
        for name in ("pack-items.csv", "pack-roster.csv"):
            self.assertEqual((self.folder / "windows" / name).read_bytes(),
                             (self.folder / "linux" / name).read_bytes())


class Text(Case):
    def test_line_ends_and_control_z_pass_unchanged(self):
        sheet = b'note,damage\r\n"a\r\nb",1\r\nc\x1ad,2\r\n'
        self.write("in.csv", sheet)
        for source in ("in.csv", "-"):
            done = self.call("-s vanilla --columns note,dealt", source, stdin=sheet)
            self.assertEqual(done.stdout, b'note,dealt\n"a\r\nb",1\nc\x1ad,2\n')

    def test_encodings(self):
        for name, codec, word in (
                ("UTF-16", "utf-16", "épée 🗡"), ("utf-16be", "utf-16-be", "épée 🗡"),
                ("UTF-8", "utf-8", "épée 剣 🗡"), ("WINDOWS-1252", "cp1252", "épée €"),
                ("CP1251", "cp1251", "меч"), ("ISO-8859-2", "iso8859-2", "łuk"),
                ("SHIFT_JIS", "shift_jis", "剣士"), ("GBK", "gbk", "宝剑")):
            with self.subTest(name):
                # Long enough that some read ends inside a character.
                notes = [word + "x" * (at % 3) for at in range(30000)]
                sheet = "note,damage\n" + "".join(f"{note},1\n" for note in notes)
                self.write("in.csv", sheet.encode(codec))
                self.assertTrue(self.column("note", "in.csv --encoding", name) == notes)

    def test_bytes_of_another_encoding_are_refused(self):
        for name, content in (("WINDOWS-1252", b"note,damage\n\x81,1\n"),
                              ("UTF-16LE", b"n\0\n\0\0\xd8\n\0"), ("UTF-16LE", b"n\0\n\0\0\xdc"),
                              ("UTF-16LE", b"n\0\n")):
            self.refuses("--encoding " + name, f"is not {name} text", stdin=content)
        self.refuses("--encoding KLINGON", "unknown encoding", "WINDOWS-1252", stdin="damage\n")
