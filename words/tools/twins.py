#!/usr/bin/env python3
"""Find the built-in words that sound like another, and those that Parrot Says must not deal."""

import argparse
import importlib
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from dictionaries import LANGUAGES, PARTS, SHORTEST, WORDS, decode, lines, stored
from regenerate import SCOWL, scowl

VOICES = {"en": "en"} | {code: code for code in LANGUAGES} | {"pt": "pt-br"}
LISTS = ("young.txt", "secret*.txt", "piratewords*.txt", "themes/*.txt")
BLANK = "___"

# On wordfreq's Zipf scale, where 3 is once in a million words.
COMMON = 3.3
COMMON_IF_TINY = 5.0  # the dictionaries lack words of one or two letters, and most such tokens are not words
COMMON_SCOWL_LEVEL = 35

SWITCH = re.compile(r"\([a-z-]+\)")
# Elsewhere, stress does not tell two spellings apart.
STRESS_COUNTS = {"en", "es", "it", "pt", "ru"}
# The game takes either spelling of these.
EITHER_SPELLING = str.maketrans({"œ": "oe", "æ": "ae", "ё": "е"})


def folder(code: str) -> Path:
    """Return where a language's lists are."""
    return WORDS if code == "en" else WORDS / code


def listed(code: str) -> dict[str, str]:
    """Return the single words of a language's lists: each in lower case, and as a list writes it."""
    paths = (path for pattern in LISTS for path in sorted(folder(code).glob(pattern)))
    entries = (line.partition("\t")[0] for path in paths for line in lines(path))
    return {entry.lower(): entry for entry in entries if " " not in entry and not entry.isdigit()}


def common(code: str) -> set[str]:
    """Return a language's everyday words, with their inflections."""
    wordfreq = importlib.import_module("wordfreq")  # by name, so that mypy does not need it
    shares: dict[str, float] = wordfreq.get_frequency_dict(code)
    frequent = {word for word, share in shares.items() if share >= 10 ** (COMMON - 9) and word.isalpha()}
    tiny = {word for word in frequent if len(word) < SHORTEST and shares[word] >= 10 ** (COMMON_IF_TINY - 9)}
    if code == "en":
        return scowl("english", COMMON_SCOWL_LEVEL) & frequent | tiny
    words = (word for part in PARTS for word in decode(stored(f"{code}/{part}")))
    return {word for word in words if word.casefold() in frequent} | tiny


def phonemes(code: str, words: list[str]) -> list[str]:
    """Return how the voice says each word. With -l, each line is a clause of its own."""
    command = ["espeak-ng", "-q", "--ipa", "-l", "999", "-v", VOICES[code]]
    text = "".join(f"{word}\n" for word in words)
    said = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.splitlines()
    if len(said) != len(words):
        sys.exit(f"{code}: espeak-ng gave {len(said)} lines for {len(words)} words")
    return said


def sound(code: str, said: str) -> str:
    """Return phonemes without the marks that a listener cannot use."""
    bare = re.sub("[ˌ -]", "", said)
    if code in STRESS_COUNTS:
        return re.sub("^([^aeiouyæɐɑɒɔəɛɜɪʊʌɵ]*)ˈ", r"\1", bare)  # a small word may have no mark at all
    return re.sub("[ˈː]" if code == "fr" else "ˈ", "", bare)


def french_stems(word: str) -> set[str]:
    """Return what a word may be without a silent ending."""
    return {word} | {word.removesuffix(ending) for ending in ("s", "x", "e", "es", "nt")}


def same_word(code: str, word: str, other: str) -> bool:
    """Tell whether two spellings of one sound are no real choice for a speller."""
    word, other = word.translate(EITHER_SPELLING), other.translate(EITHER_SPELLING)
    if code == "fr":
        return word in french_stems(other) or other in french_stems(word)
    if code == "ru" and word.endswith("ий"):  # an adjective sounds like its own feminine cases
        return other in (word, f"{word[:-2]}ей")
    return word == other


def find_twins(code: str, words: Iterable[str], said: dict[str, str]) -> dict[str, list[str]]:
    """Return each word that sounds like others, with them."""
    ignored = set(lines(folder(code) / "not-twins.txt"))
    alike: dict[str, list[str]] = defaultdict(list)
    for word in sorted(said.keys() - ignored):
        alike[sound(code, said[word])].append(word)
    twins = {}
    for word in words:
        others = [
            other
            for other in alike[sound(code, said[word])]
            if not same_word(code, word, other) and ignored.isdisjoint([f"{word} {other}", f"{other} {word}"])
        ]
        if code == "fr":  # one form of each is enough
            others = [other for other in others if french_stems(other).intersection(others) == {other}]
        if others:
            twins[word] = others
    return twins


def sentence_faults(code: str, words: dict[str, str], twins: dict[str, list[str]]) -> Iterator[str]:
    """Yield what is wrong with a language's sentences."""
    previous = ""
    for line in lines(folder(code) / "sentences.txt"):
        word, _, sentence = line.partition("\t")
        if word <= previous:
            yield f"{word} is repeated or out of order"
        if word not in words:
            yield f"{word} is in no list"
        if re.findall("_+", sentence) != [BLANK] or "\t" in sentence:
            yield f"{word} needs one sentence with one {BLANK}"
        if shown := {word, *twins.get(word, ())}.intersection(re.findall(r"\w+", sentence.lower())):
            yield f"{word} has a sentence that shows {', '.join(sorted(shown))}"
        previous = word


def generate(code: str) -> dict[str, list[str]]:
    """Return the lines of each of a language's generated files."""
    words = listed(code)
    spellings = {word: word for word in common(code).difference(lines(folder(code) / "deny.txt"))} | words
    said = dict(zip(spellings, phonemes(code, list(spellings.values())), strict=True))
    switched = {word for word in said if SWITCH.search(said[word])}
    twins = find_twins(code, words.keys() - switched, said)

    misread = set(lines(folder(code) / "not-spoken.txt"))
    faults = [f"{code}: sentences.txt: {fault}" for fault in sentence_faults(code, words, twins)]
    faults += [f"{code}: not-spoken.txt: {word} is in no list" for word in sorted(misread - words.keys())]
    if faults:
        sys.exit("\n".join(faults))
    settled = {line.partition("\t")[0] for line in lines(folder(code) / "sentences.txt")}
    return {
        "twins.txt": [f"{word}\t{' '.join(twins[word])}" for word in sorted(twins)],
        "unspoken.txt": sorted(twins.keys() - settled | misread | switched & words.keys()),
    }


def main() -> int:
    """Write the generated files, or with --check report those that differ."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these languages")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file differs")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - VOICES.keys():
        parser.error(f"no language {', '.join(sorted(unknown))}: choose from {', '.join(VOICES)}")
    codes = arguments.codes or list(VOICES)
    if "en" in codes and not SCOWL.is_dir():
        parser.error("install the Debian package scowl first")

    status = 0
    for code in codes:
        for name, entries in generate(code).items():
            path = folder(code) / name
            content = "".join(f"{entry}\n" for entry in entries).encode()
            if not arguments.check:
                path.write_bytes(content)
                print(f"{path.relative_to(WORDS)}: {len(entries)} lines")
            elif not path.is_file() or path.read_bytes() != content:
                print(f"{path.relative_to(WORDS)} is out of date: run twins.py {code}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit(f"install the Python package {error.name} first")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
