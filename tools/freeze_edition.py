"""Keep today's built-in content as a released edition, so that `worlds/` can change and become the next.

python -m tools.freeze_edition
"""

import shutil

from doorwalker.content.editions import BUILT_IN, EDITION, FROZEN, built_in_folders, built_in_journeys
from doorwalker.content.journey_file import JOURNEY_FILE
from doorwalker.content.shared import SHARED, SHARED_FILES


def freeze() -> None:
    files = [SHARED / name for name, _ in SHARED_FILES.values()]
    files += [folder / name for folder in built_in_folders() for name in ("cards.json", "meta.json")]
    files += [folder / JOURNEY_FILE for folder in built_in_journeys()]
    for file in files:
        copy = FROZEN / str(EDITION) / file.relative_to(BUILT_IN)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    print(f"Edition {EDITION} is frozen, and worlds/ is now edition {EDITION + 1}.")


if __name__ == "__main__":
    freeze()
