#!/usr/bin/env python3
"""Plays the real window by keyboard, knowing only what a screen reader is told on AT-SPI.

`tests/window/by-ear` runs it. It prints the transcript, and fails unless every round is won.
"""

import importlib
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# Debian's python3-pyatspi has no type stubs.
pyatspi = importlib.import_module("pyatspi")
GLib = importlib.import_module("gi.repository.GLib")
MARKS = {"right place": "+", "elsewhere": "?", "absent": "-"}


class Ear:
    """What has been announced, or named on taking the focus."""

    def __init__(self) -> None:
        self.unread: list[str] = []
        pyatspi.Registry.registerEventListener(self.hear, "object:announcement", "object:state-changed:focused")

    def hear(self, event: Any) -> None:  # noqa: ANN401
        if "announcement" in event.type:
            self.unread.append(event.any_data)
            print(f"    says: {event.any_data}")
        elif event.detail1:
            self.unread.append(event.source.name)
            print(f"   focus: {event.source.name}")

    def settle(self) -> None:
        """Let the window finish speaking, and forget what it said."""
        time.sleep(1)
        while GLib.MainContext.default().iteration(False):
            pass
        self.unread.clear()

    def wait_for(self, pattern: str) -> str:
        end = time.monotonic() + 60
        while time.monotonic() < end:
            while self.unread:
                if re.search(pattern, text := self.unread.pop(0)):
                    return text
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.02)
        sys.exit(f"FAILED: nothing like {pattern!r} was said")


def press(*keys: str) -> None:
    print(f"presses: {' '.join(keys)}")
    subprocess.run(["xdotool", "key", "--delay", "60", *keys], check=True)


@contextmanager
def window(ear: Ear, *command: str) -> Iterator[None]:
    ear.unread.clear()
    with subprocess.Popen(command) as program:
        try:
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Gangplank$"]
            subprocess.run([*search, "windowfocus", "--sync"], check=True, timeout=60)
            yield
        finally:
            program.kill()


def tab_to(ear: Ear, name: str) -> None:
    ear.settle()
    for _ in range(60):
        press("Tab")
        if re.match(name, ear.wait_for(".")):
            return
    sys.exit(f"FAILED: Tab never reaches {name}")


def hangman(ear: Ear, words: list[str]) -> None:
    shape = re.findall(r"(?:word has|in each:) (.*?)\.", ear.wait_for("word has|in each:"))[0]
    lengths = [int(length) for length in re.findall(r"\d+", shape)]
    words, tried = [word for word in words if list(map(len, word.split())) == lengths], {" "}
    while True:
        letter = Counter(c for word in words for c in sorted(set(word) - tried)).most_common(1)[0][0]
        tried.add(letter)
        press(letter)
        said = ear.wait_for("left|won|lost")
        if "You won" in said:
            return
        shown = re.findall(r"So far: (.*?)\.", said)[0].lower().replace("next word", " ").split(", ")
        words = [word for word in words if [c if c in tried else "blank" for c in word] == shown]


def marks(secret: str, guess: str) -> str:
    spare = Counter(hidden for hidden, tried in zip(secret, guess, strict=True) if hidden != tried)
    signs = ""
    for hidden, tried in zip(secret, guess, strict=True):
        signs += "+" if hidden == tried else "?" if spare[tried] > 0 else "-"
        spare[tried] -= hidden != tried
    return signs


def q_words(ear: Ear, words: list[str]) -> None:
    length = int(re.findall(r"(\d+)-letter", ear.wait_for("-letter word"))[0])
    words = [word for word in words if len(word) == length and word.isalpha()]
    while True:
        guess = words[len(words) // 2]
        press(*guess, "Return")
        said = ear.wait_for("left|won|lost")
        if "You won" in said:
            return
        heard = "".join(MARKS[mark] for mark in re.findall("|".join(MARKS), said))
        words = [word for word in words if marks(word, guess) == heard]


def first_words(ear: Ear) -> None:
    tab_to(ear, "First words")
    press("Return")
    tab_to(ear, "Say it again")
    tab_to(ear, "Key ")
    press("Escape")
    ear.wait_for("Harbour")


def new_class(ear: Ear) -> None:
    tab_to(ear, "Teacher's cabin")
    press("Return")
    tab_to(ear, "Add your class")
    press("Return")
    ear.settle()
    press(*"ada")
    tab_to(ear, "Add$")
    press("Return")
    tab_to(ear, "Class")
    press("Return")
    tab_to(ear, "ada")
    press("Escape")
    ear.wait_for("Harbour")


def main() -> None:
    program, folder = sys.argv[1], Path(sys.argv[2])
    words = [line.split("\t")[0].lower() for line in (folder / "themes/animals.txt").read_text().splitlines()]
    ear = Ear()
    with window(ear, program):
        ear.wait_for("Harbour")
        first_words(ear)
        new_class(ear)
        tab_to(ear, "Hangman")
        press("Return")
        hangman(ear, words)
        press("Escape")
        ear.wait_for("Harbour")
        tab_to(ear, "Q-Words")
        press("Return")
        q_words(ear, words)
        press("Escape")
        ear.wait_for("Harbour")
        tab_to(ear, "Plan a voyage")
        press("Return")
        ear.wait_for("A voyage")
        tab_to(ear, "Game menu")
        press("Return")
        tab_to(ear, "Hangman")
        press("Return")
        tab_to(ear, "Set sail")
        press("Return")
        for stop in (2, 3, None):
            hangman(ear, words)
            press("Return")
            ear.wait_for(f"Word {stop} of 3" if stop else "treasure")
            if stop:
                press("Return")
    print("ok: a class was added, and a Hangman round, a Q-Words round and a voyage were won, by ear")


if __name__ == "__main__":
    main()
