"""The reference rows, each file under the systems that its name gives."""

import csv
import io

from harness import TESTDATA, Case, parse

FILES = sorted((TESTDATA / "conformance").glob("*.csv"))


class Conformance(Case):
    def test_every_row_holds(self):
        self.assertEqual(len(FILES), 12)
        for path in FILES:
            with self.subTest(path.name):
                self.assertEqual(self.call("check -q -s", path.stem, path).out, "")

    def test_one_changed_value_is_found(self):
        for path in FILES:
            with self.subTest(path.name):
                rows = parse(path.read_text())
                outcome = "at_y" if path.stem == "apoli" else "dealt"
                row = [row for row in rows if row["expect." + outcome]][-1]
                row["expect." + outcome] = float(row["expect." + outcome]) + 1
                sheet = io.StringIO()
                writer = csv.DictWriter(sheet, rows[0])
                writer.writeheader()
                writer.writerows(rows)
                (failure,) = self.rows("check -q -s", path.stem, stdin=sheet.getvalue(), status=1)
                self.has(failure, id=row["id"], outcome=outcome)
