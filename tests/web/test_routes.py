"""The routes, as the page calls them."""

import re
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from doorwalker.game.saved_runs import RunReader, put_run
from doorwalker.game.store import Store
from doorwalker.rules import saving
from doorwalker.rules.hidden import resampled
from doorwalker.web.assets import FONTS, STATIC
from tests.game.players import PLAN
from tests.web.calls import END_TURN, discard, error, send, start


def test_a_run_from_its_deal_to_the_chronicle(client):
    view = start(client, world="yard", seed="routes")
    path = f"/api/runs/{view['id']}"
    assert client.get(path).json() == view
    offered = send(client, view, action=discard(view, "Cache")).json()
    taken = send(client, offered, action={"kind": "Choose", "option": 0}).json()
    undone = send(client, taken, "undo").json()
    assert (taken["canUndo"], undone["table"], undone["revision"]) == (True, offered["table"], 3)
    won = send(client, send(client, undone, action={"kind": "Choose", "option": None}).json(), action=END_TURN).json()
    assert (won["status"], won["summary"]["gained"]) == ("won", [])
    assert client.get(f"{path}/log").json()["beats"][-1]["kind"] == "RunEnded"
    assert client.get(f"{path}/replay/1").json()["table"]["choice"] == offered["table"]["choice"]
    assert client.get("/api/chronicle?world=yard&mode=&tier=0&status=won&page=").json()["runs"][0]["id"] == view["id"]
    saved = client.get(f"{path}/scenario")
    assert (saved.headers["content-disposition"][:10], saved.json()["expect"]["status"]) == ("attachment", "won")


def test_a_hint_is_one_of_the_moves_shown(client):
    client.post("/api/notices/grief")
    view = start(client, world=PLAN.finale, seed="hint")
    hint = client.get(f"/api/runs/{view['id']}/hint").json()
    assert hint["action"] in [move["action"] for move in view["table"]["moves"]]


def test_a_journey_is_crossed_and_abandoned(client):
    view = send(client, start(client, journey=PLAN.openers[0]), action=END_TURN).json()
    boon = {"kind": "TakeKeepsake", "keepsake": view["interlude"]["keepsakes"][0]["id"]}
    view = send(client, view, "cross", decision={"kind": "Cross", "carry": [], "boon": boon}).json()
    assert (view["leg"], send(client, view, "abandon").json()["status"]) == (1, "abandoned")


def test_refusals_have_their_status_and_carry_the_run_as_it_stands(client):
    view = start(client)
    illegal, stale = send(client, view, "undo"), send(client, view | {"revision": 5}, action=END_TURN)
    assert (error(illegal), error(stale)) == ((422, "illegal"), (409, "stale"))
    assert illegal.json()["view"] == stale.json()["view"] == view
    assert error(client.post("/api/runs", json={"world": "yard", "tier": 9})) == (403, "locked")
    assert error(client.post("/api/runs", json={"code": "0000-0000"})) == (400, "invalid")
    assert error(client.get("/api/runs/nothing")) == error(client.get("/api/nothing")) == (404, "missing")
    assert error(client.get("/api/runs")) == (405, "invalid")


@pytest.mark.pitfall("a double click ends two turns")
def test_a_double_click_acts_once(client):
    view = start(client)
    with ThreadPoolExecutor(4) as pool:
        clicks = pool.map(lambda _: send(client, view, action=discard(view, "Cache")).status_code, range(4))
    assert sorted(clicks) == [200, 409, 409, 409]


def test_the_profile_is_changed_exported_and_imported(client):
    start(client)
    client.post("/api/settings", json={"textSize": 1.25}).raise_for_status()
    client.post("/api/taught", json={"ids": ["undo"], "reset": True}).raise_for_status()
    client.post("/api/notices/grief").raise_for_status()
    home = client.get("/api/home").json()
    assert (home["settings"]["textSize"], home["taught"], home["notices"]["grief"]["seen"]) == (1.25, ["undo"], True)
    assert client.get("/api/pulse").json() == {"contentVersion": home["contentVersion"], "problems": []}
    file = client.get("/api/profile/export").content
    assert client.post("/api/profile/import", content=file).json()["added"] == 0
    assert error(client.post("/api/profile/import", content=file[:-9])) == (422, "damaged")


