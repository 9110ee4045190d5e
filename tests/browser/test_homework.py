"""Homework from the desktop to a browser, and its result back again."""

import json

import pytest
from driver import until

WEEK = ["because", "friend", "until", "island", "knight", "people", "enough", "library", "minute", "answer"]


def begin(app, name):
    return app.sees("What is your name").fill(name).press("Set sail").sees("Key Q").pause()


def spell_next(app, number, misspelt=""):
    app.sees(f"Word {number} of")
    word = until(lambda: app.spoken()[-1:], "nothing was said")[0].split(".")[0]
    app.page.evaluate("spoken.length = 0")
    app.letters(word[:-1] if word == misspelt else word).enter()


def hand_in(app, folder):
    return app.pause().press("Hand in").pause().download("Save as a file", folder)


def marks(desktop, result):
    [homework] = json.loads(desktop("results", result, "--json"))["homework"]
    [pupil] = homework["pupils"]
    return pupil["name"], {round["word"]: round["won"] for round in pupil["rounds"]}


def test_a_link_comes_back_as_a_result_through_a_reload(visit, server, desktop, homework, tmp_path):
    link = desktop("send", homework(["ship", "sail", "mast"], "--test"), "--link", server.url).strip()
    app = begin(visit(link), "Zoë")
    spell_next(app, 1, misspelt="sail")
    app.sees("Word 2 of").reload()
    for number in [2, 3]:
        spell_next(app, number, misspelt="sail")

    assert marks(desktop, hand_in(app, tmp_path)) == ("Zoë", {"SHIP": True, "SAIL": False, "MAST": True})


def test_a_page_opened_as_a_file_comes_back_as_a_result_and_its_texts_stay_text(visit, desktop, homework, tmp_path):
    markup = "</script><script>document.title='broken'</script><img src=//elsewhere.test/>"
    desktop(
        "send",
        homework([f"ship\t{markup}", "sail\t<!-- it catches wind"], "--test", "--show-clues"),
        "--page",
        "a.html",
    )
    assert (tmp_path / "a.html").stat().st_size < 8_000_000

    app = begin(visit((tmp_path / "a.html").as_uri(), "laptop"), "<b>Al</b>")
    seen = []
    for number in [1, 2]:
        seen += app.sees(f"Word {number} of").names()
        spell_next(app, number)

    assert any("document.title" in name for name in seen)
    assert app.page.title() == "Gangplank"
    assert marks(desktop, hand_in(app, tmp_path)) == ("<b>Al</b>", {"SHIP": True, "SAIL": True})


def test_plain_http_plays_and_copies_a_result(visit, server, desktop, homework, tmp_path):
    site = server.url.replace("127.0.0.1", "school.test")
    note_copy = "addEventListener('copy', () => { window.copied = document.activeElement.value; }, true);"
    app = begin(visit(desktop("send", homework(["ship"], "--test"), "--link", site).strip(), script=note_copy), "Al")
    assert not app.page.evaluate("isSecureContext")

    spell_next(app, 1)
    app.pause().press("Hand in").pause().press("Copy as text")
    (tmp_path / "message.txt").write_text(until(lambda: app.page.evaluate("window.copied"), "nothing was copied"))
    assert marks(desktop, "message.txt") == ("Al", {"SHIP": True})


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_at_most_five_megabytes_are_sent_up_to_the_first_word(visit, server, desktop, homework, locale):
    app = visit(desktop("send", homework(WEEK), "--link", server.url).strip(), locale=locale)
    learn = {"en-GB": "Learn", "ru-RU": "Выучить"}[locale]
    app.fill("Al").key("Enter").pause().press(learn)
    until(app.spoken, "no word was said")
    print(f"{server.sent:,} bytes")
    assert server.sent <= 5_000_000


def test_a_bad_link_gets_a_sentence(visit, server, desktop, homework):
    link = desktop("send", homework(WEEK), "--link", server.url).strip()
    middle = len(link) - 100
    altered = link[:middle] + ("B" if link[middle] == "A" else "A") + link[middle + 1 :]

    app = visit(link[:middle]).sees("cut short or changed")
    for bad in [altered, link[: len(server.url) + 6], link[:middle] + "A" * 1_500_000 + ".end"]:
        app.pause().press("Dismiss").page.goto(bad)
        app.sees("cut short or changed")
    app.page.goto(link)
    app.sees("What is your name")
