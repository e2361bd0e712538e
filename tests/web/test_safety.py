"""Other sites are kept out, and no request is answered with a 500. All of it goes to the tests' own server."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doorwalker.web.wire import MAX_BODY_BYTES
from tests.web.calls import END_TURN, error, start

BODIES = {
    "/api/runs": {"world": "yard", "seed": "1", "tier": 0, "deck": "wayfarer"},
    "/api/runs?": {"again": "0" * 16, "newSeed": True},
    "/api/runs?&": {"code": "0064-J6TS-62G7-RG4C"},
    "/api/runs/{}/act": {"revision": 0, "action": {"kind": "Play", "card": 99, "target": 0, "branch": 0, "cards": [1]}},
    "/api/runs/{}/undo": {"revision": 0},
    "/api/runs/{}/cross": {"revision": 0, "decision": {"kind": "Cross", "carry": ["a"], "boon": {"kind": "Rest"}}},
    "/api/runs/{}/abandon": {"revision": 7},
    "/api/settings": {"volume": 1, "reducedMotion": False},
    "/api/taught": {"ids": ["a"], "reset": False},
    "/api/call/replay": ["0" * 16, 0],
    "/api/call/chronicle": [{"world": "yard", "tier": 0, "page": 1}],
    "/api/call/describeCode": ["0064-J6TS-62G7-RG4C"],
    "/api/call/removeWorld": ["yard.zip"],
    "/api/call/addWorld": ["no zip"],
    "/api/profile/import": {"kind": "doorwalker-profile", "format": 1, "checksum": "", "data": {}},
}
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=20)
ODD = st.sampled_from([10**30, -(10**30), 2**63, -1, "", "\0", "\ud800", "x" * 3000, "../..", "%", "'"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT | ODD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def run_id(client):
    return start(client)["id"]


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "elsewhere.example"),
        ("Host", "elsewhere.example:{port}"),
        ("Host", "localhost.elsewhere.example:{port}"),
        ("Host", "localhost:1"),
        ("Host", "localhost"),
        ("Origin", "https://elsewhere.example"),
        ("Origin", "null"),
        ("Origin", ""),
        ("Origin", "http://localhost:1"),
        ("Origin", "http://127.0.0.1:{port}.elsewhere.example"),
        ("Origin", "https://127.0.0.1:{port}"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ],
)
def test_another_site_can_neither_play_nor_read(client, run_id, header, value):
    headers = {header: value.format(port=client.base_url.port)}
    acted = client.post(f"/api/runs/{run_id}/act", json={"revision": 0, "action": END_TURN}, headers=headers)
    assert error(acted) == error(client.get("/api/profile/export", headers=headers)) == (403, "foreign")
    assert client.get(f"/api/runs/{run_id}").json()["revision"] == 0


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_the_games_own_page_is_let_in_by_either_name(client, name):
    host = f"{name}:{client.base_url.port}"
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/taught", json={}, headers=headers).status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/home", "/nothing", "/fonts/title.ttf"])
def test_every_response_tells_the_browser_to_trust_this_server_alone(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff" and "access-control-allow-origin" not in headers


@pytest.mark.parametrize("path", BODIES)
def test_a_malformed_body_is_refused(client, run_id, path):
    key = json.dumps(next(iter(BODIES[path]))).encode()
    values = (b"[" * 30_000, b'{"a":' * 10_000, b"9" * 9000, b"1e999", b"NaN", b'"\\ud800"', b'"\xed\xa0\x80"')
    for body in (b"", b"{", b"[]", b"null", b"\xff\xfe", b'{"\xff":1}', *(b"{%s:%s}" % (key, v) for v in values)):
        assert error(client.post(path.format(run_id), content=body))[0] in (400, 422), body[:40]


def test_an_oversized_body_is_refused_whether_or_not_it_declares_its_length(client):
    body = b'{"ids": []' + b" " * MAX_BODY_BYTES + b"}"
    for content in (body, iter([body[:1000], body[1000:]])):
        assert error(client.post("/api/taught", content=content)) == (413, "oversized")


@pytest.mark.parametrize(
    "query", ["page=x", "page=-1", "tier=99999999999999999999", "tier=1.5", "mode=x", "status=%ff"]
)
def test_a_bad_query_is_refused(client, query):
    assert error(client.get(f"/api/chronicle?{query}")) == (400, "invalid")


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/app.py",
        "/static/%00",
        f"/static/{'x' * 5000}",
        "/art/shared/cards.json",
        "/art/shared/%2e%2e%2fcards.json",
        "/art/%2e%2e/shared-icon",
        "/fonts/other.ttf",
    ],
    ids=lambda path: path[:40],
)
def test_only_what_is_meant_to_be_served_is(client, path):
    assert error(client.get(path)) == (404, "missing")


@st.composite
def mutated(draw, value):
    """The same JSON with one part replaced."""
    if not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 5:
        return draw(VALUES)
    copy = value.copy()
    key = draw(st.sampled_from([*(copy if isinstance(copy, dict) else range(len(copy)))] or ["extra"]))
    copy[key] = draw(mutated(copy[key] if copy else None))
    return copy


@settings(max_examples=150)
@given(path=st.sampled_from(list(BODIES)), data=st.data())
def test_no_body_gives_a_500(client, run_id, path, data):
    body = json.dumps(data.draw(mutated(BODIES[path])))
    assert client.post(path.format(run_id), content=body).status_code < 500


ADDRESSES = ["/api/runs/{1}", "/api/runs/{1}/hint", "/api/runs/{0}/replay/{1}", "/api/worlds/{1}/cards", "/static/{1}"]
ADDRESSES += ["/art/{1}/{1}", *(f"/api/chronicle?{name}={{1}}" for name in ("world", "tier", "page"))]


@settings(max_examples=100)
@given(address=st.sampled_from(ADDRESSES), word=ANY_TEXT | ODD | st.integers() | st.floats())
def test_no_address_gives_a_500(client, run_id, address, word):
    assert client.get(address.format(run_id, quote(str(word), safe="", errors="surrogatepass"))).status_code < 500
