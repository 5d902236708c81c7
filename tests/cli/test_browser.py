"""The report in Chromium, driven over WebDriver."""

import json
import re
import subprocess
import urllib.request

from harness import Case

EVIL = "<img src=x onerror=document.title=1>"
TAB, ENTER, ESCAPE, RIGHT, DOWN = "\ue004", "\ue007", "\ue00c", "\ue014", "\ue015"


class Browser(Case):
    def setUp(self):
        super().setUp()
        names = [EVIL] + [f"mob {number}" for number in range(11)]
        self.write("r.csv", "name,base,max_health\n" + "".join(
            f"{name},skeleton,{30 - 2 * number}\n" for number, name in enumerate(names)))
        self.call("report -s vanilla -r r.csv --budget 500 -o page.html")
        driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        self.addCleanup(driver.communicate)
        self.addCleanup(driver.terminate)
        started = next(line for line in driver.stdout if "successfully" in line)
        self.address = "http://127.0.0.1:" + re.search(r"port (\d+)", started)[1] + "/session"
        options = {"args": ["--headless", "--no-sandbox", "--disable-dev-shm-usage"]}
        session = self.ask("", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})
        self.address += "/" + session["sessionId"]
        self.addCleanup(self.ask, "", method="DELETE")

    def ask(self, path, body=None, method="POST"):
        request = urllib.request.Request(self.address + path, json.dumps(body or {}).encode(),
                                         method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)["value"]

    def emulate(self, command, **parameters):
        self.ask("/goog/cdp/execute", {"cmd": "Emulation." + command, "params": parameters})

    def open(self):
        self.ask("/url", {"url": (self.folder / "page.html").as_uri()})

    def value(self, expression):
        return self.ask("/execute/sync", {"script": "return " + expression, "args": []})

    def press(self, *keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})

    def test_it_reads_in_full_without_scripts_and_names_stay_text(self):
        self.open()
        with_scripts = self.value("document.querySelector('main').innerText")
        self.assertIn(EVIL, with_scripts)
        self.assertEqual(self.value("[document.title, document.images.length]"),
                         ["Balance report", 0])
        self.emulate("setScriptExecutionDisabled", value=True)
        self.open()
        self.assertEqual(self.value("document.querySelectorAll('main button').length"), 0)
        self.assertEqual(self.value("document.querySelector('main').innerText").split(),
                         with_scripts.split())

    def test_a_phone_in_the_dark(self):
        self.emulate("setDeviceMetricsOverride", width=360, height=700, deviceScaleFactor=1,
                     mobile=True)
        self.emulate("setEmulatedMedia",
                     features=[{"name": "prefers-color-scheme", "value": "dark"}])
        self.open()
        self.assertEqual(self.value("document.documentElement.scrollWidth"), 360)
        paper = self.value("getComputedStyle(document.body).backgroundColor")
        self.assertLess(max(map(int, re.findall(r"\d+", paper))), 60)

    def test_the_keyboard_filters_sorts_and_opens_a_cell(self):
        self.open()
        shown = "[...document.querySelector('.heat').tBodies[0].rows].filter(row => !row.hidden)"
        self.press(TAB, *"skeleton")
        self.press(TAB, TAB, ENTER)
        self.assertEqual(self.value(shown + ".map(row => row.cells[0].textContent)"),
                         ["wither_skeleton", "skeleton"])
        while self.value("document.activeElement.tagName") == "BUTTON":
            self.press(TAB)
        self.press(DOWN, RIGHT, ENTER)
        opened = self.value("document.querySelector('dialog[open]').innerText")
        for words in ("skeleton, leather", "chance", "skeleton hits player"):
            self.assertIn(words, opened)
        self.press(ESCAPE)
        self.assertEqual(self.value("document.activeElement.tagName"), "TD")
