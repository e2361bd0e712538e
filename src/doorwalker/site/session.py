"""The game as the site's worker holds it. This runs under Pyodide."""

import gc
from pathlib import Path

import msgspec

from doorwalker.content.library import Library, data_folder
from doorwalker.game.calls import answer, refusal_json
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.scenery import all_pictures

PACKS = Path("/game/packs")
OBJECTS_BETWEEN_COLLECTIONS = 30_000


class Session:
    """Replies are whether the game agreed, and the JSON of its result or its refusal.

    Making one reads all the shipped content and nothing of the player's, so the worker can keep a snapshot of that.
    """

    def __init__(self) -> None:
        self._library = Library(sorted(PACKS.glob("*")), data_folder(), is_editable=False)
        self._game: Game | None = None
        # Previews make many short-lived objects. A collection that walked all the content would stall a move.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()

    def call(self, name: str, given: bytes) -> tuple[bool, str]:
        try:
            self._game = self._game or Game(data_folder(), self._library)
            return True, answer(self._game, name, given).decode()
        except Refused as refusal:
            return False, refusal_json(refusal.code, str(refusal), refusal.view).decode()

    def added_pictures(self) -> str:
        """The file of each picture that came in a player's zip, by its address, as JSON."""
        home, pictures = f"{data_folder()}/", all_pictures(self._library)
        added = {address: str(file) for address, file in pictures.items() if str(file).startswith(home)}
        return msgspec.json.encode(added).decode()
