"""The room on loopback: every device joins at once, fetches the site, and finishes 20 words.

An answer's time runs from its sending until the teacher's program has stored and acknowledged it. Its peer is a
request for the room's page, which touches no store. Run it after `cargo build --release` and `scripts/web`.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CLI = ROOT / os.environ.get("BIN", "target/release") / "gangplank-cli"
WORDS = 20
# The seconds that a pupil takes over a word: far less than any does.
PAUSE = 0.2


def call(url: str, asked: object) -> dict[str, Any]:
    with urllib.request.urlopen(url + "call", json.dumps(asked).encode()) as response:
        return dict(json.load(response))


def device(url: str, homework: int, number: int) -> tuple[list[float], list[float]]:
    """Plays one pupil. Returns the seconds that each answer took, and those of each request for the page."""
    urllib.request.urlopen(url + "app.bin").read()
    name = call(url, "roll")["roll"][number][0]
    assert "seated" in call(url, {"sit": {"name": name, "identity": number}})

    answers, pages = [], []
    for done in range(1, WORDS + 1):
        rounds = [{"guesses": [f"slip{number}"], "advised": False}] * done
        attempt = {"pupil": name, "identity": number, "token": number, "attempts": 1, "rounds": rounds}
        start = time.perf_counter()
        assert call(url, {"answers": {"homework": homework, "attempt": attempt}}) == {"kept": done}
        middle = time.perf_counter()
        urllib.request.urlopen(url).read()
        answers.append(middle - start)
        pages.append(time.perf_counter() - middle)
        time.sleep(PAUSE)
    return answers, pages


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    median, p99, worst = (1000 * ordered[(len(ordered) - 1) * share // 100] for share in (50, 99, 100))
    return f"median {median:6.1f} ms   p99 {p99:6.1f} ms   worst {worst:6.1f} ms"


def lesson(devices: int, home: Path) -> None:
    environment = os.environ | {"GANGPLANK_HOME": str(home), "GANGPLANK_WEB": str(ROOT / "target/web")}

    def cli(line: str) -> str:
        return subprocess.run(
            [CLI, *line.split()], cwd=home, env=environment, capture_output=True, text=True, check=True
        ).stdout

    (home / "register.txt").write_text("".join(f"Pupil{number}\n" for number in range(devices)))
    cli("class Oak --register register.txt")
    cli(f"homework parrot-says --test --count {WORDS} --class Oak --out week")
    [(homework,)] = sqlite3.connect(home / "gangplank.db").execute("SELECT id FROM homework").fetchall()

    with subprocess.Popen(
        [CLI, "room", "week", "--address", "127.0.0.1:0"],
        cwd=home,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as host:
        assert host.stdout
        url = host.stdout.readline().strip()
        with ThreadPoolExecutor(devices + 1) as pool:
            pool.submit(host.stdout.read)
            try:
                played = list(pool.map(lambda number: device(url, homework, number), range(devices)))
            finally:
                host.kill()

    [marked] = json.loads(cli("results --json"))["homework"]
    stored = sum(len(pupil["rounds"]) for pupil in marked["pupils"])
    print(f"{devices} devices: {stored} of {devices * WORDS} answers stored after a kill")
    print("  an answer:", spread([seconds for answers, _ in played for seconds in answers]))
    print("  the page: ", spread([seconds for _, pages in played for seconds in pages]))


if __name__ == "__main__":
    for count in [int(argument) for argument in sys.argv[1:]] or [40, 400]:
        with tempfile.TemporaryDirectory() as folder:
            lesson(count, Path(folder))
