#!/usr/bin/env python3
"""Prints the licence notices of the libraries that this system's programs are built from."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")


def output_of(command: str) -> str:
    return subprocess.check_output(command.split(), encoding="utf-8")


def main() -> None:
    host = output_of("rustc --print host-tuple").strip()
    metadata = json.loads(output_of(f"cargo metadata --locked --format-version 1 --filter-platform {host}"))
    tree = output_of("cargo tree --locked --edges normal,no-proc-macro --prefix none --format {p}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}

    summary: list[str] = []
    users: dict[str, list[str]] = defaultdict(list)
    for package in metadata["packages"]:
        if (package["name"], f"v{package['version']}") not in linked:
            continue
        name = f"{package['name']} {package['version']}"
        summary.append(f"{name}: {package['license']} {package['repository'] or ''}")
        folder = Path(package["manifest_path"]).parent
        for path in sorted([*folder.iterdir(), *folder.glob("fonts/*.txt")]):
            if path.is_file() and (path.name.lower().startswith(NOTICE_NAMES) or path.parent != folder):
                users[path.read_text("utf-8", "replace").strip()].append(name)

    notices = [f"{'=' * 80}\n{', '.join(names)}\n\n{text}\n" for text, names in users.items()]
    lines = ["Gangplank is built from these libraries. Their notices follow.\n", *summary, "", *notices]
    sys.stdout.buffer.write("\n".join(lines).encode())


if __name__ == "__main__":
    main()
