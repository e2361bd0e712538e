"""Playing the built site: getting one, giving the browser a profile, and calling the game in its worker."""

import json
import os
import shutil
import time
from base64 import b64encode
from pathlib import Path

import pytest

from doorwalker.site.build import SERVICE_WORKER, build_site
from tests.browser.driver import Player
from tests.game.players import write_yard
from tests.support import hazard

on_both = pytest.mark.parametrize("where", ["server", "site"])
on_site = pytest.mark.parametrize("where", ["site"])

BUILD_PATIENCE_SECONDS = 600
PICTURE = Path(__file__).parents[2] / "src/doorwalker/worlds/shared/art/shared-icon.webp"
# Lets a test call the page's own worker, with ids that the page does not use.
WORKER_TAP = """{
    const waiting = new Map();
    let worker, sent = 0;
    window.unanswered = () => waiting.size;
    window.callGame = (name, given) => new Promise((resolve) => {
        worker.postMessage({ kind: "call", id: --sent, name, given });
        waiting.set(sent, resolve);
    });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            worker = this;
            this.addEventListener("message", ({ data }) => { waiting.get(data.id)?.(data); waiting.delete(data.id); });
        }
        postMessage(message) {
            if (message.id) waiting.set(message.id, null);
            super.postMessage(message);
        }
    };
}"""
STORE_PROFILE = """async (file) => {
    const name = `doorwalker ${new URL(".", location.href).pathname}`;
    const done = (request) => new Promise((resolve) => { request.onsuccess = request.oncomplete = resolve; });
    localStorage.clear();
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name), bytes = Uint8Array.from(atob(file), (char) => char.charCodeAt(0));
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("pieces");
        store.put("seeded", "stamp");
        for (let at = 0; at * 16384 < bytes.length; at++)
            store.put(bytes.slice(at * 16384, (at + 1) * 16384), ["/data/doorwalker.sqlite3", at]);
    };
    await done(opening);
    opening.result.close();
}"""


def write_painted_yard(parent, world_id):
    folder = write_yard(parent, world_id, Bench=hazard(1, insetKey="a bench"))
    (folder / "theme.json").write_text(json.dumps({"backdrop": "a bench"}))
    (folder / "art").mkdir()
    shutil.copy(PICTURE, folder / "art/a bench.webp")
    return folder


def built_once(shared):
    """With the pack "shed". The first process to ask builds it. DOORWALKER_SITE keeps one between runs."""
    folder = Path(os.environ.get("DOORWALKER_SITE") or shared / "built-site")
    if not (folder / SERVICE_WORKER).exists():
        try:
            (shared / "building").mkdir()
        except FileExistsError:
            deadline = time.monotonic() + BUILD_PATIENCE_SECONDS
            while not (shared / "built").exists() and time.monotonic() < deadline:
                time.sleep(0.2)
            assert (folder / SERVICE_WORKER).exists(), "the site could not be built"
        else:
            try:
                build_site(folder, [write_painted_yard(shared / "building", "shed")])
            finally:
                (shared / "built").touch()
    return folder


def store_profile(page, host, game):
    """In place of whatever the browser holds for that site."""
    page.goto(f"{host.url}/licences.txt")
    page.evaluate(STORE_PROFILE, b64encode(game.store.path.read_bytes()).decode())


class SitePlayer(Player):
    """Its page must have `WORKER_TAP`."""

    def call(self, name, *arguments):
        reply = self.page.evaluate("([name, given]) => callGame(name, given)", [name, json.dumps(arguments)])
        assert reply["ok"], reply["json"]
        return json.loads(reply["json"])

    def api(self, path, body=None):
        """The call that the server's route stands for."""
        place, *rest = path.split("/")
        named = {"runs": "view" if rest else "start", "notices": "acceptNotice", "taught": "teach", "home": "home"}
        return self.call(rest[1] if rest[1:] else named[place], *rest[:1], *[body] * (body is not None))

    def moves_made(self):
        self.page.wait_for_function("() => !unanswered()")
        return super().moves_made()