@pytest.mark.pitfall("cancel or undo reveals the deck")
def test_no_response_depends_on_deck_order_or_holds_a_generator(client, site):
    client.post("/api/notices/grief")
    view, store = start(client, world=PLAN.finale, seed="secret"), Store(site)
    paths = ["/api/home", *(f"/api/runs/{view['id']}{tail}" for tail in ("", "/log", "/replay/0"))]
    for turn in range(6):
        shown = [client.get(path).text for path in paths]
        with store.writing() as db:
            run = RunReader(db).run(view["id"])
            state, true = run.state, run.saved.state
            run.saved.state = msgspec.Raw(saving.encode(resampled(state, turn)))
            assert run.saved.state != true
            put_run(db, run.saved)
        assert [client.get(path).text for path in paths] == shown
        with store.writing() as db:
            put_run(db, msgspec.structs.replace(run.saved, state=true))
        response = send(client, view, action=view["table"]["moves"][-1]["action"])
        view, told = response.json(), "".join((*shown, response.text, client.get(f"{paths[1]}/scenario").text))
        assert not re.search('Rng|worldDraw"?:|playerDraw"?:', told)
        assert not any(str(secret) in told for secret in (state.player_rng, state.world_rng, state.reward_rng))
        if view["status"] != "playing":
            break


def test_the_page_and_its_scripts_are_compressed_and_revalidated(client):
    script = max(STATIC.rglob("*.js"), key=lambda path: path.stat().st_size).relative_to(STATIC).as_posix()
    for path, media_type in (("/", "text/html"), (f"/static/{script}", "text/javascript")):
        headers = client.get(path).raise_for_status().headers
        assert (headers["content-type"].split(";")[0], headers["cache-control"]) == (media_type, "no-cache")
        assert client.get(path, headers={"If-None-Match": headers["etag"]}).status_code == 304
    assert headers["content-encoding"] == "gzip"


def test_every_font_is_served_compressed(client):
    fonts = [client.get(f"/fonts/{name}.ttf") for name in FONTS]
    assert {(font.content[:4], font.headers["content-encoding"]) for font in fonts} == {(b"\0\1\0\0", "gzip")}
    assert len({font.content for font in fonts}) == len(FONTS)


def test_a_worlds_pictures_are_served_at_the_addresses_given(client):
    cards = client.get(f"/api/worlds/{PLAN.finale}/cards").json()
    assert cards["art"].keys() == cards["compendium"]["cards"].keys()
    urls = {url for art in cards["art"].values() for url in art.values()} | {cards["world"]["looks"][0]["backdrop"]}
    for url in urls:
        headers = client.head(url).raise_for_status().headers
        assert (headers["content-type"], headers["cache-control"][:7]) == ("image/webp", "max-age")


def test_a_call_by_name_gives_what_its_own_route_does(client):
    view = client.post("/api/call/start", json=[{"world": "yard", "seed": "named"}]).json()
    assert (
        client.post("/api/call/view", json=[view["id"]]).json() == client.get(f"/api/runs/{view['id']}").json() == view
    )
    described = client.post("/api/call/describeCode", json=[view["code"]]).json()
    assert described == {"title": "Yard", "world": "yard", "tier": 0, "deck": view["deck"], "seed": "named"}
    stale = client.post("/api/call/act", json=[view["id"], {"revision": 3, "action": END_TURN}])
    assert (error(stale), stale.json()["view"]) == ((409, "stale"), view)
    assert error(client.post("/api/call/nothing", json=[])) == (404, "missing")
    for wrong in ([], [1], {"run": view["id"]}):
        assert error(client.post("/api/call/view", json=wrong)) == (400, "invalid")
