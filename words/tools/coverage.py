#!/usr/bin/env python3
"""Print the share of each language's commonest words, by wordfreq, that its dictionary accepts."""

import argparse
import importlib
import sys
import unicodedata
from collections.abc import Iterable
from itertools import islice

from dictionaries import LANGUAGES, LONGEST, PARTS, SHORTEST, chosen_codes, decode, stored

COMMONEST = 2000
# The marked letters that the game tells apart from their plain ones.
OWN_LETTERS = {"es": "ñ", "de": "äöü", "pl": "ąćęłńóśźż", "ru": "й"}
# wordfreq writes ss for ß, and the dictionaries write ligatures out.
WRITTEN_OUT = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})


def accepted(code: str, tokens: Iterable[str]) -> dict[str, bool]:
    """Return the first tokens that could be played, each with whether the dictionary accepts it."""
    letters = set(LANGUAGES[code].letters)
    marked = letters.difference(OWN_LETTERS.get(code, ""))
    fold = {ord(letter): unicodedata.normalize("NFD", letter)[0] for letter in marked} | WRITTEN_OUT
    parts = [stored(f"{code}/{part}") for part in PARTS]
    if not all(parts):
        sys.exit(f"{code}'s dictionary is missing or damaged: run dictionaries.py {code}")
    words = {word.translate(fold) for part in parts for word in decode(part)}
    spelt = dict.fromkeys(token.translate(WRITTEN_OUT) for token in tokens)
    playable = (token for token in spelt if SHORTEST <= len(token) <= LONGEST and letters.issuperset(token))
    return {token: token.translate(fold) in words for token in islice(playable, COMMONEST)}


def main() -> None:
    """Print each language's share."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these languages")
    parser.add_argument("--misses", action="store_true", help="also print the words that are refused")
    arguments = parser.parse_args()
    codes = chosen_codes(parser, arguments.codes)
    try:
        wordfreq = importlib.import_module("wordfreq")  # by name, so that mypy does not need it
    except ModuleNotFoundError:
        parser.error("install the Python package wordfreq first")

    for code in codes:
        results = accepted(code, wordfreq.iter_wordlist(code))
        share = sum(results.values()) / len(results)
        print(f"{code}: {share:.2%} of {len(results)}")
        if arguments.misses:
            print(*(token for token, found in results.items() if not found))


if __name__ == "__main__":
    main()
