"""Playing the real page as a person would: by mouse, by touch or by keyboard."""

from functools import cache

from playwright.sync_api import expect

from doorwalker.rules.actions import Choose, Discard, Play
from doorwalker.rules.engine import apply, new_run
from doorwalker.sim.bots import BOTS
from tests.support import built_in

expect.set_options(timeout=20_000)
QUIET = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SLOT_KEYS = "1234567890-="


def marked(name, *keywords):
    return {"templateId": name, "applied": list(keywords)}


def line_of_play(world, seed, bot="greedy"):
    """Each `(state, action)` of a bot's run, and the last state."""
    player, state, line = BOTS[bot](seed), new_run(world, seed), []
    while state.status == "playing":
        line.append((state, action := player.choose(state)))
        state, _ = apply(state, action)
    return line, state


@cache
def winning_line(world_id):
    """Found afresh, so that tuning cannot break the tests that click through it."""
    for seed in map(str, range(200)):
        line, last = line_of_play(built_in(world_id), seed)
        if last.status == "won":
            return seed, line
    raise AssertionError(f"the greedy bot never wins {world_id}")


class Player:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.allowed, self._errors = [], []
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

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def card(self, which):
        """By id, or the first in hand of that name."""
        selector = f'[data-card="{which}"] > .card' if isinstance(which, int) else f'.slots .card[data-name="{which}"]'
        return self(selector).first

    def start(self, world_id, seed):
        self(f'[data-way="world:{world_id}"]').click()
        self.page.get_by_label("Seed").fill(seed)
        self.button("Begin").click()

    def open_run(self, run):
        self.page.goto(f"{self.server.url}/#/run/{run['id']}")

    def revision(self):
        return self(".table").get_attribute("data-revision")

    def acts(self, gesture):
        """Makes the gesture, agrees to any warning, and waits for the server's answer to be shown."""
        before = self.revision()
        gesture()
        moved = f'.table:not([data-revision="{before}"]), .page'
        self(f"{moved}, dialog .button--danger").first.wait_for()
        if self("dialog .button--danger").count():
            self("dialog .button--danger").press("Enter")
            self(moved).wait_for()

    def by_mouse(self, state, action):
        self.acts(lambda: [control.click() for control in self.controls(state, action)])

    def by_touch(self, state, action):
        def gesture():
            controls = self.controls(state, action)
            for control in controls:
                control.tap()
            # The first tap previews, except where the forecast or an offer already has, or the only target was armed.
            only_target = isinstance(action, Play) and action.target is not None and len(state.hazards) == 1
            is_offer = state.choice and state.choice.options[0].shown_card()
            if isinstance(action, Play | Discard | Choose) and not (only_target or is_offer):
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
            case Choose(option) if state.choice.options[0].shown_card():
                keys = ["n" if option is None else SLOT_KEYS[option]]
            case Choose(option):
                keys = [SLOT_KEYS[option], "Enter"]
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
            case Choose(option) if state.choice.options[0].shown_card():
                return [self.button("Decline") if option is None else self(f'[data-option="{option}"]')]
            case Choose(option):
                return [self(".option").nth(option)]
        return [self(".end-turn")]
