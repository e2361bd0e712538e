"""`doorwalker play`"""

from pathlib import Path
from typing import Annotated

import typer

from doorwalker.cli.output import INVALID, Packs, complain, say

USUAL_PORT = 8437


def with_default_command(arguments: list[str]) -> list[str]:
    """With no command, `doorwalker` plays, and takes the same options."""
    names_no_command = not arguments or (arguments[0].startswith("-") and arguments[0] != "--help")
    return ["play", *arguments] if names_no_command else arguments


def play(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="If it is taken, or is 0, a free one is used.")
    ] = USUAL_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    pack: Packs = None,
    scenario: Annotated[Path | None, typer.Option(metavar="FILE", help="Open this position on the table.")] = None,
) -> None:
    """Play, in a browser. This is what `doorwalker` does on its own."""
    import threading
    import webbrowser

    from doorwalker.content.library import data_folder
    from doorwalker.game.errors import Refused
    from doorwalker.game.game import Game
    from doorwalker.web.server import listen, serve

    try:
        game = Game(data_folder(), pack or ())
        complain(*game.store.messages, *game.pulse().problems)
        if scenario:
            game.runs.open_scenario(scenario)
    except Refused as refusal:
        complain(*str(refusal).splitlines())
        raise typer.Exit(INVALID) from None
    listener = listen(port)
    host, bound = listener.getsockname()
    address = f"http://{host}:{bound}/"
    if port not in (0, bound):
        complain(f"Port {port} is taken, so Doorwalker is using {bound}.")
    say(f"Doorwalker is at {address}", "Press Ctrl+C to stop. Every move is saved as you make it.")
    if not no_browser:  # a browser that runs in the terminal would otherwise keep the server from starting
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    serve(game, listener)
