"""Find the German and Russian words that the main sources lack: each needs a lexicon or a rule, and signs of use."""

import importlib
import importlib.metadata
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import log10
from typing import Any

# Another release would give other words.
VERSIONS = {"wordfreq": "3.1.1", "pymorphy3": "2.0.6", "pymorphy3-dicts-ru": "2.4.417150.4580142"}

# Frequencies are on wordfreq's Zipf scale: 3 is once in a million words, and its lists end at 1.
TYPO_GAP = 1.0  # a token is taken for a typo if a word one slip away is this much commoner

GERMAN_LETTERS = "abcdefghijklmnopqrstuvwxyzäöü"
GERMAN_COMMON_NOUN = {"Substantiv", "adjektivische Deklination"}
GERMAN_CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
GERMAN_TINY_PARTS = {"ei", "öl"}  # other parts have three letters or more
PRODUCTIVE = 3  # how many listed compounds a part must be in before it may make new ones
SHORTEST_COMPOUND = 6

RUSSIAN_WORD = re.compile("[а-яё]{3,12}")
# OpenCorpora's marks for names, brands, abbreviations, misspellings, and adjectives such as "Машин".
RUSSIAN_NOT_WORDS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist", "Poss"}
RUSSIAN_RARE_FORMS = {"Arch", "Cmp2", "V-ej", "V-ey", "V-oy", "V-be", "V-bi", "V-sh"}
RUSSIAN_OFTEN_USED = 2.5  # asked of words that are often names in disguise
RUSSIAN_PLACE_ADJECTIVE = re.compile("(?<!че)(?<!ст)(?<!ер)(?<!ор)[сц]кий$")


def package(name: str) -> Any:  # noqa: ANN401
    """Import a package by name, so that mypy does not need it, or exit if it is not the pinned release."""
    for wanted, version in VERSIONS.items():
        try:
            found = importlib.metadata.version(wanted)
        except importlib.metadata.PackageNotFoundError:
            found = None
        if wanted.startswith(name) and found != version:
            sys.exit(f"install the Python package {wanted}=={version} first")
    return importlib.import_module(name)


def frequencies(code: str) -> dict[str, float]:
    """Return wordfreq's tokens, which have ss for ß, on the Zipf scale."""
    shares: dict[str, float] = package("wordfreq").get_frequency_dict(code)
    return {token: round(log10(share) + 9, 2) for token, share in shares.items()}


def slips(word: str) -> Iterator[str]:
    """Yield a word with a letter added, dropped or swapped with the next."""
    for i in range(len(word) + 1):
        start, end = word[:i], word[i:]
        yield from (start + letter + end for letter in GERMAN_LETTERS)
        if len(end) > 1:
            yield start + end[1:]
            yield start + end[1] + end[0] + end[2:]


def wiktionary_nouns(rows: Iterable[Mapping[str, str]]) -> tuple[dict[str, set[str]], set[str]]:
    """Return the forms of each common noun, and apart from them the names, all in lower case."""
    nouns: dict[str, set[str]] = defaultdict(set)
    names: set[str] = set()
    for row in rows:
        lemma = row["lemma"]
        cells = {lemma, *(form for column, form in row.items() if column.startswith(GERMAN_CASES))}
        forms = {form.lower() for form in cells if form.istitle() and form.isalpha()}
        if not GERMAN_COMMON_NOUN.issuperset(row["pos"].split(",")):
            names |= forms
        elif lemma.lower() in forms and len(forms) + bool(row["genus"] or row["genus 1"]) > 1:
            nouns[lemma.lower()] |= forms
    return dict(nouns), names


def halves(word: str) -> Iterator[tuple[str, str]]:
    """Yield each way to cut a word into two parts that are long enough."""
    for i in range(2, len(word) - 1):
        parts = word[:i], word[i:]
        if all(len(part) > 2 or part in GERMAN_TINY_PARTS for part in parts):
            yield parts


