#!/usr/bin/env python3
"""Writes the big files that the reader is measured on or, given the program, a folder of results.

usage: inputs.py FOLDER [GANGPLANK_CLI]
"""

import itertools
import json
import os
import random
import string
import subprocess
import sys
import zipfile
from pathlib import Path

OFFICE = "http://schemas.openxmlformats.org"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"
# The words on a page or a slide, and the weeks of a CSV file.
PAGE = 50
SECTIONS = 500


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


def in_pages(entries: list[str]) -> list[list[str]]:
    return [entries[start : start + PAGE] for start in range(0, len(entries), PAGE)]


def ods(path: Path, entries: list[str]) -> None:
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ["office", "table", "text"])
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in entries)
    body = f"<office:body><office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")


def pptx(path: Path, entries: list[str]) -> None:
    parts, slides, links = {}, "", ""
    for number, words in enumerate(in_pages(entries)):
        lines = "".join(f"<a:p><a:r><a:t>{word}</a:t></a:r></a:p>" for word in words)
        parts[f"ppt/slides/{number}.xml"] = f"<p:sld><p:sp><p:txBody>{lines}</p:txBody></p:sp></p:sld>"
        slides += f'<p:sldId r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{OFFICE}/slide" Target="slides/{number}.xml"/>'
    parts["ppt/presentation.xml"] = f"<p:presentation><p:sldIdLst>{slides}</p:sldIdLst></p:presentation>"
    parts["ppt/_rels/presentation.xml.rels"] = f"<Relationships>{links}</Relationships>"
    package(path, "ppt/presentation.xml", parts)


def pdf(path: Path, entries: list[str]) -> None:
    pages = in_pages(entries)
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for words in pages:
        text = "BT /F 11 Tf 14 TL 72 800 Td " + "".join(f"({word})'" for word in words) + " ET"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{font}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(text)}>>stream\n{text}\nendstream")

    pieces = ["%PDF-1.4\n", *(f"{number} 0 obj\n{body}\nendobj\n" for number, body in enumerate(objects, 1))]
    *starts, end = itertools.accumulate(map(len, pieces))
    table = f"xref\n0 {len(pieces)}\n0000000000 65535 f \n" + "".join(f"{start:010} 00000 n \n" for start in starts)
    path.write_text("".join(pieces) + f"{table}trailer<</Size {len(pieces)}/Root 1 0 R>>\nstartxref\n{end}\n%%EOF\n")


def texts(stem: Path, entries: list[str]) -> None:
    stem.with_suffix(".txt").write_text("\n".join(entries) + "\n")
    stem.with_suffix(".html").write_text("<html><ul>" + "".join(f"<li>{word}</li>" for word in entries) + "</ul>")
    stem.with_suffix(".rtf").write_text("{\\rtf1 " + "".join(f"{word}\\par\n" for word in entries) + "}")
    weeks = (f"{1 + index * SECTIONS // len(entries)},{word}\n" for index, word in enumerate(entries))
    stem.with_suffix(".csv").write_text("Week,Word\n" + "".join(weeks))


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
        texts(folder / str(count), entries[:count])
        ods(folder / f"{count // 10}.ods", entries[: count // 10])
        pptx(folder / f"{count // 10}.pptx", entries[: count // 10])
        pdf(folder / f"{count // 10}.pdf", entries[: count // 10])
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
