"""Wording as data: plain strings and marked terms, so that no author's text is ever parsed as markup."""

from collections.abc import Callable, Iterable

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
    first, *rest = (part for part in clause if part)
    if isinstance(first, str):
        first = _capital(first)
    elif first.kind not in ("card", "keyword", "pool", "family", "meter"):
        first = Term(first.kind, _capital(first.label), first.ref)
    return [first, *rest]


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def count(number: int | str, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s".strip()


def card(name: str) -> Term:
    return Term("card", name)


def keyword(name: str, value: int | str = 1) -> Term:
    return Term("keyword", name if value == 1 else f"{name} {value}".strip(), name)


def pool(name: str) -> Term:
    return Term("pool", name, name)


def meter(name: str, amount: int | str = "") -> Term:
    return Term("meter", f"{amount} {name}".strip(), name)


def _unit(kind: str, name: str) -> Callable[[int | str], Term]:
    return lambda amount: Term(kind, f"{amount} {name}".strip())


progress = _unit("progress", "Progress")
energy = _unit("energy", "Energy")
hp = _unit("hp", "HP")
damage = _unit("damage", "damage")
brace = _unit("brace", "Brace")
guard = _unit("guard", "Guard")

FIRST_HAZARD = Term("first", "the first hazard")
WORLD_DECK = Term("deck", "world deck")
BOARD = Term("board", "the board")
FACE_DOWN = Term("faceDown", "face down")
THREAT = Term("threat", "the threat")


def more_or_less(change: int) -> str:
    return f"{abs(change)} {'more' if change > 0 else 'less'}"


def ordinal(number: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth")
    suffix = "th" if number // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return words[number - 1] if 0 < number <= len(words) else f"{number}{suffix}"


def with_article(noun: Text) -> Text:
    """With "a", "an" or "another" in front. A card's name takes none."""
    first, *rest = (part for part in noun if part)
    if first == "other ":
        return ["another ", *rest]
    if isinstance(first, Term) and first.kind == "card":
        return [first, *rest]
    return ["an " if plain([first])[:1].lower() in "aeiou" else "a ", first, *rest]
