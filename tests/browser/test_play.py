"""The games, and what a browser adds to them: reloads, tabs, Back, no network and a screen reader."""

import itertools
import re

import pytest
from driver import until

SECRETS = {
    "plank": "rum",
    "hangman": "cab",
    "word-mastermind": "boat",
    "q-words": "crane",
    "code-maker": "RGBY",
    "parrot-says": "ship",
}
COLOURS = {"R": "red", "O": "orange", "Y": "yellow", "G": "green", "B": "blue", "P": "purple"}


def start(app, desktop, game, secret):
    app.press("Challenge code").fill(desktop("challenge", game, "--secret", secret).strip())
    return app.press("Play").sees("Board").pause()


@pytest.mark.parametrize("device", ["phone", "tablet", "laptop"])
def test_each_game_is_won(visit, desktop, device):
    app = visit(device=device, reduced_motion="reduce")
    for game, secret in SECRETS.items():
        start(app, desktop, game, secret)
        assert not app.has_system_keyboard()

        if game == "code-maker" and app.has_touch:
            for peg in secret:
                app.press(COLOURS[peg].title())
        else:
            app.letters(secret)
        if game not in ("plank", "hangman"):
            app.enter()
        app.sees("You won").press("Harbour").pause()
    assert app.spoken() == ["ship"]


def test_a_round_with_a_poor_opener_is_reviewed(visit, desktop):
    app = start(visit(device="tablet"), desktop, "q-words", "stone")
    app.letters("fuzzy").enter().letters("stone").enter().sees("You won")
    app.pause().press("Review").sees("Skill")


def test_a_reload_in_mid_round_loses_nothing(visit, desktop):
    app = start(visit(), desktop, "q-words", "crane")
    app.letters("slate").enter().sees("Row 1, place 5: E, ").reload().sees("Row 1, place 5: E, ")
    app.letters("crane").enter().sees("You won")


def test_two_tabs_keep_both_their_rounds(visit, desktop):
    first = start(visit(device="tablet"), desktop, "hangman", "cab")
    second = start(visit(device="tablet", beside=first), desktop, "q-words", "crane")
    first.letters("a")
    second.letters("slate").enter()
    first.letters("b").page.close()
    second.page.close()

    visit(device="tablet", beside=first).sees("Hangman, after 2 tries").sees("Q-Words, after 1 try")


def test_it_plays_offline(visit, server, desktop):
    app = visit().sees("Q-Words")
    is_kept = (
        "async () => !!navigator.serviceWorker.controller && !!(await caches.match(files.address('pictures.zip')))"
    )
    until(lambda: app.page.evaluate(is_kept), "the site was not kept")

    server.is_down = True
    app.page.context.set_offline(True)
    start(app.reload(), desktop, "q-words", "crane")
    app.letters("qqqqq").enter().sees("QQQQQ is not")
    for _ in range(5):
        app.press("Backspace")
    app.letters("crane").enter().sees("You won")


def test_words_that_cannot_be_fetched_are_told_and_come_later(visit, server):
    app = visit(device="tablet").sees("Q-Words")
    server.is_down = True
    app.press("Language of the words").press("Deutsch").sees("could not be fetched")

    server.is_down = False
    app.page.evaluate("dispatchEvent(new Event('online'))")
    app.press("Q-Words").sees("Key Ü")


def test_a_round_is_won_from_the_live_region_alone(visit):
    app = visit(device="laptop").sees("Q-Words")
    until(lambda: app.announced()[-1] == "Code Maker" or app.key("Tab") is None, "Tab never reaches Code Maker")
    app.key("Space")

    def keys(guess, code):
        black = sum(one == other for one, other in zip(guess, code, strict=True))
        return black, sum(min(guess.count(colour), code.count(colour)) for colour in COLOURS) - black

    codes = sorted(itertools.product(COLOURS, repeat=4), key=lambda code: abs(len(set(code)) - 3))
    while True:
        guess = codes[0]
        app.page.evaluate("document.getElementById('live').replaceChildren()")
        app.letters(guess).enter()
        said = " ".join(until(app.announced, "the move was not announced"))
        if "You won" in said:
            break
        told = re.search(r"(\d) pegs? in the right place, and (\d)", said)
        assert told or "None of these colours" in said
        counts = (int(told[1]), int(told[2])) if told else (0, 0)
        codes = [code for code in codes if keys(guess, code) == counts]


def test_a_screen_reader_can_press_a_control(visit):
    app = visit()
    app.page.get_by_role("button", name="Settings", exact=True).dispatch_event("click")
    app.sees("Your data")


def test_back_goes_back_one_screen(visit):
    app = visit().press("Hangman").pause().press("Menu").sees("Give up")
    app.page.evaluate("history.back()")
    until(lambda: "Give up" not in app.names(), "the menu stayed")

    app.sees("Key Q").page.evaluate("history.back()")
    app.sees("Code Maker").press("Settings").pause().press("Back").sees("Code Maker")
    until(lambda: app.page.evaluate("trail.entry().depth") == 0, "the history kept a screen that was left")


BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });"
FULL = """
for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


@pytest.mark.parametrize(("script", "sentence"), [(BLOCKED, "nothing will be saved"), (FULL, "no room left")])
def test_blocked_or_full_storage_is_told_and_play_goes_on(visit, desktop, script, sentence):
    app = start(visit(script=script), desktop, "hangman", "cab")
    app.letters("cab").sees("You won").sees(sentence)


def test_a_backup_is_restored_on_another_device(visit, desktop, tmp_path):
    first = start(visit(device="laptop"), desktop, "hangman", "cab").letters("a")
    backup = first.press("Harbour").press("Settings").download("Back up", tmp_path)

    second = visit(device="laptop").press("Settings").press("Restore")
    with second.page.expect_file_chooser() as chooser:
        second.press("Browse")
    chooser.value.set_files(backup)
    second.sees("The backup is restored").press("Back").sees("Hangman, after 1 try")


def test_ones_own_list_comes_from_a_file(visit, tmp_path):
    words = tmp_path / "pets.csv"
    words.write_text("word,clue\nrabbit,It hops\ngoldfish,It swims\n")
    app = visit().scroll_to("Open word file")
    with app.page.expect_file_chooser() as chooser:
        app.press("Open word file")
    chooser.value.set_files(words)
    app.sees("2 entries").pause().press("Play").sees("Key Q")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "HTMLCanvasElement.prototype.getContext = () => null"])
def test_a_browser_that_cannot_run_it_says_so(visit, lack):
    app = visit(script=lack)
    until(lambda: "needs WebAssembly and WebGL" in app.page.inner_text("#cover"), "no sentence")
    assert app.page.is_visible("#trouble")


def test_first_words_is_played_by_ear_and_finger(visit):
    app = visit().press("First words").pause()
    word = until(app.spoken, "nothing was said")[-1].rstrip(".").rsplit(" ", 1)[-1]
    app.letters(word).press("Sail on").pause().press("The next island").sees("Say it again")
    assert any("Press the ship" in said for said in app.spoken())