@dataclass(frozen=True)
class Compounds:
    """The parts that make German compounds."""

    starts: set[str]  # with their linking letters, as in "arbeits" and "hunde"
    ends: dict[str, set[str]]  # the headwords of each form, by its spelling in wordfreq

    @classmethod
    def learn(cls, nouns: Mapping[str, set[str]], stems: set[str]) -> "Compounds":
        """Take the parts that several of the nouns are made of. A start is a noun or one of the stems."""
        possible = stems.union(*nouns.values(), *({f"{noun}s", noun.removesuffix("e")} for noun in nouns))
        pairs = [(start, end) for noun in nouns for start, end in halves(noun) if start in possible and end in nouns]
        # A true compound has no form that its last part lacks, so "Ranking" is no "Ran-King".
        pairs = [(start, end) for start, end in pairs if nouns[start + end] <= {start + form for form in nouns[end]}]
        starts, heads = Counter(start for start, _ in pairs), Counter(end for _, end in pairs)
        ends: dict[str, set[str]] = defaultdict(set)
        for head, count in heads.items():
            if count >= PRODUCTIVE:
                for form in nouns[head]:
                    ends[form.casefold()].add(head)
        return cls({start for start, count in starts.items() if count >= PRODUCTIVE}, dict(ends))


def german(rows: Iterable[Mapping[str, str]], stems: set[str], known: set[str], barred: set[str]) -> Iterator[set[str]]:
    """Yield the forms of each noun that is in use or a plain compound, and of each unlisted compound in use."""
    zipf = frequencies("de")
    nouns, names = wiktionary_nouns(rows)
    parts = Compounds.learn(nouns, stems)
    for noun, forms in nouns.items():
        is_compound = any(start in parts.starts and end.casefold() in parts.ends for start, end in halves(noun))
        if is_compound or any(form.casefold() in zipf for form in forms):
            yield forms

    starts = {start.casefold(): start for start in sorted(parts.starts) if f"{start}-" not in barred}
    words = {word.casefold() for word in known.union(*nouns.values())}
    taken = words.union(name.casefold() for name in names)
    for token, use in zipf.items():
        if len(token) < SHORTEST_COMPOUND or token in taken:
            continue
        cuts = [(starts[a], head) for a, b in halves(token) if a in starts for head in parts.ends.get(b, ())]
        if not cuts or any(f"-{head}" in barred for _, head in cuts):
            continue
        rivals = words.intersection(slips(token))
        for start, head in cuts:
            forms = {start + form for form in nouns[head]}
            others = rivals.difference(form.casefold() for form in forms)
            # An inflected form alone may be a verb or an adjective that only looks like one.
            if (start + head).casefold() in zipf and all(zipf.get(other, 0) < use + TYPO_GAP for other in others):
                yield forms


def russian_forms(parse: Any) -> set[str]:  # noqa: ANN401
    """Return the everyday forms of a word that pymorphy3 has parsed."""
    unwanted = RUSSIAN_NOT_WORDS | RUSSIAN_RARE_FORMS
    return {form.word for form in parse.lexeme if unwanted.isdisjoint(form.tag.grammemes)}


def russian(known: set[str]) -> Iterator[set[str]]:
    """Yield the forms of each word of OpenCorpora that is in use in a form that is not known, and no name."""
    zipf = frequencies("ru")
    analyzer = package("pymorphy3").MorphAnalyzer()
    plain = {word.replace("ё", "е") for word in known}
    for token, use in zipf.items():
        is_new = RUSSIAN_WORD.fullmatch(token) and token.replace("ё", "е") not in plain
        if not (is_new and analyzer.word_is_known(token)):
            continue
        parses = analyzer.parse(token)
        if any(RUSSIAN_NOT_WORDS & parse.tag.grammemes for parse in parses):
            continue
        for parse in parses:
            forms = russian_forms(parse)
            lemma = parse.normal_form
            is_alone = len(forms) > 1 and sum(form.replace("ё", "е") in zipf for form in forms) < 2
            is_doubtful = is_alone or RUSSIAN_PLACE_ADJECTIVE.search(lemma)
            if use >= RUSSIAN_OFTEN_USED or not is_doubtful:
                yield forms


def russian_like(pairs: Iterable[str]) -> Iterator[str]:
    """Yield the forms of each word in lines such as "стример<TAB>тренер", which inflects like the second."""
    analyzer = package("pymorphy3").MorphAnalyzer()
    for line in pairs:
        word, _, model = line.partition("\t")
        parse = next((parse for parse in analyzer.parse(model) if parse.normal_form == model), None)
        forms = russian_forms(parse) if parse and analyzer.word_is_known(model) else set()
        stem = max((model[:i] for i in range(len(model) + 1) if all(f.startswith(model[:i]) for f in forms)), key=len)
        ending = model.removeprefix(stem)
        if not (forms and word.endswith(ending)):
            sys.exit(f"{line!r} is not a word, a tab and a headword that ends like it")
        yield from (word.removesuffix(ending) + form.removeprefix(stem) for form in forms)
