"""How a Journey is presented: its words, and its scenes with their pictures."""

from msgspec import Struct

from doorwalker.content.files import paragraphs
from doorwalker.content.journey_file import JourneyFile, Scene
from doorwalker.content.journey_folder import JourneyFolder
from doorwalker.content.library import Library
from doorwalker.game.pictures import JOURNEY_MARK, own_or_shared_picture
from doorwalker.game.plain import Plain
from doorwalker.game.run_content import RunContent


class SceneView(Plain):
    title: str
    words: tuple[str, ...]
    picture: str | None


class JourneyScenery(Struct):
    """`folder` is None for a Journey that is no longer installed, which then has no pictures of its own."""

    file: JourneyFile
    folder: JourneyFolder | None

    def picture(self, key: str | None) -> str | None:
        return own_or_shared_picture(JOURNEY_MARK + self.file.journey_id, self.folder, key)

    def view_of(self, scene: Scene | None) -> SceneView | None:
        return SceneView(scene.title, paragraphs(scene.words), self.picture(scene.picture)) if scene else None

    def scene_after(self, leg: int) -> SceneView | None:
        return self.view_of(self.file.legs[leg].scene)


def journey_scenery(library: Library, content: RunContent) -> JourneyScenery | None:
    """Words follow the installed Journey, for as long as that has as many legs as the run."""
    if not (saved := content.journey):
        return None
    folder = library.journeys.get(saved.journey_id)
    return JourneyScenery(folder.file if folder and len(folder.file.legs) == len(saved.legs) else saved, folder)
