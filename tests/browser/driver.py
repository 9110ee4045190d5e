"""Plays the app by finger or by keys. It finds things through the nodes that a screen reader is given."""

import os
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("GANGPLANK_WEB", ROOT / "target/web"))
CLI = Path(os.environ.get("BIN", ROOT / "target/release")).resolve() / "gangplank-cli"
CONTROLS = {"button", "radio", "checkbox", "textbox"}

# Chromium has no voice of its own here. This one notes what it is asked to say.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = ["en-GB", "de-DE", "ru-RU"].map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices, addEventListener() {}, cancel() {}, speak: (said) => spoken.push(said.text),
} });
"""
NODES = """() => [...document.querySelectorAll("#mirror > *")].map((node) => ({
    role: node.role, name: node.textContent, focused: node.ariaCurrent !== null, disabled: node.ariaDisabled !== null,
    x: node.offsetLeft, y: node.offsetTop, width: node.offsetWidth, height: node.offsetHeight,
}))"""


def until(find, what, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, what() if callable(what) else what
        time.sleep(0.03)
    return found


class App:
    def __init__(self, context, url, script, has_touch):
        self.has_touch = has_touch
        self.faults = []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        context.on("request", lambda request: self.check_origin(request.url, url))
        self.page.add_init_script(VOICE + script)
        self.page.goto(url)

    def check_origin(self, requested, own):
        if urlsplit(requested).scheme not in ("data", "blob") and urlsplit(requested)[:2] != urlsplit(own)[:2]:
            self.faults.append(f"a request for {requested}")

    def nodes(self):
        return self.page.evaluate(NODES)

    def names(self):
        return [node["name"] for node in self.nodes()]

    def sees(self, text):
        until(lambda: any(text in name for name in self.names()), lambda: f"no {text!r} in {self.names()}")
        return self

    def control(self, name):
        """The last control of this name, once it has come to rest. What follows a comma may be left out."""

        def find():
            named = [
                n for n in self.nodes() if n["role"] in CONTROLS and re.match(re.escape(name) + "($|,|…)", n["name"])
            ]
            return named[-1] if named else None

        def find_at_rest():
            first = find()
            self.frames()
            return first if first == find() else None

        return until(find_at_rest, lambda: f"no control {name!r} in {self.names()}")

    def frames(self):
        self.page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(pace.request); }")

    def drag(self, distance):
        """Scrolls with a finger."""
        size = self.page.viewport_size
        x, y = size["width"] / 2, size["height"] / 2 + distance / 2
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in [("touchStart", 0), ("touchMove", 0.2), ("touchMove", 0.6), ("touchMove", 1)]:
            points = [{"x": x, "y": y - distance * share}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.frames()
        # A finger that rests before it lifts does not fling.
        time.sleep(0.3)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def scroll_to(self, name):
        for _ in range(8):
            if self.control(name)["y"] < self.page.viewport_size["height"] - 140:
                return self
            self.drag(200)
        return self

    def press(self, name):
        """With a finger, or else with Tab and Space."""
        node = self.control(name)
        if self.has_touch:
            self.page.touchscreen.tap(node["x"] + node["width"] / 2, node["y"] + node["height"] / 2)
        else:
            self.tab_to(node["name"]).key("Space")
        self.frames()
        return self

    def tab_to(self, name):
        for _ in range(2 * len(self.nodes())):
            if [node for node in self.nodes() if node["role"] in CONTROLS and node["name"] == name][-1]["focused"]:
                return self
            self.key("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def pause(self):
        """A second tap on a place that has just changed is taken for half of a double click."""
        time.sleep(0.45)
        return self

    def key(self, key):
        self.page.keyboard.press(key)
        self.frames()
        return self

    def fill(self, text):
        """Types into the field that has the focus, as the system's keyboard does."""
        until(self.has_system_keyboard, "no field has the focus")
        self.page.keyboard.insert_text(text)
        self.frames()
        return self

    def has_system_keyboard(self):
        return self.page.evaluate("document.activeElement.tagName") == "INPUT"

    def letters(self, word):
        for letter in word:
            if self.has_touch:
                self.press(f"Key {letter.upper()}")
            else:
                self.key(letter)
        return self

    def enter(self):
        return self.press("Enter") if self.has_touch else self.key("Enter")

    def announced(self):
        return self.page.locator("#live p").all_text_contents()

    def spoken(self):
        return self.page.evaluate("spoken")

    def reload(self):
        self.page.reload()
        return self

    def download(self, name, folder):
        with self.page.expect_download() as download:
            self.press(name)
        path = Path(folder, download.value.suggested_filename)
        download.value.save_as(path)
        return path
