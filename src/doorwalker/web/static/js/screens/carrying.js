// Choosing the cards that go through a Door.
import { printedCard } from "../ui/card.js";
import { all, button, count, fill, h } from "../ui/dom.js";
import { confirmFirst } from "../ui/sheet.js";
import { book, cardNames, lookUp, termNode } from "../ui/words.js";

/**
 * `status` stays in view beside the way on. `carried` gives the cards, or nothing if the player is not ready.
 * @typedef {{ section: HTMLElement, status?: HTMLElement, carried: () => Promise<string[] | undefined> }} Carrying
 */

/** @param {HTMLElement} section */
function boxesIn(section) {
  for (const card of all(".card", section))
    card.addEventListener("click", () => card.parentElement?.querySelector("input")?.click());
  return /** @type {HTMLInputElement[]} */ (all("input", section));
}

/** @param {string} name @param {string} value @param {string} label */
function tick(name, value, label) {
  return h("label", "pick", h("input", { type: "checkbox", name, value }), label, h("span", "sr", ` ${value}`));
}

/** @param {string[]} names */
function familyCounts(names) {
  const families = names.map((name) => lookUp(book.compendium.cards, name)?.family).filter((family) => !!family);
  return [...new Set(families)].map((family) => [
    termNode({ kind: "family", label: String(family) }),
    `\u00a0${families.filter((each) => each === family).length} `,
  ]);
}

/** The whole deck, to be cut down to what there is room for. @param {Interlude} interlude @param {Trim} trim @returns {Carrying} */
export function trimming({ gained, carry }, { starters, makeUp, habits, keepsakes }) {
  const surplus = Math.max(0, gained.length - carry);
  const status = h("p", { class: "trim__status", role: "status" });
  const leaveStarters = () => {
    for (const box of boxes.toReversed()) if (stillToLeave() > 0 && starters.includes(box.value)) box.checked = true;
    update();
  };
  const section = h(
    "section",
    "trim",
    h("h2", "", surplus ? `Leave ${count(surplus, "card")} behind` : "Your deck"),
    h(
      "p",
      "",
      `The Door has room for ${count(carry, "card")}, and you have ${gained.length}. `,
      surplus > 0 && "What you leave here is gone for good. ",
      makeUp.length > 0 && ["To make up the number, you get back ", cardNames(makeUp), ". "],
      surplus > 0 && starters.length > 0 && button("Leave starter cards first", leaveStarters, "plain"),
    ),
    habits.length + keepsakes.length > 0 &&
      h(
        "p",
        "",
        "These come too, and take no room. ",
        habits.length > 0 && ["Habits, already in force: ", cardNames(habits), ". "],
        keepsakes.length > 0 && [
          "Keepsakes: ",
          keepsakes.map(({ id, name }, at) => [
            at > 0 && ", ",
            termNode({ kind: "keepsake", label: name, ref: id }, true),
          ]),
          ".",
        ],
      ),
    h(
      "ul",
      "gallery",
      gained.map((name) => h("li", "", printedCard(name), surplus > 0 && tick("leave", name, "Leave"))),
    ),
  );
  const boxes = boxesIn(section);
  const kept = () => gained.filter((_, at) => !boxes[at]?.checked);
  const stillToLeave = () => surplus - boxes.filter((box) => box.checked).length;
  const update = () => {
    const more = stillToLeave();
    const task = more > 0 ? `Leave ${more} more` : `Take ${-more} back`;
    fill(status, h("b", more ? "is-due" : "", more ? task : "Packed"), " ", familyCounts([...kept(), ...habits]));
    boxes[0]?.setCustomValidity(more ? `${task}: the Door has room for ${count(carry, "card")}.` : "");
  };
  section.addEventListener("change", update);
  update();
  return { section, status, carried: async () => kept() };
}

/** A few gained cards, to join the deck in a Journey of the first edition. @param {Interlude} interlude @returns {Carrying} */
export function adding({ gained, carry, deck }) {
  const copies = (/** @type {string} */ name) =>
    gained
      .filter((other) => other === name)
      .slice(0, carry)
      .map((_, index) => tick("carry", name, index ? "Another" : "Carry"));
  const section = h(
    "section",
    "",
    h("h2", "", `Carry on up to ${count(carry, "card")}`),
    h("p", "", gained.length ? "What you leave here is gone for good." : "You found no cards in that world."),
    h("p", "", "Your deck: ", cardNames(deck), "."),
    h(
      "ul",
      "gallery",
      [...new Set(gained)].map((name) => h("li", "", printedCard(name), h("div", "buttons", copies(name)))),
    ),
  );
  const boxes = boxesIn(section);
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  section.addEventListener("change", () => {
    for (const box of boxes) box.disabled = ticked().length >= carry && !box.checked;
  });
  const carried = async () => {
    const loss = h(
      "p",
      "",
      `You may carry on up to ${count(carry, "card")}, and have ticked none. You would lose `,
      cardNames(gained),
      " for good.",
    );
    const leavesAll = gained.length > 0 && carry > 0 && !ticked().length;
    if (!leavesAll || (await confirmFirst("Leave every card behind?", loss, "Leave them"))) return ticked();
  };
  return { section, carried };
}
