"""Wording as data: plain strings and marked terms, so that no author's text is ever parsed as markup."""

from collections.abc import Iterable

from msgspec import Struct


class Term(Struct, frozen=True, omit_defaults=True):
    """Words that a reader can ask about. `ref` names the card or keyword when the label does not."""

    kind: str
    label: str
    ref: str = ""


Text = list[str | Term]


def plain(text: Text) -> str:
    return "".join(part if isinstance(part, str) else part.label for part in text)


def joined(texts: Iterable[Text], separator: str) -> Text:
    parts: Text = []
    for text in texts:
        parts += [separator, *text] if parts else text
    return parts


def sentence(clause: Text) -> Text:
    return [*capitalised(clause), "."]


def capitalised(clause: Text) -> Text:
    first, *rest = clause
    if isinstance(first, str):
        first = _capital(first)
    elif first.kind not in ("card", "keyword"):
        first = Term(first.kind, _capital(first.label), first.ref)
    return [first, *rest]


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def card(name: str) -> Term:
    return Term("card", name)


def keyword(name: str, value: int = 1) -> Term:
    return Term("keyword", name if value == 1 else f"{name} {value}", name)


def progress(amount: int | str) -> Term:
    return Term("progress", f"{amount} Progress")


def energy(amount: int) -> Term:
    return Term("energy", f"{amount} Energy")


def hp(amount: int) -> Term:
    return Term("hp", f"{amount} HP")


def damage(amount: int) -> Term:
    return Term("damage", f"{amount} damage")


def brace(amount: int) -> Term:
    return Term("brace", f"{amount} Brace")


def guard(amount: int) -> Term:
    return Term("guard", f"{amount} Guard")


FIRST_HAZARD = Term("first", "the first hazard")
WORLD_DECK = Term("deck", "world deck")
THREAT = Term("threat", "the threat")
