"""Holding parsed JSON against a type. msgspec stops at the first fault; an author wants them all."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec
from msgspec import inspect as types

from doorwalker.content.files import WorldId
from doorwalker.content.jsonfile import texts_in
from doorwalker.content.problems import MAX_PROBLEMS, ContentError, Level, Problem, Where, nearest, quoted, unknown
from doorwalker.rules.cards import Colour, Keyword
from doorwalker.rules.fields import MAX_NAME, ValuedKeyword

T = TypeVar("T")
JSON_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    type(None): "null",
}
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
SPACED_VALUE = re.compile(r"(.+) (\d+)")
TRAITS = ("unplayable", "untargetable", "aimedOnly", "stays", "faceDown")
SEVERAL_EFFECTS = '; for several effects, write {"kind": "Sequence", "steps": [...]}'
FORMS = {
    get_args(kind)[1].pattern: form
    for kind, form in (
        (Colour, 'a colour such as "#8c2317"'),
        (ValuedKeyword, 'a keyword such as "Slow", or one with a value from 1 to 999 such as "Alarm:2"'),
        (WorldId, "a usable id, which has no slash and does not start with a full stop"),
    )
}

# What each kind of reference may name: "card", "player card", "hazard", "keyword", "pool", "picture" and so on.
Names = Mapping[str, Collection[str]]

# The types that may stand in one place, by their kind of JSON value and then by their tag.
Options = dict[type, dict[str, Any]]

_type_info = cache(types.type_info)
_known_options: dict[int, tuple[Options, types.Type]] = {}


class Reference(NamedTuple):
    """`refers` is None for text in a part too faulty to read, which might name anything."""

    where: Where
    refers: str | None
    name: str


class Inspection:
    """The problems of one file, the names that it uses, and each part of it that is sound enough to check further."""

    def __init__(self, file: str, value: Any, expected: Any, names: Names) -> None:
        self.file, self.value, self.names = file, value, names
        self.references: list[Reference] = []
        self.problems: list[Problem] = []
        self.sound: list[tuple[Where, Any]] = []
        self._faults = 0
        self._check(value, _type_info(expected), ())

    @property
    def is_sound(self) -> bool:
        return not self._faults

    def parts(self, kind: type[T]) -> list[tuple[Where, T]]:
        return [(where, part) for where, part in self.sound if isinstance(part, kind)]

    def report(self, where: Where, message: str, level: Level = "fatal") -> None:
        self.problems.append(Problem(self.file, where, message, level))
        self._faults += level == "fatal"
        if len(self.problems) >= MAX_PROBLEMS and self._faults:
            raise ContentError([*self.problems, Problem(self.file, (), f"stopped after {MAX_PROBLEMS} problems")])

    def _give_up(self, value: Any, where: Where, message: str) -> None:
        self.report(where, message)
        self.references += (Reference(where, None, text) for text in texts_in(value))

    def _check(self, value: Any, expected: types.Type, where: Where) -> Any:
        """Returns the value with its sound parts converted, so that each is converted only once."""
        options = _options(expected)
        kind = dict if isinstance(value, dict) else type(value)
        fitting = options.get(float if kind is int and int not in options else kind)
        if not fitting:
            wanted = " or ".join(JSON_KINDS[option] for option in options)
            shown = f" ({_shown(value)})" if kind in (str, int, float) else ""
            advice = SEVERAL_EFFECTS * (kind is list and "Sequence" in options.get(dict, ()))
            self._give_up(value, where, f"expected {wanted}, found {JSON_KINDS[kind]}{shown}{advice}")
            return value
        match next(iter(fitting.values())):
            case types.Metadata(type=inner, extra=extra):
                faults = self._faults
                self._check(value, inner, where)
                if extra and faults == self._faults:
                    self._check_reference(value, extra["refers"], where)
            case types.StructType():
                return self._check_struct(value, fitting, where)
            case types.DictType() as mapping:
                self._check_repeats(value, where)
                if self._check_length(value, mapping, "entries", where):
                    for key in value:
                        self._check(key, mapping.key_type, (*where, key))
                    return {key: self._check(item, mapping.value_type, (*where, key)) for key, item in value.items()}
            case types.VarTupleType() as items:
                if self._check_length(value, items, "items", where):
                    return [self._check(item, items.item_type, (*where, index)) for index, item in enumerate(value)]
            case types.LiteralType(values=values) if value not in values:
                if dict in options and where[-1] in ("count", "per") and value in self.names["meter"]:
                    self.report(where, f'{quoted(value)} is a meter; count it with {{"meter": {quoted(value)}}}')
                else:
                    self.report(where, unknown("value", value, map(str, values)))
            case types.StrType() as text:
                self._check_text(value, text, where)
            case types.IntType() | types.FloatType() as number if number.ge is not None:
                if not number.ge <= value <= number.le:
                    self.report(where, f"{_shown(value)} is outside the limits of {number.ge:g} to {number.le:g}")
        return value

    def _check_struct(self, value: dict[str, Any], by_tag: dict[str, Any], where: Where) -> Any:
        faults, struct = self._faults, next(iter(by_tag.values()))
        self._check_repeats(value, where)
        if tag_field := struct.tag_field:
            if tag_field not in value:
                self._give_up(value, where, f"missing field {quoted(tag_field)}")
                return value
            if not isinstance(value[tag_field], str) or value[tag_field] not in by_tag:
                self._give_up(value, (*where, tag_field), unknown("kind", str(value[tag_field]), by_tag))
                return value
            struct = by_tag[value[tag_field]]
        fields, checked = {field.encode_name: field for field in struct.fields}, {}
        for name, item in value.items():
            if name in fields:
                checked[name] = self._check(item, fields[name].type, (*where, name))
            elif struct.cls is Keyword and name in TRAITS:
                patch = f'{{"kind": "Patch", "cards": "this", "{name}": true}}'
                self.report((*where, name), f'is a trait; put {patch} among the keyword\'s "rules"')
            elif name != tag_field:
                self._give_up(item, (*where, name), unknown("field", name, fields.keys() - {"$schema"} or [tag_field]))
        for name, field in fields.items():
            if field.required and name not in value:
                self.report(where, f"missing field {quoted(name)}")
        if faults == self._faults:
            try:
                self.sound.append((where, msgspec.convert(checked, struct.cls)))
                return self.sound[-1][1]
            except msgspec.ValidationError as error:
                self.report(where, str(error))
        return value

    def _check_repeats(self, value: dict[str, Any], where: Where) -> None:
        for key in getattr(value, "repeated", ()):
            self.report((*where, key), f"duplicate key {quoted(key)}")

    def _check_length(self, value: Collection[Any], limits: Any, unit: str, where: Where) -> bool:
        if limits.max_length is not None and len(value) > limits.max_length:
            self.report(where, f"has {len(value):,} {unit}; the limit is {limits.max_length:,}")
            return False
        if len(value) < (limits.min_length or 0):
            self._give_up(value, where, f"needs at least {limits.min_length} {unit}" if value else "cannot be empty")
            return False
        return True

    def _check_text(self, value: str, text: types.StrType, where: Where) -> None:
        if UNPRINTABLE.search(value) or (text.max_length == MAX_NAME and "\n" in value):
            self.report(where, "holds a control character")
        elif not self._check_length(value, text, "characters", where):
            return
        elif text.min_length and value.isspace():
            self.report(where, "cannot be blank")
        elif text.pattern and not re.fullmatch(text.pattern, value):
            self.report(where, f"{quoted(value)} is not {FORMS.get(text.pattern, f'of the form {text.pattern}')}")

    def _check_reference(self, name: str, refers: str, where: Where) -> None:
        takes_value = refers == "valued keyword"
        if takes_value:
            name, refers = name.partition(":")[0], "keyword"
        self.references.append(Reference(where, refers, name))
        if name in self.names[refers]:
            return
        if refers in ("hazard", "player card") and name in self.names["card"]:
            self.report(where, f"{quoted(name)} is not a {refers}, so it would go to the wrong deck")
        elif takes_value and (spaced := SPACED_VALUE.fullmatch(name)) and spaced[1] in self.names[refers]:
            self.report(where, f"unknown keyword {quoted(name)}; did you mean {quoted(':'.join(spaced.groups()))}?")
        elif refers != "picture":
            self.report(where, unknown(refers, name, self.names[refers]))
        elif len(self.problems) < MAX_PROBLEMS:
            meant = nearest(name, sorted(self.names[refers]))
            advice = f"did you mean {quoted(meant)}?" if meant else "add a WebP, PNG or JPEG of that name to art/."
            self.report(where, f"missing picture: unknown key {quoted(name)}; {advice}", "error")


def _shown(value: str | float) -> str:
    return quoted(value) if isinstance(value, str) else quoted(value)[1:-1]


def _json_kind(expected: types.Type) -> type:
    match expected:
        case types.Metadata(type=inner):
            return _json_kind(inner)
        case types.StructType() | types.DictType():
            return dict
        case types.VarTupleType():
            return list
        case types.BoolType():
            return bool
        case types.IntType():
            return int
        case types.FloatType():
            return float
        case types.NoneType():
            return type(None)
    return str


def _options(expected: types.Type) -> Options:
    """Remembered by identity, since these types cannot be hashed. Each is kept, so that its id is never reused."""
    if id(expected) not in _known_options:
        options: Options = {}
        for option in expected.types if isinstance(expected, types.UnionType) else (expected,):
            same_kind = options.setdefault(_json_kind(option), {})
            if isinstance(option, types.LiteralType) and isinstance(earlier := same_kind.get(""), types.LiteralType):
                option = types.LiteralType((*earlier.values, *option.values))
            same_kind[getattr(option, "tag", "")] = option
        _known_options[id(expected)] = options, expected
    return _known_options[id(expected)][0]
