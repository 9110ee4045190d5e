#!/usr/bin/env python3
"""Writes the big files that the reader is measured on or, given the program, a folder of results.

usage: inputs.py FOLDER [GANGPLANK_CLI]
"""

import json
import os
import random
import string
import subprocess
import sys
import zipfile
from pathlib import Path

OFFICE = "http://schemas.openxmlformats.org"


def words(count: int) -> list[str]:
    rng = random.Random(1)
    return ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(5, 12))) for _ in range(count)]


def relationships(kind: str, target: str) -> str:
    link = f'<Relationship Id="r" Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{link}</Relationships>'


def package(path: Path, main: str, parts: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in {"_rels/.rels": relationships("officeDocument", main), **parts}.items():
            archive.writestr(name, text)


def docx(path: Path, entries: list[str]) -> None:
    body = "".join(f"<w:p><w:r><w:t>{word}</w:t></w:r></w:p>" for word in entries)
    document = f'<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>'
    package(path, "word/document.xml", {"word/document.xml": document})


def xlsx(path: Path, entries: list[str]) -> None:
    rows = "".join(f'<row><c t="inlineStr"><is><t>{word}</t></is></c></row>' for word in entries)
    sheets = '<sheets><sheet name="Words" sheetId="1" r:id="r"/></sheets>'
    parts = {
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}/officeDocument/2006/relationships">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": relationships("worksheet", "worksheets/1.xml"),
        "xl/worksheets/1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    package(path, "xl/workbook.xml", parts)


def records(path: Path, entries: list[str]) -> None:
    path.write_text(
        "[" + ",".join(json.dumps({"word": word, "hint": "a"}, separators=(",", ":")) for word in entries) + "]"
    )


def results(folder: Path, cli: str) -> None:
    """1,000 pupils each sit a test of 30 words."""

    def run(*args: str, lines: str = "") -> None:
        env = dict(os.environ, GANGPLANK_HOME=str(folder / "pupils"))
        subprocess.run([cli, *args], input=lines, text=True, env=env, stdout=subprocess.DEVNULL, check=True)

    (folder / "results").mkdir(parents=True, exist_ok=True)
    homework = str(folder / "homework.gangplank")
    run("homework", "parrot-says", "--test", "--count", "30", "--out", homework)
    for pupil in map(str, range(1000)):
        run("voyage", "--homework", homework, "--json", "--player", pupil, lines="\n".join(words(30)))
        run("hand-in", "--player", pupil, "--out", str(folder / "results" / f"{pupil}.gangplank"))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    entries = words(3_000_000)
    for count in (100_000, 1_000_000):
        (folder / f"{count}.txt").write_text("\n".join(entries[:count]) + "\n")
        docx(folder / f"{count}.docx", entries[:count])
        xlsx(folder / f"{count}.xlsx", entries[:count])
        records(folder / f"{count}.json", entries[:count])
    records(folder / "3000000.json", entries)
    (folder / "hints.txt").write_text("".join(f"{word}\t{'a long hint ' * 8000}\n" for word in entries[:1000]))


if __name__ == "__main__":
    match sys.argv[1:]:
        case [folder]:
            main(Path(folder))
        case [folder, cli]:
            results(Path(folder), cli)
        case _:
            sys.exit(__doc__)
