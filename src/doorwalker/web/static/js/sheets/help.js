// Help: the rules, this world's mechanic, every card, and the keys.
import { home } from "../profile.js";
import { noticeBody } from "../screens/notice.js";
import { SHORTCUTS } from "../table/keys.js";
import { gallery } from "../ui/card.js";
import { all, button, fill, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { book, entryList, keywordEntry, modifierNode } from "../ui/words.js";

/** @type {Record<string, string>} */
const ROLES = { elite: "An elite", side: "Met at a fork", shadow: "Part of a Shadow" };

/** The cards that can turn up in this world. */
function cardsInReach() {
  const { cards, inReach } = book.compendium;
  return inReach.map((name) => cards[name]);
}

/** @param {"h2" | "h3"} heading */
export function compendiumSections(heading) {
  const { deck, acts } = book.compendium;
  const faces = cardsInReach();
  const named = (/** @type {(face: Face) => boolean} */ fits) => faces.filter(fits).map((face) => face.name);
  const copies = (/** @type {string[]} */ pile, /** @type {string} */ name) =>
    pile.filter((other) => other === name).length;
  const byAct = (/** @type {string} */ name) =>
    acts
      .map((act, index) => copies(act, name) && `Act ${index + 1} ×${copies(act, name)}`)
      .filter(Boolean)
      .join(", ");
  const met = (/** @type {string} */ name) => {
    const act = acts.findIndex((dealt) => dealt.includes(name));
    return act >= 0 ? act : acts.length + (book.compendium.cards[name].role in ROLES ? 0 : 1);
  };
  /** @type {[string, string[], (name: string) => string][]} */
  const groups = [
    [
      "Hazards",
      named((face) => face.kind === "hazard").sort((one, other) => met(one) - met(other)),
      (name) => byAct(name) || ROLES[book.compendium.cards[name].role] || "Added in play",
    ],
    [
      "Cards to be found",
      named((face) => face.kind === "player" && !face.family && !deck.includes(face.name)),
      () => "",
    ],
    ...Object.keys(book.compendium.families).map(
      (family) =>
        /** @type {[string, string[], () => string]} */ ([family, named((face) => face.family === family), () => ""]),
    ),
    ["Your starting deck", named((face) => deck.includes(face.name)), (name) => `×${copies(deck, name)}`],
  ];
  return groups.map(
    ([title, names, caption]) =>
      names.length > 0 && [h(heading, "", title), gallery(names, (name) => h("p", "soft", caption(name)))],
  );
}

/** The keywords that this world's cards name, and its meters. */
export function keywordsAndMeters() {
  const terms = cardsInReach().flatMap((face) => [
    ...face.keywords.map((badge) => badge.name),
    ...face.rules
      .flatMap((rule) => rule.text)
      .map((part) => (typeof part !== "string" && part.kind === "keyword" ? (part.ref ?? "") : "")),
  ]);
  const keywords = [...new Set(terms)].map(keywordEntry).filter((entry) => entry !== undefined);
  return [...keywords, ...Object.values(book.compendium.meters)];
}

/** @param {WorldView} world */
function worldPage(world) {
  return h(
    "div",
    "prose",
    world.story.map((paragraph) => h("p", "lead", paragraph)),
    world.help.map((paragraph) => h("p", "", paragraph)),

    h("h3", "", "Keywords"),
    entryList(keywordsAndMeters()),
  );
}

/** The book must be open at this world. @param {WorldView} world */
export function openHelp(world) {
  const { rules, terms } = book.compendium;
  /** @type {[string, () => Child][]} */
  const pages = [
    [
      "Rules",
      () => [
        entryList(rules, "entries--columns"),
        h("h3", "", "Words on cards"),
        entryList(Object.values(terms), "entries--columns"),
      ],
    ],
    [world.title, () => worldPage(world)],
    ["Cards", () => compendiumSections("h3")],
    [
      "Keys",
      () =>
        h(
          "ul",
          "rows prose",
          SHORTCUTS.map(([keys, does]) => h("li", "", h("b", "", keys), does)),
        ),
    ],
    [
      "Content notice",
      () =>
        Object.values(home.notices).map((notice) => h("div", "prose", h("h3", "", notice.title), noticeBody(notice))),
    ],
  ];
  const page = h("div", "help-page");
  const turnTo = (/** @type {number} */ index) => {
    for (const [at, tab] of all("button", tabs).entries()) tab.setAttribute("aria-pressed", String(at === index));
    fill(page, pages[index][1]());
  };
  const tabs = h(
    "div",
    "buttons tabs",
    pages.map(([title], index) => button(title, () => turnTo(index))),
  );
  turnTo(0);
  openSheet("Help", [tabs, page], { kind: "wide help" });
}

export function openModifiers() {
  openSheet(
    "Rules in force",
    h(
      "ul",
      "entries",
      book.compendium.modifiers.map((modifier) => h("li", "", modifierNode(modifier))),
    ),
  );
}
