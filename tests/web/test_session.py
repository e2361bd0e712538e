"""The Python side of the site's worker, under this Python."""

import gc
import json

from doorwalker.game.game import Game
from doorwalker.site.session import Session


def test_a_fault_in_one_call_is_told_and_the_profile_can_still_be_exported(monkeypatch):
    for tuning in ("freeze", "set_threshold"):
        monkeypatch.setattr(gc, tuning, lambda *_: None)
    session = Session()
    monkeypatch.setattr(Game, "home", lambda _: 1 / 0)
    agreed, reply = session.call("home", b"[]")
    assert not agreed and "ZeroDivisionError" in json.loads(reply)["error"]["message"]
    agreed, reply = session.call("exportProfile", b"[]")
    assert agreed and json.loads(reply)["kind"] == "doorwalker-profile"
