#!/usr/bin/env python3
"""Prints the licence notices of the libraries that this system's programs are built from.

Each library comes with the notices in its package. Where those lack the text of a licence that it is offered under, the
standard text in `scripts/licenses/` stands in, and where there is none the script fails. It works offline, so run
`cargo fetch` first.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

STANDARD_TEXTS = Path(__file__).resolve().parent / "licenses"

NOTICE_NAME = re.compile(r"licen[cs]e|copying|copyright|^notices?\b|^authors\b", re.IGNORECASE)
CODE_SUFFIXES = {".rs", ".c", ".h", ".py", ".sh", ".toml", ".json", ".yml", ".yaml", ".html"}
UNLINKED_FOLDERS = {"tests", "benches", "examples", "fuzz", ".github"}
COPYRIGHT_LINE = re.compile(r"^[\s/*!#]*((?:Copyright (?:\([cC]\)|©|\d{4})|©).*)", re.MULTILINE)

# Words from the terms of each licence, which a file that only names it or points to it does not hold.
TERMS = {
    "0BSD": "with or without fee is hereby granted the software is provided",
    "Apache-2.0": "terms and conditions for use reproduction and distribution",
    "BSD-2-Clause": "redistributions in binary form must reproduce the above copyright",
    "BSD-3-Clause": "to endorse or promote products derived from this software",
    "BSL-1.0": "to any person or organization obtaining a copy of the software",
    "CC0-1.0": "the laws of most jurisdictions throughout the world automatically confer",
    "ISC": "with or without fee is hereby granted provided that the above copyright notice",
    "MIT": "the above copyright notice and this permission notice (including the next paragraph )?shall be included",
    "MPL-2.0": "mozilla public license version 2 0 1 definitions",
    "OFL-1.1": "the goals of the open font license",
    "Ubuntu-font-1.0": "ubuntu font licence version 1 0 preamble",
    "Unicode-3.0": "unicode license v3 copyright and permission notice",
    "Unlicense": "this is free and unencumbered software released into the public domain",
    "Zlib": "altered source versions must be plainly marked as such",
}


@dataclass(frozen=True)
class Library:
    name: str
    licence: str
    licence_file: Path | None
    authors: list[str]
    repository: str
    folder: Path


def output_of(command: str) -> str:
    return subprocess.check_output(command.split(), encoding="utf-8")


def text_of(path: Path) -> str:
    return path.read_text("utf-8", "replace").strip()


def libraries(target: str) -> list[Library]:
    metadata = json.loads(output_of(f"cargo metadata --frozen --format-version 1 --filter-platform {target}"))
    # The site is built without the readers of documents, and without the terminal.
    features = "--no-default-features" if target.startswith("wasm") else ""
    edges = "--edges normal,no-proc-macro"
    tree = output_of(f"cargo tree --frozen --target {target} {features} {edges} --prefix none --format {{p}}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    return [
        Library(
            name=f"{package['name']} {package['version']}",
            licence=package["license"] or "",
            licence_file=Path(package["license_file"]) if package["license_file"] else None,
            authors=[re.sub(r"\s+<.*", "", author) for author in package["authors"]],
            repository=package["repository"] or "",
            folder=Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if (package["name"], f"v{package['version']}") in linked
    ]


def choices(expression: str) -> list[set[str]]:
    """Each set of licences that satisfies an SPDX expression. Old manifests write `/` for `OR`."""
    tokens = re.findall(r"[()]|[^\s()]+(?: WITH [^\s()]+)?", expression.replace("/", " OR "))

    def take(token: str) -> bool:
        return tokens[:1] == [token] and bool(tokens.pop(0))

    def either() -> list[set[str]]:
        found = both()
        return found + either() if take("OR") else found

    def both() -> list[set[str]]:
        if take("("):
            found = either()
            take(")")
        else:
            found = [{tokens.pop(0)}] if tokens else []
        return [left | right for right in both() for left in found] if take("AND") else found

    return either()


def licences_in(texts: list[str]) -> set[str]:
    words = " ".join(re.findall(r"[a-z0-9]+", " ".join(texts).lower()))
    return {licence for licence, terms in TERMS.items() if re.search(terms, words)}


def is_notice(path: Path, library: Library) -> bool:
    """Whether a file, given from the top of the library's package, is a notice about what is linked."""
    if path.suffix in CODE_SUFFIXES or UNLINKED_FOLDERS.intersection(path.parts):
        return False
    return (
        bool(NOTICE_NAME.search(path.name))
        or path.parent.name.lower() in ("licenses", "licences")
        or (path.parent.name == "fonts" and path.suffix == ".txt")
        or any(path.name.removesuffix(".txt") in choice for choice in choices(library.licence))
    )


