// Behind the Door: what to carry on, and one boon.
import { game, Refusal, reasonOf } from "../api.js";
import { abandonButton } from "../sheets/menu.js";
import { printedCard } from "../ui/card.js";
import { all, count, fill, h, select } from "../ui/dom.js";
import { spendPress } from "../ui/gestures.js";
import { setScene, showPage } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";
import { cardNames, modifierNode } from "../ui/words.js";
import { earnedList } from "./ending.js";

/** @param {Arrival["boon"]} boon */
function pickName(boon) {
  return boon.kind === "TakeKeepsake" ? `keepsake:${boon.keepsake}` : boon.kind === "Rest" ? "rest" : "remove";
}

/** @param {string} value @param {Interlude} interlude @param {HTMLElement} modifier */
function boonPick(value, { arrivals }, modifier) {
  const arrival = arrivals.find(({ boon }) => pickName(boon) === value);
  modifier.lastElementChild?.append(h("b", "arrival", `You arrive with ${arrival?.hp} of ${arrival?.maxHp} HP.`));
  return h("label", "pick", h("input", { type: "radio", name: "boon", value, required: true }), modifier);
}

/** @param {Interlude} interlude */
function carrySection({ gained, carry }) {
  const copies = (/** @type {string} */ name) =>
    gained
      .filter((other) => other === name)
      .slice(0, carry)
      .map((_, index) =>
        h(
          "label",
          "pick",
          h("input", { type: "checkbox", name: "carry", value: name }),
          index ? "Another" : "Carry",
          h("span", "sr", ` ${name}`),
        ),
      );
  const section = h(
    "section",
    "",
    h("h2", "", `Carry on up to ${count(carry, "card")}`),
    h("p", "", gained.length ? "What you leave here is gone for good." : "You found no cards in that world."),
    h(
      "ul",
      "gallery",
      [...new Set(gained)].map((name) => h("li", "", printedCard(name), h("div", "buttons", copies(name)))),
    ),
  );
  section.addEventListener("change", () => {
    const boxes = /** @type {HTMLInputElement[]} */ (all("input", section));
    const full = boxes.filter((box) => box.checked).length >= carry;
    for (const box of boxes) box.disabled = full && !box.checked;
  });
  for (const card of all(".card", section))
    card.addEventListener("click", () => card.parentElement?.querySelector("input")?.click());
  return section;
}

/** @param {RunView} run @param {Interlude} interlude @param {(run: RunView) => void} arrive */
export function showInterlude(run, interlude, arrive) {
  const { next, deck, gained, carry, arrivals, rest, keepsakes, pressure } = interlude;
  const kinds = [...new Set(deck)].sort();
  const removed = select(
    "removed",
    kinds.map((name) => [name, name]),
  );
  const removal = boonPick(
    "remove",
    interlude,
    h(
      "span",
      "modifier",
      h("span", "", h("strong", "", "Remove a card"), "One copy leaves your deck for good.", removed),
    ),
  );
  removed.setAttribute("aria-label", "The card to remove");
  removed.addEventListener("change", () => removal.querySelector("input")?.click());
  const error = h("p", { class: "error", role: "alert" });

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
    const answers = new FormData(form);
    const carried = answers.getAll("carry").map(String);
    const chosen = arrivals.find(
      ({ boon }) =>
        pickName(boon) === answers.get("boon") && (boon.kind !== "RemoveCard" || boon.name === removed.value),
    );
    const loss = h(
      "p",
      "",
      `You may carry on up to ${count(carry, "card")}, and have ticked none. You would lose `,
      cardNames(gained),
      " for good.",
    );
    const leavesAll = gained.length > 0 && carry > 0 && !carried.length;
    if (!chosen || (leavesAll && !(await confirmFirst("Leave every card behind?", loss, "Leave them")))) return;
    const answer = game.cross(run.id, {
      revision: run.revision,
      decision: { kind: "Cross", carry: carried, boon: chosen.boon },
    });
    spendPress(answer);
    send(answer);
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    carrySection(interlude),
    h(
      "fieldset",
      "",
      h("legend", "", h("h2", "", "Then take one")),
      h("p", "", `You have ${run.hp} HP. Your deck: `, cardNames(deck), "."),
      h(
        "div",
        "picks",
        keepsakes.map((keepsake) => boonPick(`keepsake:${keepsake.id}`, interlude, modifierNode(keepsake))),
        boonPick(
          "rest",
          interlude,
          modifierNode({ ...rest, name: "Rest", text: [["Arrive at full HP."], ...rest.text] }),
        ),
        removal,
      ),
    ),
    h(
      "section",
      "",
      h("h2", "", `Next: ${next.title}`),
      h("p", "", next.tagline),
      pressure.map((modifier) => h("p", "", modifierNode(modifier))),
    ),
    error,
    h(
      "div",
      "buttons",
      h("button", "button button--go button--big", "Step through"),
      h("a", { class: "button", href: "#/home" }, "Save and leave"),
      abandonButton(run, () => send(game.abandon(run.id, { revision: run.revision }))),
    ),
  );
  setScene("page");
  showPage(
    "Behind the Door",
    "page--wide interlude",
    null,
    run.worldView.victory && h("p", "lead", run.worldView.victory),
    earnedList(run.earned),
    form,
  );
}
