// Behind the Door: where to go, what to carry on, and one boon.

import { game, Refusal, reasonOf } from "../api.js";
import { abandonButton } from "../sheets/menu.js";
import { all, fill, h, select } from "../ui/dom.js";
import { spendPress } from "../ui/gestures.js";
import { pictureUrl } from "../ui/pictures.js";
import { setScene, showPage } from "../ui/screen.js";
import { modifierNode } from "../ui/words.js";
import { adding, trimming } from "./carrying.js";
import { earnedList } from "./ending.js";
import { scenesOf } from "./scene.js";

/** @param {Arrival["boon"]} boon */
function pickName(boon) {
  return boon.kind === "TakeKeepsake" ? `keepsake:${boon.keepsake}` : boon.kind === "Rest" ? "rest" : "remove";
}

/** @param {string} value @param {HTMLElement} modifier */
function boonPick(value, modifier) {
  modifier.lastElementChild?.append(h("b", { class: "arrival", "data-boon": value }));
  return h("label", "pick", h("input", { type: "radio", name: "boon", value, required: true }), modifier);
}

/** @param {HTMLSelectElement} removed */
function removalPick(removed) {
  const words = h("span", "", h("strong", "", "Remove a card"), "One copy leaves your deck for good.", removed);
  const pick = boonPick("remove", h("span", "modifier", words));
  removed.setAttribute("aria-label", "The card to remove");
  removed.addEventListener("change", () => pick.querySelector("input")?.click());
  return pick;
}

/** @param {WorldAhead[]} ahead */
function worldsSection(ahead) {
  const isChoice = ahead.length > 1;
  const isAlike = new Set(ahead.map(({ pressure }) => JSON.stringify(pressure))).size === 1;
  const pick = (/** @type {WorldAhead} */ { world, visited, pressure }) =>
    h(
      "label",
      "pick ahead",
      world.looks[0].backdrop && h("img", { src: pictureUrl(world.looks[0].backdrop), alt: "" }),
      h("input", {
        type: "radio",
        name: "world",
        value: world.id,
        required: true,
        checked: !isChoice,
        hidden: !isChoice,
      }),
      h(
        "span",
        "ahead__words",
        h("strong", "", world.title, visited && h("small", "", " You have been here before.")),
        h("i", "", world.tagline),
        !isAlike && pressure.map(modifierNode),
      ),
    );
  return h(
    "fieldset",
    "",
    h("legend", "", h("h2", "", isChoice ? "Choose the next world" : "The next world")),
    h("div", "picks", ahead.map(pick)),
    isAlike && h("div", "pressure", ahead[0].pressure.map(modifierNode)),
  );
}

/** @param {RunView} run @param {Interlude} interlude @param {(run: RunView) => void} arrive */
export function showInterlude(run, interlude, arrive) {
  const { ahead, deck, rest, keepsakes, trim } = interlude;
  const carrying = trim ? trimming(interlude, trim) : adding(interlude);
  const removed = select(
    "removed",
    [...new Set(deck)].sort().map((name) => [name, name]),
  );
  const error = h("p", { class: "error", role: "alert" });
  const chosenWorld = () => ahead.find(({ world }) => world.id === new FormData(form).get("world")) ?? ahead[0];
  const showArrivals = () => {
    for (const line of all(".arrival", form)) {
      const arrival = chosenWorld().arrivals.find(({ boon }) => pickName(boon) === line.dataset.boon);
      fill(line, `You arrive with ${arrival?.hp} of ${arrival?.maxHp} HP.`);
    }
  };

  const send = async (/** @type {Promise<RunView>} */ answer) => {
    try {
      arrive(await answer);
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.code === "stale" && refusal.view) arrive(refusal.view);
      else fill(error, reasonOf(refusal));
    }
  };
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const { world, arrivals } = chosenWorld();
    const picked = new FormData(form).get("boon");
    const chosen = arrivals.find(
      ({ boon }) => pickName(boon) === picked && (boon.kind !== "RemoveCard" || boon.name === removed.value),
    );
    const carry = chosen && (await carrying.carried());
    if (!chosen || !carry) return;
    const answer = game.cross(run.id, {
      revision: run.revision,
      decision: { kind: "Cross", carry, boon: chosen.boon, world: world.id },
    });
    spendPress(answer);
    send(answer);
  };
  const form = h(
    "form",
    { class: "stack", onsubmit, onchange: showArrivals },
    worldsSection(ahead),
    carrying.section,
    h(
      "fieldset",
      "",
      h("legend", "", h("h2", "", "Then take one")),
      h("p", "", `You have ${run.hp} HP.`),
      h(
        "div",
        "picks",
        keepsakes.map((keepsake) => boonPick(`keepsake:${keepsake.id}`, modifierNode(keepsake))),
        boonPick("rest", modifierNode({ ...rest, name: "Rest", text: [["Arrive at full HP."], ...rest.text] })),
        interlude.arrivals.some(({ boon }) => boon.kind === "RemoveCard") && removalPick(removed),
      ),
    ),
    h("div", "onward", carrying.status, h("button", "button button--go button--big", "Step through"), error),
  );
  showArrivals();
  setScene("page");
  showPage(
    "Behind the Door",
    "page--wide page--top interlude",
    null,
    run.worldView.victory && h("p", "lead", run.worldView.victory),
    earnedList(run.earned),
    form,
    h(
      "div",
      "buttons",
      h("a", { class: "button", href: "#/home" }, "Save and leave"),
      scenesOf(run).length > 0 && h("a", { class: "button", href: `#/story/${run.id}` }, "The story so far"),
      abandonButton(run, () => send(game.abandon(run.id, { revision: run.revision }))),
    ),
  );
}
