"""Plays an invented class through some weeks, for the pictures. The last week is left half done in the room.

Usage: sample_term.py CLI FOLDER PUPILS, with GANGPLANK_HOME set to the teacher's store.
"""

import datetime
import json
import os
import random
import sqlite3
import subprocess
import sys
import urllib.request
from pathlib import Path

CLI, FOLDER, PUPILS = Path(sys.argv[1]).resolve(), Path(sys.argv[2]), int(sys.argv[3])
NAMES = """Ada Amir Bea Ben Cleo Dev Ella Emre Finn Gia Hana Hugo Ines Isla Jon Kai Lena Leo Mia Milo Nia Noah Olga
Omar Pia Ravi Rosa Sam Tess Theo Uma Vik Wren Yara Zoé""".split()  # noqa: SIM905
WEEKS = [
    "because friend island people minute answer often busy early heard",
    "knight knife knee knock wrong wrist wrap write gnaw sign",
    "station nation motion section fiction action mention option lotion potion",
    "hoping making riding running sitting hopping smiling baking shopping writing",
    "measure treasure pleasure nature picture future capture mixture creature adventure",
    "famous nervous enormous jealous serious obvious curious various generous dangerous",
    "anchor harbour compass captain voyage parrot lantern barrel ocean pirate",
]
CHANCE = random.Random(7)


def cli(*arguments: str, typed: str = "", home: str = "") -> str:
    environment = os.environ | ({"GANGPLANK_HOME": str(FOLDER / home)} if home else {})
    return subprocess.run(
        [CLI, *arguments], cwd=FOLDER, env=environment, input=typed, capture_output=True, text=True, check=True
    ).stdout


def spelling(word: str, skill: float) -> str:
    place = CHANCE.randrange(1, len(word))
    return word if CHANCE.random() < skill else word[:place] + word[place + 1 :]


def play_week(number: int, skills: dict[str, float]) -> None:
    is_last = number == len(WEEKS)
    (FOLDER / f"Week {number}.txt").write_text(WEEKS[number - 1].replace(" ", "\n"))
    due = datetime.date.today() + datetime.timedelta(days=3, weeks=number - len(WEEKS))
    cli(
        "homework",
        "parrot-says",
        "--words",
        f"Week {number}.txt",
        "--test",
        "--stages",
        "--class",
        "Oak",
        "--due",
        str(due),
        "--out",
        "week",
        "--replace",
    )
    states = cli("voyage", "--homework", "week", "--json", typed="/giveup\n" * 10, home=f"scout{number}")
    words = [state["secret"].lower() for state in map(json.loads, states.splitlines()) if state["secret"]]
    store = sqlite3.connect(Path(os.environ["GANGPLANK_HOME"], "gangplank.db"))
    [(homework,)] = store.execute("SELECT id FROM homework WHERE title = ?", [f"Week {number}"]).fetchall()

    with subprocess.Popen(
        [CLI, "room", "week", "--address", "127.0.0.1:0"],
        cwd=FOLDER,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as host:
        assert host.stdout
        url = host.stdout.readline().strip() + "call"
        for identity, (name, skill) in enumerate(skills.items()):
            if not is_last and CHANCE.random() < 0.06:
                continue
            reached = words[: CHANCE.randrange(1, 11)] if is_last else words
            rounds = [{"guesses": [spelling(word, skill + 0.02 * number)], "advised": False} for word in reached]
            attempt = {
                "pupil": name,
                "identity": identity,
                "token": identity + 100 * number,
                "attempts": 1,
                "rounds": rounds,
            }
            for asked in [
                {"sit": {"name": name, "identity": identity}},
                {"answers": {"homework": homework, "attempt": attempt}},
            ]:
                urllib.request.urlopen(url, json.dumps(asked).encode()).read()
        host.kill()


def main() -> None:
    names = sorted(CHANCE.sample(NAMES, PUPILS))
    (FOLDER / "register.txt").write_text(
        "".join(f"{name}\t{CHANCE.choice(['Owls', 'Foxes', 'Otters'])}\n" for name in names)
    )
    cli("class", "Oak", "--register", "register.txt")

    skills = {name: CHANCE.uniform(0.45, 0.9) for name in names}
    for number in range(1, len(WEEKS) + 1):
        play_week(number, skills)


if __name__ == "__main__":
    main()
