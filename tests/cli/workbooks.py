"""Small workbooks that tests build, and a reader for those that hitcalc writes."""

import io
import re
import zipfile
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from archives import zipped

MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


def cell(value):
    """Bytes are a cell's XML as it stands."""
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, str):
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return "<c/>" if value is None else f"<c><v>{value!r}</v></c>"


def xlsx(tabs, more=None, settings=""):
    """`tabs` maps names to rows. `more` adds or replaces parts."""
    links = "".join(f'<Relationship Id="r{i}" Type="x/worksheet" Target="/xl/{i}.xml"/>'
                    for i in range(len(tabs)))
    names = "".join(f'<x:sheet name="{name}" r:id="r{i}"/>' for i, name in enumerate(tabs))
    parts = {"xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
             "xl/workbook.xml": f"<x:workbook>{names}{settings}</x:workbook>"}
    for i, rows in enumerate(tabs.values()):
        data = "".join("<row>" + "".join(map(cell, row)) + "</row>" for row in rows)
        parts[f"xl/{i}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    return zipped({**parts, **(more or {})})


def ods(content, manifest=""):
    return zipped({"content.xml": f"<document>{content}</document>",
                   "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>"})


class Tab:
    def __init__(self, xml):
        self.xml = xml.decode()
        self.rows = []
        for row in ElementTree.fromstring(xml).iter(MAIN + "row"):
            self.rows += [{} for _ in range(int(row.get("r")) - len(self.rows))]
            for element in row:
                text = "".join(element.itertext())
                column = re.match("[A-Z]+", element.get("r"))[0]
                self.rows[-1][column] = text if element.get("t") else float(text or "nan")

    def records(self):
        """The rows under the header, by its names."""
        return [{self.rows[0][column]: value for column, value in row.items()}
                for row in self.rows[1:]]


def read_tabs(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iter(MAIN + "sheet")
        return {sheet.get("name"): Tab(archive.read(f"xl/worksheets/sheet{i}.xml"))
                for i, sheet in enumerate(sheets, 1)}
