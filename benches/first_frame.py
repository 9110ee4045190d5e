#!/usr/bin/env python3
"""Measures desktop programs side by side: start-up, memory and idle CPU.

usage: first_frame.py 'COMMAND A' ['COMMAND B' ...]

The commands take turns on a private Xvfb screen. Start-up is the time from exec until the screen
shows a picture of several colours, as the median of 21 runs after one warm-up.
"""

import mmap
import os
import shlex
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT, RUNS, SETTLE_SECONDS, IDLE_SECONDS = 1280, 800, 22, 6, 3


def colours(screen: memoryview) -> int:
    return len({pixel for y in range(2, HEIGHT, 12) for pixel in set(screen[y * WIDTH : (y + 1) * WIDTH])})


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def at_rest(pid: int) -> str:
    time.sleep(SETTLE_SECONDS)
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    idle = (cpu_seconds(pid) - before) / IDLE_SECONDS
    kibibytes = int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])
    return f"{kibibytes / 1024:4.0f} MiB  {idle:5.1%} CPU at rest"


def launch(command: str, screen: memoryview, env: dict[str, str], rest: bool) -> tuple[float, str]:
    while colours(screen) > 2:
        time.sleep(0.01)
    start = time.perf_counter()
    app = subprocess.Popen(shlex.split(command), env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while colours(screen) < 6:
            if app.poll() is not None or time.perf_counter() - start > 20:
                sys.exit(f"{command}: drew nothing")
            time.sleep(0.002)
        return time.perf_counter() - start, at_rest(app.pid) if rest else ""
    finally:
        app.kill()
        app.wait()


def main(commands: list[str], folder: str) -> None:
    xvfb = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -br -nocursor -nolisten tcp -noreset -fbdir"
    server = subprocess.Popen([*xvfb.split(), folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        assert server.stdout
        env = dict(os.environ, DISPLAY=":" + server.stdout.readline().strip(), GANGPLANK_HOME=folder + "/home")
        with open(folder + "/Xvfb_screen0", "rb") as file:
            dump = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # An XWD file: the pixels follow the header and its table of colours.
        header = struct.unpack(">25I", dump[:100])
        screen = memoryview(dump)[header[0] + 12 * header[19] :].cast("I")
        runs = [[launch(command, screen, env, run == RUNS - 1) for command in commands] for run in range(RUNS)]
    finally:
        server.terminate()
        server.wait()
    for index, command in enumerate(commands):
        seconds = statistics.median(run[index][0] for run in runs[1:])
        print(f"{seconds * 1000:4.0f} ms  {runs[-1][index][1]}  {command}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], scratch)
