"""The markbook of 35 pupils over 40 weeks of 20 words, and over ten times as many weeks.

Each time is a whole run of `missed`, which reads the markbook and prints the words to learn. Its peers are a run
of `lists`, which only opens the same store, and Python's reading of the same answers without marking them.
Run it after `cargo build --release`. With a folder as its argument, it leaves the 40 weeks there to be looked at.
"""

import datetime
import json
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLI = ROOT / os.environ.get("BIN", "target/release") / "gangplank-cli"
PUPILS = 35
WORDS = 20
RUNS = 9


def cli(home: Path, line: str, typed: str = "", store: str = ".") -> str:
    environment = os.environ | {"GANGPLANK_HOME": str(home / store)}
    return subprocess.run(
        [CLI, *line.split()], cwd=home, env=environment, input=typed, capture_output=True, text=True, check=True
    ).stdout


def set_week(home: Path, week: int, chance: random.Random) -> None:
    """Sets a test, and stores everyone's result as it would be once handed in. A fifth of the words are misspelt."""
    due = datetime.date.today() + datetime.timedelta(weeks=week)
    cli(home, f"homework parrot-says --test --count {WORDS} --seed {week} --class Oak --due {due} --out week --replace")
    states = cli(home, "voyage --homework week --player scout --json", "/giveup\n" * WORDS, store=f"scout{week}")
    words = [state["secret"].lower() for state in map(json.loads, states.splitlines()) if state["secret"]]

    def spelling(word: str) -> str:
        place = chance.randrange(len(word))
        return word if chance.random() < 0.8 else word[:place] + chance.choice("aeiou") + word[place + 1 :]

    with sqlite3.connect(home / "gangplank.db") as store:
        [(homework,)] = store.execute("SELECT id FROM homework WHERE id NOT IN (SELECT homework FROM results)")
        for pupil in range(PUPILS):
            rounds = json.dumps([{"guesses": [spelling(word)], "advised": False, "looked": False} for word in words])
            row = (homework, chance.getrandbits(62), f"Pupil{pupil}", pupil, rounds)
            store.execute(
                "INSERT INTO results (homework, token, pupil, identity, attempts, rounds) VALUES (?, ?, ?, ?, 1, ?)",
                row,
            )


def milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    return statistics.median(once() for _ in range(RUNS))


def measure(home: Path, sizes: list[int]) -> None:
    (home / "register.txt").write_text("".join(f"Pupil{number}\n" for number in range(PUPILS)))
    cli(home, "class Oak --register register.txt")

    def read_answers() -> object:
        return [
            json.loads(rounds)
            for (rounds,) in sqlite3.connect(home / "gangplank.db").execute("SELECT rounds FROM results")
        ]

    chance = random.Random(1)
    for first, weeks in zip([0, *sizes], sizes, strict=False):
        for week in range(first, weeks):
            set_week(home, week, chance)
        markbook = milliseconds(lambda: cli(home, "missed --class Oak"))
        opening = milliseconds(lambda: cli(home, "lists"))
        peer = milliseconds(read_answers)
        print(f"{weeks} weeks: markbook {markbook:.0f} ms, the store alone {opening:.0f} ms, Python {peer:.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(Path(sys.argv[1]), [40])
    else:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), [40, 400])
