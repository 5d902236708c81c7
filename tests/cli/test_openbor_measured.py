"""OpenBOR against hits that were logged from the running engine."""

from harness import TESTDATA, Case

MEASURED = TESTDATA / "measured"
MODES = {"hits": "", "odds": "", "fights": "--fight", "moves": "--fight", "ttk": "--ttk"}


class Measured(Case):
    def misses(self, module, sheet):
        """The id and outcome of each expectation that fails."""
        done = self.call(f"check -q {MODES[sheet.stem]} -c", module, sheet, status=None)
        self.assertNotEqual(done.returncode, 2, done.err)
        return [line.split(",")[1:3] for line in done.out.splitlines()[1:]]

    def test_every_probe(self):
        for name in ("hits", "fights"):
            with self.subTest(name):
                folder = MEASURED / "probes"
                self.assertEqual(self.misses(folder, folder / f"{name}.csv"), [])

    def test_random_models(self):
        sheets = sorted(MEASURED.glob("m?/*.csv"))
        self.assertEqual(len(sheets), 16)
        misses = [miss for sheet in sheets for miss in self.misses(sheet.parent, sheet)]
        # A launch of 0 leaves an airborne body its present speed, which no row gives.
        self.assertEqual(misses, [["m2-hit97", "knockback_y"], ["m2-hit196", "knockback_y"]])

    def test_real_modules(self):
        misses = []
        for name in ("fatal-fury-chronicles", "tmnt-red-sky-battle", "ultimate-alliance"):
            for sheet in ("hits", "moves"):
                misses += self.misses(self.shared(f"samples/openbor/{name}"),
                                      self.shared(f"measured/{name}/{sheet}.csv"))
        # That log starts part of the way through an idle whose first frame has no body.
        self.assertEqual(misses, [["tmnt-move31.2", "health_after"]])
