"""A class in the room, over plain HTTP and under a name that is no secure context."""

import json
import os
import subprocess
import urllib.parse
import urllib.request

import pytest
from driver import CLI, SITE, until
from test_homework import spell_next

WORDS = ["ship", "sail", "mast"]


@pytest.fixture
def open_room(desktop, homework, tmp_path):
    """Opens the room of a class of four. Returns the program, and the room's address."""
    (tmp_path / "oak.txt").write_text("Ada Lee\nBo Khan\nCy Diaz\nDee Roy\n", "utf-8")
    desktop("class", "Oak", "--register", "oak.txt")
    file = homework(WORDS, "--test", "--class", "Oak")
    hosts = []

    def open_room(port=0):
        environment = os.environ | {"GANGPLANK_HOME": str(tmp_path / "home"), "GANGPLANK_WEB": str(SITE)}
        command = [CLI, "room", file, "--class", "Oak", "--address", f"127.0.0.1:{port}"]
        hosts.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        return hosts[-1], hosts[-1].stdout.readline().strip().replace("127.0.0.1", "school.test")

    yield open_room
    for host in hosts:
        host.kill()
        host.wait()


def join(visit, url, name, device="phone"):
    app = visit(url, device).sees("Who are you?")
    assert not app.page.evaluate("isSecureContext")
    return app.press(name).sees("Key Q").pause()


def marks(desktop):
    """For each pupil, how many words they have answered and how many were right."""
    [homework] = json.loads(desktop("results", "--json"))["homework"]
    return {pupil["name"]: (len(pupil["rounds"]), pupil["first_time"]) for pupil in homework["pupils"]}


def test_three_pupils_reach_the_markbook_through_a_reload_and_a_lost_network(visit, desktop, open_room):
    _, url = open_room()
    ada, bo, cy = join(visit, url, "Ada"), join(visit, url, "Bo", "tablet"), join(visit, url, "Cy", "laptop")

    spell_next(bo, 1, misspelt="sail")
    bo.sees("Word 2 of").reload()
    cy.page.context.set_offline(True)
    for number in [1, 2, 3]:
        spell_next(ada, number)
        spell_next(cy, number, misspelt="mast")
    for number in [2, 3]:
        spell_next(bo, number, misspelt="sail")

    cy.sees("Hand in")
    assert "Cy Diaz" not in marks(desktop)
    cy.page.context.set_offline(False)
    for app in [ada, bo, cy]:
        app.sees("Your teacher has it")
    assert marks(desktop) == {"Ada Lee": (3, 3), "Bo Khan": (3, 2), "Cy Diaz": (3, 2)}
    assert not any("Lee" in name for name in visit(url).sees("Dee").press("Ada").sees("Someone has that name").names())


def test_a_kill_loses_nothing_and_the_room_reopens_with_the_same_pupils(visit, desktop, open_room):
    host, url = open_room()
    ada = join(visit, url, "Ada", "laptop")
    with ada.page.expect_response(lambda response: "kept" in response.text()):
        spell_next(ada, 1)
    host.kill()
    host.wait()
    assert marks(desktop) == {"Ada Lee": (1, 1)}
    with pytest.raises(OSError, match="refused"):
        urllib.request.urlopen(url.replace("school.test", "127.0.0.1"))

    spell_next(ada, 2)
    _, new_url = open_room(port=urllib.parse.urlsplit(url).port)
    ada.sees("The room has closed")
    ada.page.goto(new_url)
    ada.press("Ada").sees("Word 3 of")
    until(lambda: marks(desktop) == {"Ada Lee": (2, 2)}, "the second word never came")
