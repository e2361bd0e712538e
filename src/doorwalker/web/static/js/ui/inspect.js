// Asking what something means: a tip for any marked term, and a sheet for a whole card.
import { cardNode, gallery, printedCard, RANKS } from "./card.js";
import { byId, fill, h, hit } from "./dom.js";
import { pressedByMouse } from "./gestures.js";
import { openSheet } from "./sheet.js";
import { book, emblemOf, entryList, keywordEntry, lookUp, plain } from "./words.js";

const HOVER_DELAY = 280;
const MARGIN = 8;

/** @param {string} kind @param {string} ref @returns {Entry | undefined} */
function entryFor(kind, ref) {
  const { pools, terms, modifiers, keepsakes, rules } = book.compendium;
  if (kind === "pool") return { title: "One of these", text: `${lookUp(pools, ref)?.join(", ")}.` };
  if (kind !== "modifier" && kind !== "keepsake") return emblemOf(kind, ref) ?? lookUp(terms, kind);
  const named = (/** @type {ModifierView} */ { name }) => name === ref;
  const modifier = lookUp(keepsakes, ref) ?? [...modifiers, ...Object.values(keepsakes)].find(named);
  if (!modifier) return rules.find(({ title }) => title === ref);
  return { title: modifier.name, text: modifier.text.map(plain).join(" ") };
}

/** @param {HTMLElement} anchor */
function showTip(anchor) {
  const { term = "", ref = "" } = anchor.dataset;
  const isCard = term === "card" && lookUp(book.compendium.cards, ref);
  // A Keepsake or a rule is named like a card when it is the source of something.
  const entry = isCard ? undefined : entryFor(term === "card" ? "modifier" : term, ref);
  if (!anchor.isConnected || !(isCard || entry)) return;
  const tip = byId("tip");
  fill(tip, entry ? [h("strong", "", entry.title), entry.text] : printedCard(ref));
  hideTip();
  tip.showPopover();
  anchor.setAttribute("aria-describedby", "tip");
  // Beside a card rather than over it, so that the text being asked about stays readable.
  const card = anchor.closest(".card");
  const [at, size] = [(card ?? anchor).getBoundingClientRect(), tip.getBoundingClientRect()];
  const beside = at.right + MARGIN + size.width < innerWidth ? at.right + MARGIN : at.left - MARGIN - size.width;
  const above = at.top - size.height - MARGIN;
  const left = card ? beside : at.left + (at.width - size.width) / 2;
  const top = card ? anchor.getBoundingClientRect().top - size.height / 2 : above > 0 ? above : at.bottom + MARGIN;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - size.width - MARGIN))}px`;
  tip.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - size.height - MARGIN))}px`;
}

let pending = 0;

export function hideTip() {
  clearTimeout(pending);
  byId("tip").togglePopover(false);
}

export function watchTerms() {
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    hideTip();
    const term = hit(event, "[data-term]");
    if (term && !event.buttons) pending = setTimeout(showTip, HOVER_DELAY, term);
  });
  for (const type of ["focusin", "click"]) {
    document.addEventListener(type, (event) => {
      const term = hit(event, "[data-term]");
      if (term && (hit(event, ".offer") ? !pressedByMouse() : !hit(event, ".slot, button:not([data-term])")))
        showTip(term);
      else hideTip();
    });
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
  document.addEventListener("close", hideTip, true);
}

/** The whole card, each of its terms explained, and the cards that it names. @param {Face} face @param {import("./card.js").Standing} [standing] */
export function inspectCard(face, standing) {
  const terms = face.rules.flatMap((rule) => rule.text).filter((part) => typeof part !== "string");
  const entries = [
    emblemOf("family", face.family ?? ""),
    face.role in RANKS ? entryFor(face.role, "") : undefined,
    ...face.keywords.map((badge) => keywordEntry(badge.name)),
    ...face.taxes.map((tax) => keywordEntry(tax.label) ?? entryFor("modifier", tax.label)),
    ...face.rules.map((rule) => entryFor(rule.when, "")),
    ...terms.filter((term) => term.kind !== "pool").map((term) => entryFor(term.kind, term.ref || term.label)),
  ].filter((entry) => entry !== undefined);
  const named = terms.flatMap((term) =>
    term.kind === "card"
      ? [term.label]
      : term.kind === "pool"
        ? (lookUp(book.compendium.pools, term.ref ?? "") ?? [])
        : [],
  );
  const others = [...new Set(named)].filter((name) => name !== face.name);
  openSheet(
    face.name,
    [
      h("div", "inspect", cardNode(face, standing), entryList([...new Set(entries)])),
      face.upgrade && [h("h3", "", "Upgraded"), gallery([face.upgrade])],
      others.length > 0 && [h("h3", "", "Cards that it names"), gallery(others)],
    ],
    { kind: "medium" },
  );
}

/** One card in full, or several side by side. @param {string} title @param {Face[]} faces */
export function inspectCards(title, faces) {
  if (faces.length === 1) inspectCard(faces[0]);
  else if (faces.length)
    openSheet(
      title,
      h(
        "ul",
        "gallery",
        faces.map((face) => h("li", "", cardNode(face))),
      ),
      { kind: "medium" },
    );
}
