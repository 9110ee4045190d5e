#!/usr/bin/env python3
"""Measures whole commands side by side on one core: CPU time and peak memory.

usage: side_by_side.py 'COMMAND A' ['COMMAND B' ...]

The commands take turns. Each figure is the median of five runs after one warm-up. Needs GNU time.
"""

import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: str, home: str) -> tuple[float, float]:
    # A child of this process would count Python's own memory as its peak, so GNU time reports that.
    before = children_seconds()
    done = subprocess.run(
        ["time", "--format=%M", *shlex.split(command)],
        env=dict(os.environ, GANGPLANK_HOME=home, LC_ALL="C"),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return children_seconds() - before, int(done.stderr.split()[-1]) / 1024


def main(commands: list[str], home: str) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runs = [[run(command, home) for command in commands] for _ in range(6)][1:]
    for index, command in enumerate(commands):
        seconds, mebibytes = (statistics.median(turn[index][figure] for turn in runs) for figure in (0, 1))
        print(f"{seconds:7.3f} s  {mebibytes:4.0f} MiB  {command}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], scratch)
