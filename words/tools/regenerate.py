#!/usr/bin/env python3
"""Regenerate the built-in word lists from Debian's scowl and wordnet-base."""

import argparse
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

WORDS = Path(__file__).resolve().parents[1]
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")

EXTRA_GUESSES = {"admin", "cyber", "intro", "leant", "morph"}
EXTRA_SECRETS = {"jedi", "skip", "time", "your"}
# Secrets whose plain meaning is a name. The dictionary and the meanings keep them in lower case.
PROPER_NOUNS = {"bible", "jedi"}
ALWAYS_PLAIN = 5  # letters; a secret this short must have a plain meaning

# WordNet's parts of speech, with the digits that stand for them in a sense key.
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
# For each part of speech: the ending of an inflection, and that of its base.
ENDINGS = {
    "noun": [("s", ""), ("es", ""), ("ies", "y")],
    "verb": [("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")],
    "adj": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
}
# Pointers to the usage domains disparagement, ethnic slur and obscenity.
OFFENSIVE_DOMAIN = re.compile(r";u (06717170|06718862|07124340) n")
UNSUITABLE_GLOSS = re.compile(
    r"sexual|\bsex (act|organ|appeal|with)|(have|having|for|in) sex\b|intercourse|amorous"
    r"|offensive (term|name|word|slang)|derogatory|disparaging (term|name)|pejorative"
    r"|informal (or slang )?terms for (?!a mother)|euphemis"
    r"|vulgar|obscen|street name|narcotic|marijuana|cannabis|cocaine|heroin\b"
    r"|(illegal|illicit|recreational|psychoactive) drug|hallucinogen|amphetamine"
)
# Denied as words to play, but harmless in a definition ("a horny beak").
HARMLESS_IN_GLOSS = {"horny", "sex", "stupid"}
SENSES_SHOWN = 3
SHORT_SENSE = 80  # characters; a longer definition is cut down where it can be
ALL_SENSES = 132  # characters; a second or third sense is shown only if it fits


@dataclass(frozen=True)
class Sense:
    """One meaning of one headword."""

    part: str
    rank: int  # its place among the word's senses in this part of speech
    uses: int  # how often WordNet's tagged corpus uses the word in this sense
    definition: str
    offensive: bool


def lines(path: Path) -> list[str]:
    """Read a file, less blank lines, comments and WordNet's indented notice."""
    text = path.read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and line[0] not in "# "]


def scowl(spelling: str, level: int) -> set[str]:
    """Return SCOWL's lower-case words up to a level, with accents removed."""
    words = (
        re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in lines(path)
    )
    return {word for word in words if re.fullmatch("[a-z]{3,12}", word)}


def with_s(word: str) -> str:
    """Return a regular plural, or a verb's form after "she"."""
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"


