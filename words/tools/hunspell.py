"""Expand a Hunspell dictionary into the words that it spells with letters alone.

This reads prefixes, suffixes and their continuation flags, but not compounding or flag aliases.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Flags = frozenset[str]

# Options whose flag marks a misspelling or, with KEEPCASE, a symbol such as "kcal".
NOT_A_WORD = ("FORBIDDENWORD", "WARN", "KEEPCASE")
UNSUPPORTED = ("AF", "COMPLEXPREFIXES", "COMPOUNDFLAG", "COMPOUNDRULE", "COMPOUNDBEGIN")


@dataclass(frozen=True)
class Entry:
    """One line of a .dic file."""

    stem: str
    flags: Flags
    tags: list[str]  # such as "po:nom"


@dataclass(frozen=True)
class Affix:
    """One PFX or SFX rule."""

    strip: str
    add: str
    condition: re.Pattern[str]
    flags: Flags  # those of the word that it makes
    combines: bool  # whether the word may also take an affix at its other end


def fields(path: Path) -> Iterator[list[str]]:
    """Yield the fields of each line that is neither blank nor a comment."""
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line.split()


class Dictionary:
    """A UTF-8 .aff file and the .dic file beside it."""

    def __init__(self, base: Path) -> None:
        self.base = base
        self.options: dict[str, str] = {}
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        combines: dict[tuple[str, str], bool] = {}
        for kind, *rest in fields(base.with_suffix(".aff")):
            if kind not in ("PFX", "SFX"):
                self.options[kind] = " ".join(rest)
            elif (kind, rest[0]) not in combines:
                combines[kind, rest[0]] = rest[1] == "Y"
            else:
                self.add_rule(kind, rest, combines[kind, rest[0]])
        if self.options.get("FLAG") == "num" or self.options.keys() & UNSUPPORTED:
            raise ValueError(f"{base}.aff uses an option that this expander does not read")
        self.not_a_word = {self.options[name] for name in NOT_A_WORD if name in self.options}
        self.needs_affix = self.options.get("NEEDAFFIX")

    def split_flags(self, text: str) -> tuple[str, Flags]:
        """Split "word/flags"."""
        word, _, flags = text.partition("/")
        width = 2 if self.options.get("FLAG") == "long" else 1
        return word, frozenset(flags[i : i + width] for i in range(0, len(flags), width))

    def add_rule(self, kind: str, rule: list[str], combines: bool) -> None:
        """Keep a rule, unless it adds a hyphen or an apostrophe."""
        flag, strip, affix, condition = [*rule, "."][:4]
        add, flags = self.split_flags(affix)
        strip, add = ("" if text == "0" else text for text in (strip, add))
        if add.isalpha() or not add:
            condition = condition.replace("-", r"\-")  # Hunspell has no ranges
            rules, pattern = (self.prefixes, f"^{condition}") if kind == "PFX" else (self.suffixes, f"{condition}$")
            rules[flag].append(Affix(strip, add, re.compile(pattern), flags, combines))

    def entries(self) -> Iterator[Entry]:
        """Yield the entries that are words."""
        lines = fields(self.base.with_suffix(".dic"))
        next(lines)  # their number
        for head, *tags in lines:
            stem, flags = self.split_flags(head)
            phrase = any(":" not in tag for tag in tags[:1])
            if not (phrase or flags & self.not_a_word):
                yield Entry(stem, flags, tags)

    def suffixed(self, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        """Yield a word with each suffix that it takes, and the rule."""
        shortest = 0 if "FULLSTRIP" in self.options else 1
        for flag in flags:
            for rule in self.suffixes.get(flag, ()):
                kept = len(word) - len(rule.strip)
                if word.endswith(rule.strip) and kept >= shortest and rule.condition.search(word):
                    yield word[:kept] + rule.add, rule

    def prefixed(self, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        """Yield a word with each prefix that it takes, and the rule."""
        for flag in flags:
            for rule in self.prefixes.get(flag, ()):
                if word.startswith(rule.strip) and rule.condition.search(word):
                    yield rule.add + word[len(rule.strip) :], rule

    def inflected(self, word: str, flags: Flags, after_prefix: bool) -> Iterator[str]:
        """Yield a word with one suffix or two."""
        for form, rule in self.suffixed(word, flags):
            if rule.combines or not after_prefix:
                if self.needs_affix not in rule.flags:
                    yield form
                yield from (longer for longer, _ in self.suffixed(form, rule.flags))

    def forms(self, entry: Entry) -> Iterator[str]:
        """Yield every form of an entry, some more than once."""
        if self.needs_affix not in entry.flags:
            yield entry.stem
        yield from self.inflected(entry.stem, entry.flags, after_prefix=False)
        for form, rule in self.prefixed(entry.stem, entry.flags):
            if self.needs_affix not in rule.flags:
                yield form
            if rule.combines:
                yield from self.inflected(form, entry.flags | rule.flags, after_prefix=True)