def notice_files(library: Library) -> list[Path]:
    paths = {path for path in library.folder.rglob("*") if is_notice(path.relative_to(library.folder), library)}
    if library.licence_file:
        paths.add(library.folder / library.licence_file)
    return sorted(path for path in paths if path.is_file())


def standard_licences(library: Library, files: list[Path]) -> list[str] | None:
    """The standard texts that the library's own files leave it needing, or `None` if they cannot make up the lack."""
    if not library.licence:
        return [] if library.licence_file and library.folder / library.licence_file in files else None

    # A file deeper in the package is about something bundled, such as a font. Its licence may be one that the library
    # is offered under too, but it names other holders, so it stands only for what has no standard text.
    own = [path for path in files if library.folder in (path.parent, reuse_root(path))]
    standard = {path.stem for path in STANDARD_TEXTS.glob("*.txt")}
    held = licences_in([text_of(path) for path in own])
    held |= licences_in([text_of(path) for path in files]) - standard
    lacks = [sorted(choice - held) for choice in choices(library.licence) if choice <= held | standard]
    return min(lacks, key=len, default=None)


def reuse_root(path: Path) -> Path | None:
    """The folder that a file in `LICENSES/` speaks for."""
    return path.parent.parent if path.parent.name.lower() in ("licenses", "licences") else None


def source_copyrights(library: Library) -> list[str]:
    """The copyright lines at the heads of a library's source files."""
    heads = (text_of(path)[:1000] for path in library.folder.glob("src/**/*.rs"))
    return sorted({line.strip() for head in heads for line in COPYRIGHT_LINE.findall(head)})


def credit(library: Library, lacks_text: bool) -> list[str]:
    """Who made a library, by its manifest, and by its sources where that or its notices fall short."""
    lines = [f"Authors: {', '.join(library.authors)}"] if library.authors else []
    if lacks_text or not library.authors:
        lines += source_copyrights(library)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="another system's target tuple")
    target = parser.parse_args().target or output_of("rustc --print host-tuple").strip()

    summary: list[str] = []
    unlicensed: list[str] = []
    users: dict[str, list[str]] = defaultdict(list)
    for library in libraries(target):
        files = notice_files(library)
        standard = standard_licences(library, files)
        if standard is None:
            unlicensed.append(f"{library.name}: {library.licence or 'no licence is named'}")
            continue

        credits = credit(library, lacks_text=bool(standard))
        summary.append(f"{library.name}: {library.licence or 'see its notice'} {library.repository}".rstrip())
        summary += [f"    {line}" for line in credits]
        for text in dict.fromkeys(filter(None, map(text_of, files))):
            users[text].append(library.name)
        for licence in standard:
            preface = f"These come with no text of {licence}, so this is the standard one."
            text = f"{preface}\n\n{text_of(STANDARD_TEXTS / f'{licence}.txt')}"
            users[text].append("\n    ".join([library.name, *(credits or ["Authors: its contributors"])]))

    if unlicensed:
        advice = "Add the standard text to scripts/licenses/, or words from the library's own text to TERMS."
        sys.exit("\n".join(["No licence text was found for:", *unlicensed, advice]))

    notices = ["\n".join(["=" * 80, *names, "", text, ""]) for text, names in users.items()]
    lines = ["Gangplank is built from these libraries. Their notices follow.\n", *summary, "", *notices]
    sys.stdout.buffer.write("\n".join(lines).encode())


if __name__ == "__main__":
    main()
