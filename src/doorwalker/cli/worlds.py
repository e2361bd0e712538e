"""`doorwalker worlds`"""

from doorwalker.cli.output import AsJson, Packs, complain, say, say_json


def worlds(as_json: AsJson = False, pack: Packs = None) -> None:
    """List the worlds that can be played."""
    from doorwalker.content.library import Library, data_folder

    library = Library(pack or (), data_folder())
    library.require_packs()
    complain(*(str(problem) for problems in library.problems.values() for problem in problems))
    found = library.worlds.values()
    if as_json:
        say_json(
            [
                {"id": w.id, "title": w.title, "verb": w.meta.signature_verb, "path": str(w.path.absolute())}
                for w in found
            ]
        )
    else:
        width = max(len(world.id) for world in found)
        say(*(f"{w.id:{width}}  {w.title}" + f": {w.meta.tagline}" * bool(w.meta.tagline) for w in found))
