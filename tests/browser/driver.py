"""Playing the real page as a person would: by mouse, by touch or by keyboard."""

import os
import shutil
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from itertools import islice

from playwright.sync_api import expect

from doorwalker.content.editions import EDITION
from doorwalker.content.rulesets import default_deck
from doorwalker.game.profile import Profile
from doorwalker.game.run import Run
from doorwalker.game.run_content import copy_content
from doorwalker.game.starts import Start
from doorwalker.rules.actions import Activate, Choose, Discard, Play
from doorwalker.rules.engine import apply
from doorwalker.sim.bots import BOTS
from tests.support import LIBRARY

expect.set_options(timeout=20_000)
BROWSERS = (os.environ.get("DOORWALKER_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, (shutil.which(name) for name in BROWSERS if name)), None)
QUIET = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
WINS_COMPARED = 3
SLOT_KEYS = "1234567890-="
# The page tells a second press from an echo by this clock. It moves only when a test pauses.
STOPPED_CLOCK = "window.testTime = 0; performance.now = () => window.testTime;"
# With no GPU, painting is most of a test's time. A transparent page is laid out and takes input as ever.
UNPAINTED = 'addEventListener("DOMContentLoaded", () => { document.body.style.opacity = 0; });'
SETTLED = (
    "document.fonts.ready.then(async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); })"
)


def marked(name, *keywords):
    return {"templateId": name, "applied": list(keywords)}


def opening(world_id, seed, mode="world"):
    """The first state of that run for a new profile, to which some Keepsakes are still closed."""
    closed = len(Profile().closed_keepsakes())
    start = Start(mode, world_id, seed, 0, default_deck(), edition=EDITION, keepsakes_closed=closed)
    return Run.begin(start, copy_content(LIBRARY, start), False, datetime.now(UTC)).state


def line_of_play(world_id, seed, mode="world"):
    """Each `(state, action)` of the greedy bot's run, and the last state."""
    player, state, line = BOTS["greedy"](seed), opening(world_id, seed, mode), []
    while state.status == "playing":
        line.append((state, action := player.choose(state)))
        state, _ = apply(state, action)
    return line, state


@cache
def winning_line(world_id, mode="world"):
    """The shortest of a few. Found afresh, so that tuning cannot break the tests that click through it."""
    runs = ((seed, *line_of_play(world_id, seed, mode)) for seed in map(str, range(200)))
    wins = list(islice(((seed, line) for seed, line, last in runs if last.status == "won"), WINS_COMPARED))
    assert wins, f"the greedy bot never wins {world_id}"
    return min(wins, key=lambda win: len(win[1]))


class Player:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.allowed, self._errors = [], []
        self._unanswered = set()
        page.on("request", lambda request: request.method == "POST" and self._unanswered.add(request))
        page.on("requestfinished", lambda request: self._unanswered.discard(request))
        page.on("requestfailed", lambda request: self._unanswered.discard(request))
        page.on("console", lambda message: message.type == "error" and self._errors.append(message.text))
        page.on("pageerror", lambda error: self._errors.append(error.stack or str(error)))

    def errors(self):
        return [error for error in self._errors if not any(allowed in error for allowed in self.allowed)]

    def __call__(self, selector):
        return self.page.locator(selector)

    def api(self, path, body=None):
        request, url = self.page.request, f"{self.server.url}/api/{path}"
        response = request.get(url) if body is None else request.post(url, data=body)
        assert response.ok, response.json()["error"]
        return response.json()

    def pause(self):
        """Long enough that the next press is no echo of the last."""
        self.page.evaluate("window.testTime += 1000")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @contextmanager
    def painted(self):
        """For what depends on colours."""
        self.page.evaluate("document.body.style.opacity = 1")
        yield
        self.page.evaluate("document.body.style.opacity = 0")

    def settle(self):
        self.page.evaluate(SETTLED)

    def moves_made(self):
        """By the server's count, once it has answered all that the page has sent."""
        self.settle()
        while self._unanswered:
            self.settle()
        return self.api(f"runs/{self.page.url.rpartition('/')[2]}")["revision"]

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def card(self, which):
        """By id, or the first in hand of that name."""
        selector = f'[data-card="{which}"] > .card' if isinstance(which, int) else f'.slots .card[data-name="{which}"]'
        return self(selector).first

    def option(self, index):
        return self(f'[data-control="option:{index}"]')

    def plate(self, index):
        """The part of an option that has no marked word, a tap on which would only explain it."""
        control = f'[data-control="option:{index}"]'
        return self(f"{control}.option, {control} .offered__deed")

    def start(self, world_id, seed):
        self(f'[data-way="world:{world_id}"]').click()
        self.page.get_by_label("Seed").fill(seed)
        self.button("Begin").click()

    def set_out(self, world_id, seed):
        """Starts a run, and declines whatever it offers first."""
        self.start(world_id, seed)
        self.acts(self.button("Decline").click)

    def open_run(self, run):
        self.page.goto(f"{self.server.url}/#/run/{run['id']}")

    def revision(self):
        return self(".table").get_attribute("data-revision")

    def acts(self, gesture):
        """Makes the gesture, agrees to any warning, and waits for the server's answer to be shown."""
        before = self.page.evaluate("window.testTime += 1000; document.querySelector('.table')?.dataset.revision")
        before = before or self.revision()
        gesture()
        moved = f'.table:not([data-revision="{before}"]), .page'
        if self(f"{moved}, dialog .button--danger").first.evaluate("node => node.matches('button')"):
            self.pause()
            self("dialog .button--danger").press("Enter")
            self(moved).wait_for()

    def by_mouse(self, state, action):
        self.acts(lambda: [control.click() for control in self.controls(state, action)])

    def by_touch(self, state, action):
        def gesture():
            controls = self.controls(state, action)
            for control in controls:
                control.tap()
            if isinstance(action, Play | Discard | Activate | Choose):
                self("[data-confirm]").tap()

        self.acts(gesture)

    def by_keyboard(self, state, action):
        slot = {card.id: SLOT_KEYS[at] for at, card in enumerate(state.hand)}
        match action:
            case Play(card, target, branch, cards):
                keys = [slot[card], *([] if branch is None else [SLOT_KEYS[branch]]), *map(slot.get, cards)]
                keys += [slot[target]] if target is not None and len(state.hazards) > 1 else []
                keys.append("Enter")
            case Discard(card):
                keys = ["d", slot[card], "Enter"]
            case Activate(ability):
                keys = ["tyu"[ability]] * 2
            case Choose(option):
                held = self.answered_in_hand(state, option)
                keys = ["n" if option is None else slot.get(held, SLOT_KEYS[option]), "Enter"]
            case _:
                keys = ["e"]
        self.acts(lambda: [self.page.keyboard.press(key) for key in keys])

    def controls(self, state, action):
        match action:
            case Play(card, target, branch, cards):
                chosen = [] if branch is None else [self(".option").nth(branch)]
                return [
                    self.card(card),
                    *chosen,
                    *map(self.card, cards),
                    *([] if target is None else [self.card(target)]),
                ]
            case Discard(card):
                return [self(f'[data-card="{card}"] .discard')]
            case Activate(ability):
                return [self(f'[data-control="ability:{ability}"]')]
            case Choose(None):
                return [self.button("Decline")]
            case Choose(option):
                held = self.answered_in_hand(state, option)
                return [self.plate(option) if held is None else self.card(held)]
        return [self(".end-turn")]

    def answered_in_hand(self, state, option):
        """The id of the card that stands for this option, if the page asks the choice on the hand."""
        if state is None or option is None or not self(".card.is-eligible").count():
            return None
        return state.choice.options[option].card_in_hand()
