"""`doorwalker cards`"""

from typing import Annotated

import typer

from doorwalker.cli.output import Packs, say


def cards(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A world's id, folder or zip.")],
    shared: Annotated[bool, typer.Option("--shared", help="The shared cards too.")] = False,
    pack: Packs = None,
) -> None:
    """Print a world's cards, keywords, meters and rules as a player will read them."""
    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.names import declared
    from doorwalker.content.rulesets import build_ruleset
    from doorwalker.rules.world import World
    from doorwalker.view.listing import listing

    library = Library(pack or (), data_folder())
    library.require_packs()
    folder = library.world_or_folder(world)
    own = {name for _, name in declared(folder.cards)}
    say(*listing(World(build_ruleset(folder)), lambda name: shared or name in own))
