"""What the zip holds."""

import re
import shutil

from harness import ROOT
from wine import INSTALLED, Case

LIBRARIES = ("expat", "gcc-runtime", "jansson", "libcsv", "libxlsxwriter", "mingw-w64-runtime",
             "pcre2", "tomlplusplus", "zlib-and-minizip")


class Zip(Case):
    def test_the_program_needs_only_what_windows_has(self):
        headers = self.execute(["x86_64-w64-mingw32-objdump", "-p", INSTALLED / "hitcalc.exe"]).out
        self.assertEqual({name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)},
                         {"kernel32.dll", "msvcrt.dll", "shlwapi.dll"})

    def test_the_manual_is_whole_and_its_links_lead_somewhere(self):
        pages = {path.name: path.read_text() for path in (INSTALLED / "manual").iterdir()}
        self.assertEqual(set(pages), {f"{page.name}.html" for page in ROOT.glob("man/*.[157]")})
        links = re.findall(r'href="([^"#:]+)"', "".join(pages.values()))
        self.assertIn("hitcalc.5.html", links)
        self.assertEqual(set(links) - set(pages), set())

    def test_each_library_has_its_licence(self):
        for name in LIBRARIES:
            self.assertIn("copyright", (INSTALLED / f"licences/{name}.txt").read_text().lower())

    def test_the_commands_of_its_readme_run(self):
        shutil.copytree(INSTALLED / "testdata", self.folder / "testdata")
        commands = re.findall(r"^\.\\hitcalc (.*)$", (INSTALLED / "README.txt").read_text(), re.M)
        self.assertGreater(len(commands), 3)
        for command in commands:
            with self.subTest(command):
                self.call(command)
