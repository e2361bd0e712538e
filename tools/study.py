"""Study the built-in worlds for the shipped bots: `python -m tools.study [--keep | --blend] [NAME...]`.

A study whose content has not changed is kept, unless it is named. With `--keep`, the named studies are not played
again, but their weights are filed under the new content. Two studies differ by more than a few edited numbers do, so
this is the way to see what such an edit did. With `--blend`, each new study is averaged with the one that it replaces,
which evens out their errors.
"""

import os
import sys
from collections.abc import Iterator

import msgspec

from doorwalker.content.editions import EDITION, FIRST_EDITION
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.journey import Route
from doorwalker.sim.bots.knowledge import SHIPPED, Study, shipped_studies
from doorwalker.sim.playing.experiment import Setup
from doorwalker.sim.playing.studying import study, study_key

RUNS = int(os.environ.get("DOORWALKER_STUDY", "320"))


def built_in_setups() -> Iterator[tuple[str, Setup]]:
    """Earlier editions too, for the Hint in runs that began with them."""
    for edition in range(FIRST_EDITION, EDITION + 1):
        for world_id, folder in Library(edition=edition).worlds.items():
            yield f"{edition}-{world_id}", Setup([Route((build_ruleset(folder),))])


def blended(new: Study, old: Study) -> Study:
    worlds = {
        world_id: {name: round((each + old.worlds[world_id].get(name, each)) / 2, 3) for name, each in weights.items()}
        for world_id, weights in new.worlds.items()
    }
    return msgspec.structs.replace(new, worlds=worlds)


def main(names: list[str]) -> None:
    for name, setup in built_in_setups():
        shipped = shipped_studies().get(name)
        if name in names or not (names or (shipped and shipped.key == study_key(setup))):
            if shipped and "--keep" in names:
                found = msgspec.structs.replace(shipped, key=study_key(setup))
            else:
                found = study(setup, RUNS, os.cpu_count() or 1)
                found = blended(found, shipped) if shipped and "--blend" in names else found
            (SHIPPED / f"{name}.json").write_bytes(msgspec.json.format(msgspec.json.encode(found), indent=0) + b"\n")
            print(f"Wrote {name}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
