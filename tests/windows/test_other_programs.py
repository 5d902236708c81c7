"""git and gnuplot. Those of Linux answer, through a relay that Wine runs under their names."""

import shutil
import socketserver
import subprocess
import threading

from harness import TESTDATA
from wine import HELPERS, Case

PLOT = "plot -s vanilla -n damage=10 defender.armor=0..20 -x defender.armor -y dealt"
ASKED = {b"git cat-file --batch --follow-symlinks\n", b"gnuplot --default-settings\n"}


class Relayed(socketserver.StreamRequestHandler):
    rbufsize = 0  # all that follows the first line is the program's

    def handle(self):
        command = self.rfile.readline()
        if command in ASKED:
            subprocess.run(command.split(), stdin=self.connection, stdout=self.connection,
                           cwd=self.server.folder, check=False)


class OtherPrograms(Case):
    def install(self, name):
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relayed)
        server.folder = self.folder
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.write(f"Program Files/{name}.exe", (HELPERS / "relay.exe").read_bytes())
        self.environment["WINEPATH"] = rf"{self.here}\Program Files"
        self.environment["RELAY_PORT"] = str(server.server_address[1])

    def test_a_revision_of_git(self):
        self.install("git")
        shutil.copytree(TESTDATA / "pack", self.folder / "packs/one")
        for command in ("init -q", "add packs", "-c user.name=t -c user.email=t commit -qm first"):
            self.execute(["git", *command.split()])
        shutil.rmtree(self.folder / "packs")
        expected = self.on_linux("rules -c git:HEAD:packs/one").out
        self.assertIn("firstaid-server.toml", expected)
        self.assertEqual(self.call(r"rules -c git:HEAD:packs\one").out, expected)

    def test_charts(self):
        self.install("gnuplot")
        self.assertIn("defender.armor", self.same_as_linux(PLOT).out)
        self.call(PLOT + " -o windows.png")
        self.on_linux(PLOT + " -o linux.png")
        self.assertEqual((self.folder / "windows.png").read_bytes(),
                         (self.folder / "linux.png").read_bytes())

    def test_a_program_in_the_current_folder_is_not_run(self):
        shutil.copy(HELPERS / "relay.exe", self.folder / "gnuplot.exe")
        self.refuses(PLOT, "plot needs gnuplot", "PATH")
