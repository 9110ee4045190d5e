"""Every screen that a pupil meets, on a phone. With SHOTS set to a folder, each is saved there as a picture."""

import os
import re

import pytest
from driver import CONTROLS, ROOT, until

GAMES = ["plank", "hangman", "word-mastermind", "q-words", "code-maker", "parrot-says"]
# A letter's key is as wide as its row allows, and so is a place on a board.
LEAST_BUTTON = 44
LEAST_KEY = 24


class Tour:
    def __init__(self, app, locale):
        self.app = app
        self.locale = locale
        self.catalogue = (ROOT / f"assets/locales/{locale}/gangplank.ftl").read_text("utf-8")
        self.faults = []

    def say(self, key, **arguments):
        message = re.search(rf"^{key} = (.+)$", self.catalogue, re.M)[1]
        return re.sub(r"\{ \$(\w+) \}", lambda found: arguments[found[1]], message)

    def press(self, key, **arguments):
        self.app.press(self.say(key, **arguments)).pause()
        return self

    def press_starting(self, key):
        """Presses the first control whose name starts as this message does."""
        start = re.search(rf"^{key} = (.+?)(\{{|$)", self.catalogue, re.M)[1]
        names = until(lambda: [name for name in self.app.names() if name.startswith(start)], f"no {start!r}")
        self.app.press(names[0]).pause()
        return self

    def back(self):
        self.app.page.evaluate("history.back()")
        self.app.pause()
        return self

    def look(self, screen):
        if folder := os.environ.get("SHOTS"):
            self.app.page.screenshot(path=f"{folder}/{self.locale}-{screen}.png")

        nodes = self.app.nodes()
        top_of_keys = min(
            (n["y"] for n in nodes if n["name"].startswith(self.say("key-letter", letter=""))), default=999
        )
        for node in nodes:
            if node["x"] < 0 or node["x"] + node["width"] > 361:
                self.faults.append(f"{screen}: {node['name']} runs off the screen")
            if node["role"] in CONTROLS:
                is_key = node["y"] >= top_of_keys - 60
                is_row = node["name"].startswith(self.say("peg-copy-row", row="|").split("|")[0])
                is_place = is_row or (node["role"] == "radio" and node["width"] == node["height"])
                least = (LEAST_KEY, LEAST_KEY) if is_place else (LEAST_KEY if is_key else LEAST_BUTTON, LEAST_BUTTON)
                if node["width"] < least[0] or node["height"] < least[1]:
                    self.faults.append(f"{screen}: {node['name']} is {node['width']} by {node['height']}")
        return self


def rounds(tour):
    app = tour.app
    styles = [tour.say(f"style-{style}") for style in ["plank", "classic", "console"]]
    for game in GAMES:
        name = tour.say(f"game-{game}")
        app.scroll_to(name).press(name).pause()
        for style in range(3):
            tour.look(f"{game}-{style}")
            app.press(next(name for name in app.names() if name in styles))

        tour.press("round-menu").look("menu").press("bar-help").look(f"{game}-help").back()
        tour.press("round-menu").press("bar-options").look(f"{game}-options").back()
        tour.press("round-menu").press("give-up").look("give-up").press("give-up-yes").look(f"{game}-end").back()


def coached(tour):
    app = tour.app
    app.reload().scroll_to(tour.say("game-code-maker")).press(tour.say("game-code-maker")).pause()
    for guess in ["1123", "3445"]:
        app.page.keyboard.type(guess)
        app.key("Enter")
    tour.press("bar-advice").look("advice").press("round-menu").press("give-up").press("give-up-yes")
    tour.press("share").look("share").back().press("review").look("review")
    app.drag(380)
    tour.look("review-moves").back()
    tour.press("round-menu").press("bar-options").press("two-players").look("friend").back()
    tour.press("round-menu").press("bar-options").press("turn-the-tables").look("tables-ask").press("tables-ready")
    tour.press("tables-give").look("tables").back().back()


def pages(tour):
    tour.press("logbook").look("figures")
    for tab in ["dailies", "rounds", "missed"]:
        tour.press(f"logbook-{tab}").look(tab)
    tour.back().press("word-lists").look("lists").press("lists-new").look("editor").back()
    tour.app.page.evaluate("inbox.post({ paste: 'rabbit - it hops\\ngoldfish - it swims' })")
    tour.app.pause()
    tour.look("preview").back().back()

    for key in ["challenge-code", "players", "settings", "about"]:
        tour.press(key).look(key).back()
    tour.app.scroll_to(tour.say("open-word-file"))
    tour.look("harbour-foot").press("harbour-voyage").look("voyage").press("set-sail").press_starting("strip")
    tour.look("chart").back()
    tour.app.reload().sees(tour.say("discard"))
    tour.look("harbour-continue")


def first_words(tour):
    app = tour.app
    tour.press("first-words").look("first")
    keys = [name for name in app.names() if name.startswith(tour.say("key-letter", letter=""))]
    for _ in range(8):
        app.press(keys[0])
    tour.look("first-copy").back()


def homework_screens(tour, link):
    app = tour.app
    app.page.goto(link)
    app.fill("Al")
    tour.look("homework").press("set-sail")
    tour.look("stages").press("stage-learn").look("learn").back()
    app.scroll_to(tour.say("stage-start"))
    tour.press("stage-start")
    app.page.keyboard.type("shep")
    app.key("Enter").pause()
    tour.look("miss")
    app.page.keyboard.type("ship")
    app.key("Enter").pause()
    tour.look("won").press("sail-on").look("treasure").press("hand-in").look("hand-in")


# These two have the longest words.
@pytest.mark.parametrize("locale", ["de", "ru"])
def test_every_screen_fits_a_phone_and_a_finger(visit, server, desktop, homework, locale):
    tour = Tour(visit(locale=locale, device_scale_factor=float(os.environ.get("SCALE", 1))), locale)
    tour.app.sees(tour.say("game-hangman"))
    tour.look("harbour")

    first_words(tour)
    rounds(tour)
    coached(tour)
    pages(tour)
    homework_screens(tour, desktop("send", homework(["ship"]), "--link", server.url).strip())
    assert not tour.faults, "\n".join(sorted(set(tour.faults)))
