"""Enough of Firefox's own remote protocol to click, type and run a script. Playwright drives only its own build."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PATIENCE_SECONDS = 60
ENTER = "\ue007"


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession", timeouts={"implicit": PATIENCE_SECONDS * 1000})

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert not error, error
        return result

    def find(self, selector):
        """Waits until there is one."""
        (element,) = self.send("FindElement", using="css selector", value=selector)["value"].values()
        return element

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector))

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def run(self, script):
        return self.send("ExecuteScript", script=script, args=[], sandbox=None)["value"]


@contextmanager
def firefox(profile):
    """Headless, with a new profile in that folder. It picks a free port, and writes it there."""
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE_SECONDS
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), 2 * PATIENCE_SECONDS) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
