"""A .zip, .jar or .mrpack is read as a folder."""

import json
import subprocess
import zipfile

from archives import with_stated_size, zipped
from harness import TESTDATA, Case

POWER = "data/my/powers/frail.json"
HIT = "-s vanilla -n damage=4 defender.powers=my:frail"


def data_pack(extra_share):
    """Its power adds that share to the damage that its holder takes."""
    power = {"type": "origins:modify_damage_taken",
             "modifier": {"operation": "multiply_base", "value": extra_share}}
    return {"pack.mcmeta": '{"pack": {"pack_format": 15}}', POWER: json.dumps(power)}


class Named(Case):
    def test_each_ending_is_a_folder(self):
        for name in ("pack.zip", "mod.jar", "pack.mrpack", "PACK.ZIP"):
            self.write(name, zipped(data_pack(0.5)))
            self.assertEqual(self.column("dealt", f"-c {name} {HIT}"), ["6"])

    def test_a_path_goes_on_into_it(self):
        config = (TESTDATA / "firstaid-server.toml").read_bytes()
        self.write("a.mrpack", zipped({"overrides/config/firstaid-server.toml": config}))
        path = "a.mrpack/overrides/config/firstaid-server.toml"
        for source in ("a.mrpack", "a.mrpack/", "a.mrpack/overrides", path):
            self.assertIn(path + ":", self.call(f"rules -c {source}").out)
        self.refuses("rules -c a.mrpack/missing.toml", "the archive has no such file")

    def test_backslashes_are_slashes(self):
        entries = {name.replace("/", "\\"): text for name, text in data_pack(0.5).items()}
        self.write("pack.zip", zipped(entries))
        self.assertEqual(self.column("dealt", f"-c pack.zip {HIT}"), ["6"])

    def test_as_sides_of_a_diff(self):
        self.write("old.zip", zipped(data_pack(0.5)))
        self.write("new.zip", zipped(data_pack(1)))
        for name, text in data_pack(0.5).items():
            self.write("folder/" + name, text)
        self.assertIn("my:frail", self.call("diff old.zip new.zip", status=1).out)
        self.call("diff old.zip folder")

    def test_no_name_leads_outside(self):
        self.write("outside.toml", (TESTDATA / "firstaid-server.toml").read_bytes())
        for name in ("../" + POWER, "/" + POWER, "x/../../" + POWER, "C:/" + POWER):
            self.write("pack.zip", zipped({**data_pack(0.5), name: data_pack(1)[POWER]}))
            (row,) = self.warns(f"-c pack.zip {HIT}", "lead outside the archive")
            self.has(row, dealt=6)
        self.refuses("rules -c pack.zip/../outside.toml", "the archive has no such file")

    def test_a_repeated_name(self):
        self.write("pack.zip", zipped([*data_pack(0.5).items(), (POWER, data_pack(1)[POWER])]))
        (row,) = self.warns(f"-c pack.zip {HIT}", "two entries are named")
        self.has(row, dealt=8)

    def test_damage_and_limits(self):
        whole = zipped(data_pack(0.5), zipfile.ZIP_STORED)
        flags = whole.rindex(b"PK\1\2") + 8
        for content, cause in (
                (b"", "not a zip archive"),
                (whole[:-30], "cut short"),
                (whole.replace(b"0.5", b"0.6"), "checksum is wrong"),
                (whole[:flags] + b"\1" + whole[flags + 1:], "encrypted"),
                (zipped(data_pack(0.5), zipfile.ZIP_BZIP2), "other than Deflate"),
                (with_stated_size(whole, 1 << 30), "limit of 1 GiB"),
                (with_stated_size(whole, 5), "damaged"),
                (zipped({"a/" * 65 + "b": ""}), "limit of 64"),
                (zipped({"a" * 5000: ""}), "limit of 4,096")):
            self.write("pack.zip", content)
            self.refuses(f"-c pack.zip {HIT}", "pack.zip", cause)


class Found(Case):
    def git(self, *arguments):
        subprocess.run(["git", "-c", "user.name=T", "-c", "user.email=t@example.org", *arguments],
                       cwd=self.folder, check=True, capture_output=True)

    def test_data_packs_are_opened_and_the_rest_are_not(self):
        self.write("pack/datapacks/a.zip", zipped(data_pack(0.5)))
        for name in ("mods/z.jar", "resourcepacks/z.zip", "backups/z.zip"):
            self.write("pack/" + name, zipped(data_pack(1)))
        self.write("pack/world.zip", zipped({"world/" + POWER: data_pack(1)[POWER]}))
        self.assertEqual(self.column("dealt", f"--strict -c pack {HIT}"), ["6"])

    def test_a_pack_zipped_with_its_folder_gets_a_note(self):
        self.write("pack/a.zip", zipped(data_pack(0.5)))
        self.write("pack/b.zip", zipped({"b/" + n: text for n, text in data_pack(1).items()}))
        self.assertIn("pack/b.zip is not read", self.call(f"--strict -c pack {HIT}").err)

    def test_inside_another_archive(self):
        for name, share in (("old", 0.5), ("new", 1)):
            self.write(f"{name}.mrpack",
                       zipped({"overrides/datapacks/a.zip": zipped(data_pack(share))}))
        self.assertEqual(self.column("dealt", f"-c new.mrpack {HIT}"), ["8"])
        self.call("diff old.mrpack new.mrpack", status=1)

    def test_inside_a_revision(self):
        self.write("datapacks/a.zip", zipped(data_pack(0.5)))
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "First")
        self.call("diff git:HEAD .")
        self.write("datapacks/a.zip", zipped(data_pack(1)))
        for source in ("git:HEAD", "git:HEAD:datapacks/a.zip"):
            self.assertEqual(self.column("dealt", f"-c {source} {HIT}"), ["6"])
        self.call("diff git:HEAD .", status=1)

    def test_a_damaged_one_hides_nothing_and_is_compared(self):
        for side in ("old", "new"):
            self.write(f"{side}/a.zip", zipped(data_pack(0.5)))
            self.write(f"{side}/b.zip", side)
        (row,) = self.warns(f"-c old {HIT}", "old/b.zip", "it is skipped")
        self.has(row, dealt=6)
        self.assertIn("b.zip", self.call("diff old new", status=1).out)
        self.call("diff old old")

    def test_nesting_ends(self):
        archive = zipped(data_pack(1))
        for _ in range(5):
            archive = zipped({**data_pack(0.5), "a.zip": archive})
        self.write("pack.zip", archive)
        self.warns(f"-c pack.zip {HIT}", "limit of 3")
