"""Short ways to call the routes."""

import httpx

END_TURN = {"kind": "EndTurn"}


def connect(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=30)


def start(client, **request):
    return client.post("/api/runs", json=request or {"world": "yard"}).raise_for_status().json()


def send(client, view, verb="act", **body):
    return client.post(f"/api/runs/{view['id']}/{verb}", json={"revision": view["revision"], **body})


def discard(view, name):
    return {"kind": "Discard", "card": next(c["id"] for c in view["table"]["hand"] if c["face"]["name"] == name)}


def error(response):
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]