def extra_words() -> Iterator[str]:
    """Yield the words of extra-words.txt, with the regular forms of those marked as nouns or verbs."""
    for line in lines(WORDS / "extra-words.txt"):
        word, _, kind = line.partition("\t")
        if not re.fullmatch("[a-z]{3,12}", word) or kind not in ("", "noun", "verb", "doubling verb"):
            sys.exit(f"extra-words.txt: {line!r} is not a word, alone or with a tab and noun, verb or doubling verb")
        yield word
        if kind:
            yield with_s(word)
        if kind.endswith("verb"):
            stem = word + word[-1] if kind == "doubling verb" else word
            yield re.sub("(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"
            yield re.sub("(?<!e)e$", "", stem) + "ing"


def shorten(text: str) -> str:
    """Cut a long definition down by its asides, then by its later clauses."""
    if len(text) > SHORT_SENSE:
        text = re.sub(r" \([^()]*\)", "", text)
    while len(text) > SHORT_SENSE and ";" in text:
        text = text.rpartition(";")[0]
    return text.strip(" ;:,")


def definition(gloss: str) -> str:
    """Return a gloss without its examples."""
    text = re.split(r'[;:,( ]*(?:e\.g\.,?|as in)? *"', gloss)[0]
    text = re.sub(r"\([^)]*$", "", text)  # an aside that held an example
    return " ".join(text.replace("`", "'").split()).strip(" ;:,")


def wordnet() -> dict[str, list[Sense]]:
    """Return the senses of each headword that WordNet writes in lower case."""
    uses: dict[tuple[str, str, int, int], int] = defaultdict(int)
    for line in lines(WORDNET / "cntlist.rev"):
        key, number, count = line.split()
        word, place = key.split("%")
        uses[word, place[0], int(place[2:4]), int(number)] += int(count)

    senses: dict[str, list[Sense]] = defaultdict(list)
    for part, digits in PARTS.items():
        synsets = {line[:8]: line for line in lines(WORDNET / f"data.{part}")}
        for line in lines(WORDNET / f"index.{part}"):
            word, _, count, *rest = line.split()
            for rank, offset in enumerate(rest[-int(count) :], 1):
                head, gloss = synsets[offset].split(" | ", 1)
                _, topic, _, size, *fields = head.split()
                spellings = fields[: 2 * int(size, 16) : 2]
                if word in (spelling.split("(")[0] for spelling in spellings):
                    used = sum(uses.get((word, d, int(topic), rank), 0) for d in digits)
                    offensive = bool(OFFENSIVE_DOMAIN.search(head))
                    senses[word].append(Sense(part, rank, used, definition(gloss), offensive))
    return dict(senses)


def inflections(senses: dict[str, list[Sense]]) -> Iterator[str]:
    """Yield the headwords that are plurals, verb forms or comparatives."""
    parts = {word: {sense.part for sense in senses[word]} for word in senses}
    common = scowl("*", 35)
    for part, endings in ENDINGS.items():
        irregular = {
            form
            for form, *bases in map(str.split, lines(WORDNET / f"{part}.exc"))
            if form not in bases and common.intersection(bases)
        }
        for word, own in parts.items():
            bases = [word.removesuffix(a) + b for a, b in endings if word.endswith(a)]
            regular = any(b in common and part in parts.get(b, ()) for b in bases)
            if (regular and not word.endswith("ss")) or word in irregular:
                # "ground" and "number" only look like forms of "grind" and "numb".
                lookalike = own & {"noun", "verb"} and not word.endswith(("s", "ed", "ing"))
                if not lookalike:
                    yield word


def meanings(word: str, senses: list[Sense], deny: set[str], skip: set[str]) -> list[str]:
    """Return a word's most used senses that suit a child."""
    suitable: list[str] = []
    for sense in sorted(senses, key=lambda sense: (-sense.uses, sense.rank)):
        text = shorten(sense.definition)
        if not (
            sense.offensive
            or UNSUITABLE_GLOSS.search(sense.definition)
            or deny.intersection(re.findall("[a-z]+", text.lower())) - HARMLESS_IN_GLOSS
            or any(f"{word}\t{text}".startswith(start) for start in skip)
            or text in suitable
        ):
            suitable.append(text)
    shown = suitable[:1]
    for text in suitable[1:SENSES_SHOWN]:
        if sum(map(len, shown)) + len(text) <= ALL_SENSES:
            shown.append(text)
    return shown


def by_length(words: Iterable[str], shortest: int, longest: int) -> list[str]:
    """Return the words within a range of lengths, sorted by length, then bytes."""
    chosen = (word for word in words if shortest <= len(word) <= longest)
    return sorted(chosen, key=lambda word: (len(word), word))


def plain_meanings() -> dict[str, str]:
    """Return the sentence of each word that has one of our own."""
    plain: dict[str, str] = {}
    for line in lines(WORDS / "plain-meanings.txt"):
        word, _, sentence = line.partition("\t")
        if not sentence.strip() or "\t" in sentence or word in plain:
            sys.exit(f"plain-meanings.txt: {line!r} is not a new word, a tab and a sentence")
        plain[word] = sentence
    return plain


def generate() -> dict[str, list[str]]:
    """Return the lines of each generated file."""
    senses = wordnet()
    deny = set(lines(WORDS / "deny.txt"))
    skip = set(lines(WORDS / "not-meanings.txt"))
    inflected = set(inflections(senses)) - set(lines(WORDS / "not-inflections.txt"))
    allowed = senses.keys() - inflected - deny - set(lines(WORDS / "not-secrets.txt"))
    normal = scowl("english", 35) & allowed | EXTRA_SECRETS
    easy = set(lines(WORDS / "easy-words.txt"))
    if unfit := easy.difference(by_length(normal, 4, 12)):
        sys.exit(f"easy-words.txt has words that cannot be secrets: {', '.join(sorted(unfit))}")

    files = {
        "dictionary.txt": by_length(scowl("*", 80).union(extra_words(), EXTRA_GUESSES, EXTRA_SECRETS), 3, 12),
        "secrets-normal.txt": by_length(normal, 4, 8),
        "secrets-easy.txt": by_length(easy, 4, 8),
        "secretwords.txt": sorted(by_length(scowl("english", 20) & allowed, 5, 12)),
        "secretwords-easy.txt": sorted(by_length(easy, 5, 12)),
        "meanings.txt": [],
    }
    secrets = easy.union(files["secrets-normal.txt"], files["secretwords.txt"])
    plain = plain_meanings()
    if lacking := easy.union(files["secretwords.txt"], by_length(secrets, 4, ALWAYS_PLAIN)).difference(plain):
        sys.exit(f"plain-meanings.txt needs a line for: {', '.join(sorted(lacking))}")
    for word in sorted(secrets):
        shown = [plain[word]] if word in plain else meanings(word, senses[word], deny, skip)
        if not shown:
            sys.exit(f"{word} has no suitable sense: add it to not-secrets.txt or plain-meanings.txt")
        files["meanings.txt"].append("\t".join([word, *shown]))
    for name, words in files.items():
        if name.startswith("secret"):
            files[name] = [word.capitalize() if word in PROPER_NOUNS else word for word in words]
    return files


def main() -> int:
    """Write the generated files, or with --check report those that differ."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file differs")
    check = parser.parse_args().check
    if not (SCOWL.is_dir() and WORDNET.is_dir()):
        parser.error("install the Debian packages scowl and wordnet-base first")

    status = 0
    for name, entries in generate().items():
        path = WORDS / name
        content = "".join(f"{entry}\n" for entry in entries).encode()
        if not check:
            path.write_bytes(content)
            print(f"{name}: {len(entries)} lines")
        elif not path.is_file() or path.read_bytes() != content:
            print(f"{name} is out of date: run regenerate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
