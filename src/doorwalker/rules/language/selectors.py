"""Selectors: which cards an effect, a count or a rule means."""

from typing import Annotated, Literal

from msgspec import Meta, field

from doorwalker.rules import text
from doorwalker.rules.fields import CardName, Copies, Data, FamilyName, KeywordName, PoolName
from doorwalker.rules.text import Text

Pile = Literal["hand", "playerDraw", "playerDiscard", "played", "worldDraw", "aside", "owned", "board"]
Pick = Literal["all", "this", "target", "it", "chosen", "random", "first", "latest", "top", "cheapest", "dearest"]
SUBJECTS = {"this": "this", "target": "the target", "it": "it"}
DECKS = ("playerDraw", "worldDraw")
PLACES: dict[Pile, Text] = {
    "hand": [],
    "playerDraw": [" in your deck"],
    "playerDiscard": [" in your discard pile"],
    "played": [" played this turn"],
    "worldDraw": [" in the ", text.WORLD_DECK],
    "aside": [" set aside"],
    "owned": [" that you own"],
    "board": [" on ", text.BOARD],
}


class Cards(Data, frozen=True):
    """The cards of a `pile` that pass every filter, and then a `pick` of `count` among them.

    `this` is the card that owns the effect or rule, `target` the hazard that a played card is aimed at, and `it` the
    card that a trigger or a patch is about.
    """

    pile: Pile = "hand"
    side: Literal["hazard", "player"] | None = None
    named: CardName | None = None
    pool: PoolName | None = field(default=None, name="in")
    family: FamilyName | None = None
    keyword: KeywordName | None = None
    printed: KeywordName | None = None
    without: KeywordName | None = None
    role: Literal["threat", "ordinary"] | None = None
    act: Annotated[int, Meta(ge=1, le=9)] | None = None
    created: bool | None = None
    upgradable: bool = False
    other: bool = False
    pick: Pick = "all"
    count: Copies = 1
    optional: bool = False
    face_down: bool | None = None

    @property
    def depends_on_order(self) -> bool:
        return self.pile in DECKS and self.pick in ("first", "latest", "top")

    @property
    def reads_only_print(self) -> bool:
        """Whether a template alone decides if a card in hand is meant."""
        changing = self.keyword or self.without or self.act or self.other or self.created is not None
        return self.pile == "hand" and self.pick == "all" and not changing and self.face_down is None

    def noun(self, plural: bool = False, remark: str = "") -> Text:
        """The kind of card, without an article: "hazard with Worn"."""
        if self.named:
            words: Text = [text.card(self.named)]
        else:
            is_hazard = self.side == "hazard" or self.pile == "worldDraw" or self.role or self.face_down
            kind = "threat" if self.role == "threat" else "hazard" if is_hazard else "card"
            words = [text.Term("family", self.family), " "] if self.family else []
            words += [text.pool(self.pool), " "] if self.pool else []
            words += [text.keyword(self.printed), " "] if self.printed else []
            is_vague = self.side == "player" and self.pile in ("hand", "board") and not (words or remark)
            words += [kind + "s" * plural + " of yours" * is_vague]
        words += [remark]
        words += [" with ", text.keyword(self.keyword)] if self.keyword else []
        words += [" without ", text.keyword(self.without)] if self.without else []
        words += [f" from Act {self.act}"] if self.act else []
        words += [] if self.created is None else [" created in play" if self.created else " not created in play"]
        side_up = {True: "face-down ", False: "face-up ", None: ""}[self.face_down]
        return ["other " * self.other, *filter(None, [side_up]), *words, *PLACES[self.pile]]

    def describe(self) -> Text:
        """The cards, as the object of a sentence: "the dearest hazard"."""
        if self.pick in SUBJECTS:
            return [SUBJECTS[self.pick]]
        many = self.count > 1
        noun, number = self.noun(many), f"{self.count} " * many
        if self.pick == "all":
            return self.noun() if self.named else ["every ", *self.noun()]
        if self.pick == "random":
            return [f"{number or 'a '}random ", *noun]
        if self.pick == "chosen":
            lead = f"up to {self.count} " if self.optional else number
            noun = self.noun(many, "" if self.pile == "owned" else " of your choice")
            return [lead, *noun] if lead else text.with_article(noun)
        if self.pile == "board" and self.pick in ("first", "top"):
            return [f"the next {number}", *noun]
        return [f"the {'top' if self.depends_on_order else self.pick} {number}", *noun]


ShortSelector = Literal["this", "target", "it", "hazards", "chosen", "random", "first", "latest", "cheapest", "dearest"]
Selector = ShortSelector | Cards

_SHORT_FORMS: dict[str, Cards] = {
    "this": Cards(pick="this"),
    "target": Cards(pick="target"),
    "it": Cards(pick="it"),
    "hazards": Cards(side="hazard"),
    "chosen": Cards(side="hazard", pick="chosen"),
    "random": Cards(side="hazard", pick="random"),
    "first": Cards(side="hazard", pick="first"),
    "latest": Cards(side="hazard", pick="latest"),
    "cheapest": Cards(side="hazard", pick="cheapest"),
    "dearest": Cards(side="hazard", pick="dearest"),
}


def spelled_out(selector: Selector) -> Cards:
    """A short form picks among the hazards in hand."""
    return _SHORT_FORMS[selector] if isinstance(selector, str) else selector
