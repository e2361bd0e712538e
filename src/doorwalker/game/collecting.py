"""Setting Python's garbage collector for play."""

import gc

OBJECTS_BETWEEN_COLLECTIONS = 30_000


def spare_what_is_loaded() -> None:
    """Previews make many short-lived objects. A collection that walked all the loaded content would stall a move."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
