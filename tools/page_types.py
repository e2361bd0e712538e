"""Write the page's types from the structs that the server sends and accepts: `python -m tools.page_types`."""

import json
from pathlib import Path
from typing import Any

from msgspec import inspect

from doorwalker.game import requests
from doorwalker.game.added_worlds import AddedWorld
from doorwalker.game.chronicle import Chronicle, Filter
from doorwalker.game.codes import CodeView
from doorwalker.game.hints import Hint
from doorwalker.game.home import Home, Pulse, WorldCards
from doorwalker.game.runs import Log
from doorwalker.game.runview import RunView
from doorwalker.game.transfer import Merged

TARGET = Path(__file__).parents[1] / "src/doorwalker/web/static/js/types.d.ts"
HEADING = "// What the server sends and accepts. Written by `python -m tools.page_types`: do not edit.\n"
RESULTS = (Home, Pulse, WorldCards, RunView, Hint, Log, Chronicle, Merged, CodeView, AddedWorld)
REQUESTS = (
    requests.NewRun,
    requests.AtRevision,
    requests.Act,
    requests.Crossing,
    requests.Lessons,
    requests.Acceptance,
    Filter,
)
SCALARS: dict[type, str] = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.DateType: "string",
    inspect.DateTimeType: "string",
}


class Declarations:
    """An interface for each struct that is met, under its Python name."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.interfaces: dict[str, str] = {}

    def spell(self, shape: inspect.Type) -> str:
        match shape:
            case inspect.Metadata():
                return self.spell(shape.type)
            case inspect.StructType() | inspect.TypedDictType():
                return self._declare(shape)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.spell, shape.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, shape.item_types))}]"
            case inspect.CollectionType():
                item = self.spell(shape.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType(value_type=inspect.AnyType()):
                return "Beat"  # the one shape that no struct describes; page.d.ts does
            case inspect.DictType():
                return f"Record<string, {self.spell(shape.value_type)}>"
        return SCALARS[type(shape)]

    def _declare(self, shape: inspect.StructType | inspect.TypedDictType) -> str:
        cls: Any = shape.cls
        name: str = cls.__name__
        if name in self.classes:
            if self.classes[name] is not cls:
                raise ValueError(f"{cls} and {self.classes[name]} would share a name in the page")
            return name
        self.classes[name] = cls
        lines, omits_defaults = [], False
        if isinstance(shape, inspect.StructType):
            lines = [f"{shape.tag_field}: {json.dumps(shape.tag)}"] if shape.tag_field else []
            omits_defaults = cls in REQUESTS or cls.__struct_config__.omit_defaults
        for field in shape.fields:
            lines.append(
                f"{field.encode_name}{'?' * (omits_defaults and not field.required)}: {self.spell(field.type)}"
            )
        self.interfaces[name] = f"interface {name} {{\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
        return name


def page_types() -> str:
    declarations = Declarations()
    for shape in inspect.multi_type_info([*RESULTS, *REQUESTS]):
        declarations.spell(shape)
    return "\n".join([HEADING, *(text for _, text in sorted(declarations.interfaces.items()))])


if __name__ == "__main__":
    TARGET.write_text(page_types(), "utf-8")
