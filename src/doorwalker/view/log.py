"""Events as the page gets them: to play as motion, to read aloud and to keep in the log."""

from collections.abc import Iterable
from typing import Any

from doorwalker.rules import text
from doorwalker.rules.event_data import event_data
from doorwalker.rules.events import Event

# An event's own fields, and `text`: a sentence, or nothing if the event is not worth a line.
Beat = dict[str, Any]


def beats(events: Iterable[Event]) -> list[Beat]:
    return [event_data(event) | {"text": (told := event.tell()) and text.sentence(told)} for event in events]
