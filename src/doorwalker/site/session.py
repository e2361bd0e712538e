"""The game as the site's worker holds it. This runs under Pyodide."""

import gc
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from doorwalker.content.library import Library, data_folder
from doorwalker.game.calls import answer, refusal_json
from doorwalker.game.collecting import spare_what_is_loaded
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.pictures import all_pictures

PACKS = Path("/game/packs")


def _warm_up(library: Library) -> None:
    """Make one move in a profile that is thrown away, so that all that is worked out on first use already is."""
    with tempfile.TemporaryDirectory() as folder, suppress(Refused):
        game = Game(Path(folder), library)

        def call(name: str, *arguments: object) -> Any:
            return msgspec.json.decode(answer(game, name, msgspec.json.encode(arguments)))

        view = call("start", {"world": call("home")["worlds"][0]["id"], "seed": "0"})
        for move in view["table"]["moves"][:1] if view["table"] else ():
            call("act", view["id"], {"revision": 0, "action": move["action"]})


class Session:
    """Replies are whether the game agreed, and the JSON of its result or its refusal.

    Making one reads all the shipped content and nothing of the player's, so the worker can keep a snapshot of that.
    """

    def __init__(self) -> None:
        self._library = Library(sorted(PACKS.glob("*")), data_folder(), is_editable=False)
        self._game: Game | None = None
        _warm_up(self._library)
        spare_what_is_loaded()
        gc.enable()

    def call(self, name: str, given: bytes) -> tuple[bool, str]:
        try:
            self._game = self._game or Game(data_folder(), self._library)
            return True, answer(self._game, name, given).decode()
        except Refused as refusal:
            return False, refusal_json(refusal.code, str(refusal), refusal.view).decode()
        except Exception as error:  # as on the server, a fault in one call leaves the others, and the export, working
            traceback.print_exc()
            return False, refusal_json("fault", f"The game met a fault of its own ({error!r}).").decode()

    def added_pictures(self) -> str:
        """The file of each picture that came in a player's zip, by its address, as JSON."""
        home, pictures = f"{data_folder()}/", all_pictures(self._library)
        added = {address: str(file) for address, file in pictures.items() if str(file).startswith(home)}
        return msgspec.json.encode(added).decode()
