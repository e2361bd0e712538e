// Events played as motion and sound, over a table that already shows their result. Input never waits for it.
import { home, isStill } from "../profile.js";
import { sound } from "../sound.js";
import { all, byId, h, icon, one } from "../ui/dom.js";
import { book, keywordEntry, lookUp } from "../ui/words.js";

const BEAT = 110;
const DEAL = 45;
const LONGEST_WAIT = 900;
const LANDMARKS = [
  ".slots",
  ".vital--hp .vital__badge",
  ".pile--draw",
  ".pile--played",
  ".pile--discard",
  ".pile--world",
];

/** @typedef {Map<number, { node: HTMLElement, box: DOMRect, cost: string }>} Snapshot */

/** Where each card stands, taken just before the table changes. @returns {Snapshot} */
export function snapshot() {
  return new Map(
    all(".slot[data-card] > .card")
      .filter((node) => node.offsetWidth)
      .map((node) => [
        Number(node.parentElement?.dataset.card),
        { node, box: node.getBoundingClientRect(), cost: one(".cost b", node)?.textContent ?? "" },
      ]),
  );
}

/** @param {Element | null | undefined} node @param {Keyframe[]} frames @param {number} duration @param {number} delay */
function animate(node, frames, duration, delay) {
  const { speed } = home.settings;
  return node?.animate(frames, {
    duration: duration / speed,
    delay: delay / speed,
    easing: "ease-out",
    fill: "backwards",
  });
}

/** Movement, which reduced motion leaves out. @type {typeof animate} */
const move = (...motion) => (isStill() ? undefined : animate(...motion));

/** @param {HTMLElement} node @param {Keyframe[]} frames @param {number} duration @param {number} delay */
function passing(node, frames, duration, delay) {
  byId("effects").append(node);
  const shown = isStill() ? frames.map(({ opacity, offset }) => ({ opacity, offset })) : frames;
  animate(node, shown, duration, delay)?.addEventListener("finish", () => node.remove());
}

/** @param {DOMRect} from @param {DOMRect} to */
function between(from, to) {
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

/** @param {Child} words @param {string} look @param {DOMRect | undefined} box @param {number} delay */
function float(words, look, box, delay) {
  if (!box) return;
  const label = h("p", `float float--${look}`, words);
  Object.assign(label.style, {
    left: `${Math.max(60, box.x + box.width / 2)}px`,
    top: `${box.y + Math.min(box.height / 2, 110)}px`,
  });
  passing(
    label,
    [
      { opacity: 0, scale: 1.6 },
      { opacity: 1, scale: 1, offset: 0.12 },
      { opacity: 1, offset: 0.75 },
      { opacity: 0, transform: "translateY(-2.5rem)" },
    ],
    1100,
    delay,
  );
}

/** @param {string} title @param {string} line @param {string} look @param {number} delay */
function herald(title, line, look, delay) {
  for (const earlier of all(".herald")) earlier.remove();
  const frames = [
    { opacity: 0, scale: 1.06 },
    { opacity: 1, scale: 1, offset: 0.12 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0 },
  ];
  passing(h("p", `herald herald--${look}`, h("b", "", title), h("small", "", line)), frames, 2300, delay);
}

/** @param {Beat[]} beats @param {Snapshot} before @param {Table} table */
export function playBeats(beats, before, table) {
  const now = snapshot();
  const boxOf = (/** @type {number | undefined} */ id) => (before.get(id ?? -1) ?? now.get(id ?? -1))?.box;
  // Measured before anything is added, since each later measurement would lay the page out again.
  const landmarks = new Map(LANDMARKS.map((selector) => [selector, one(selector)?.getBoundingClientRect()]));
  const boxAt = (/** @type {string} */ selector) => landmarks.get(selector);
  const cardAt = (/** @type {number | undefined} */ id) => now.get(id ?? -1)?.node;
  const dealt = new Set(beats.filter((beat) => beat.kind === "CardDrawn").map((beat) => beat.cardId));
  const departed = new Map([...before].filter(([id]) => !now.has(id) || dealt.has(id)));

  /** A copy of a card that has left makes its exit. @param {number | undefined} id @param {DOMRect | Keyframe | undefined} exit @param {number} delay */
  const leave = (id, exit, delay) => {
    const gone = departed.get(id ?? -1);
    if (!gone || !exit || isStill()) return;
    departed.delete(id ?? -1);
    const ghost = /** @type {HTMLElement} */ (gone.node.cloneNode(true));
    one(".stamp", ghost)?.remove();
    ghost.inert = true;
    ghost.removeAttribute("data-control");
    ghost.classList.remove("is-selected", "is-target", "is-eligible");
    const wrapper = h("div", "slot ghost", ghost);
    Object.assign(wrapper.style, {
      left: `${gone.box.x}px`,
      top: `${gone.box.y}px`,
      width: `${gone.box.width}px`,
      height: `${gone.box.height}px`,
    });
    const end = exit instanceof DOMRect ? { translate: between(gone.box, exit), scale: 0.2 } : exit;
    passing(
      wrapper,
      [{ opacity: 1 }, { opacity: 0.9, offset: 0.5 }, { ...end, opacity: 0 }],
      exit instanceof DOMRect ? 300 : 480,
      delay,
    );
  };

  /** Each returns how long the next beat should wait. @type {Record<string, (beat: Beat, at: number) => number | void>} */
  const players = {
    CardPlayed(beat, at) {
      const struck = beats.filter((other) => other.kind === "ProgressDealt");
      leave(beat.cardId, struck.length === 1 ? boxOf(struck[0].cardId) : boxAt(".pile--played"), at);
      sound("play", at);
    },
    ProgressDealt(beat, at) {
      float([icon("progress"), beat.amount], "progress", boxOf(beat.cardId), at);
      move(cardAt(beat.cardId), [{}, { transform: "translateY(.5rem) rotate(-1deg)" }, {}], 200, at);
      sound("progress", at);
    },
    HazardCleared(beat, at) {
      leave(beat.cardId, { translate: "0 -6rem", scale: 1.08 }, at);
      const later = beats.slice(beats.indexOf(beat) + 1).filter((other) => other.kind === "HazardCleared");
      const streak = table.clears - later.length;
      if (streak > 1) float(`${streak} clears`, "good float--big", boxOf(beat.cardId), at + BEAT);
      sound("clear", at);
    },
    HazardDiscarded(beat, at) {
      leave(beat.cardId, { translate: "-2rem 9rem", rotate: "-14deg" }, at);
      sound("discard", at);
    },
    CardDestroyed(beat, at) {
      leave(beat.cardId, { scale: 0.6, rotate: "8deg" }, at);
      float([icon("skull"), beat.card], "warning", boxOf(beat.cardId) ?? boxAt(".slots"), at);
      sound("discard", at);
    },
    CardDiscarded: (beat, at) => leave(beat.cardId, boxAt(".pile--discard"), at),
    TurnEnded(_, at) {
      for (const [id, { node }] of departed) if (node.matches(".card--player")) leave(id, boxAt(".pile--discard"), at);
    },
    CardDrawn(beat, at) {
      const [face, card] = [lookUp(book.compendium.cards, beat.card ?? ""), now.get(beat.cardId ?? -1)];
      const pile = boxAt(face?.kind === "hazard" ? ".pile--world" : ".pile--draw");
      if (card && pile)
        move(
          card.node,
          [{ transform: `translate(${between(card.box, pile).replace(" ", ",")}) scale(.2)`, opacity: 0 }, {}],
          260,
          at,
        );
      sound("deal", at);
      if (face?.role === "walker" || face?.role === "door") {
        herald(face.role === "door" ? "The Door" : face.name, face.flavor, "violet", at);
        sound("entrance", at);
      }
      if (table.shadow?.parts.some(({ name }) => name === beat.card)) sound("entrance", at);
      return DEAL;
    },
    ActBegan(beat, at) {
      herald(table.actNames[beat.act ?? 0], `Act ${(beat.act ?? 0) + 1}`, "act", at);
      sound("act", at);
    },
    HookFired(beat, at) {
      move(cardAt(beat.sourceId), [{}, { transform: "translateY(-.7rem)" }, {}], 260, at);
      return DEAL;
    },
    KeywordApplied(beat, at) {
      if (beat.alreadyHeld) return 0;
      const seal = all(".seal", cardAt(beat.cardId) ?? h("i")).find((node) => node.dataset.keyword === beat.keyword);
      move(
        seal,
        [{ transform: "scale(2.6)", opacity: 0 }, { transform: "scale(.92)", opacity: 1, offset: 0.7 }, {}],
        280,
        at,
      );
      sound("seal", at + 150);
    },
    KeywordRemoved: (beat, at) =>
      float([icon(keywordEntry(beat.keyword ?? "")?.icon ?? "tag"), "off"], "good", boxOf(beat.cardId), at),
    GateFired(beat, at) {
      float([icon("hazard"), "Set off"], "warning", boxOf(beat.sourceId), at);
      sound("gate", at);
    },
    GateGuarded(beat, at) {
      float([icon("guard"), "Guarded"], "good", boxOf(beat.sourceId), at);
      sound("guard", at);
    },
    BraceSpent(_, at) {
      float([icon("brace"), "Braced"], "good", boxAt(".slots"), at);
      sound("guard", at);
    },
    Damaged(beat, at) {
      float([icon("damage"), `−${beat.amount}`], "damage", boxAt(".vital--hp .vital__badge"), at);
      move(
        one(".hand"),
        [0, -0.6, 0.5, -0.3, 0.15, 0].map((x) => ({ transform: `translateX(${x}rem)` })),
        300,
        at,
      );
      if (!isStill())
        passing(h("div", "flash"), [{ opacity: 0 }, { opacity: 0.7, offset: 0.15 }, { opacity: 0 }], 450, at);
      sound("damage", at);
    },
    Healed: (beat, at) =>
      beat.amount ? float([icon("hp"), `+${beat.amount}`], "good", boxAt(".vital--hp .vital__badge"), at) : 0,
    EnergyGained(_, at) {
      move(one(".vital--energy .vital__badge"), [{}, { scale: 1.3 }, {}], 260, at);
      return 0;
    },
    CardAdded(beat, at) {
      const pile = beat.dest?.startsWith("world") ? "world" : beat.dest === "playerDiscard" ? "discard" : "draw";
      float([icon("top"), "+1"], "warning", boxAt(`.pile--${pile}`), at);
    },
    CardGained(beat, at) {
      float(
        [icon("card"), beat.card],
        "good",
        boxAt(beat.dest === "playerDrawTop" ? ".pile--draw" : ".pile--discard"),
        at,
      );
      sound("gain", at);
    },
    CardUpgraded(beat, at) {
      const upgraded = beats.filter((other) => other.kind === "CardUpgraded").map((other) => other.card);
      if (beat.card !== upgraded[0]) return 0;
      herald("Upgraded", upgraded.join(", "), "act", at);
      sound("act", at);
    },
    CardMoved(beat, at) {
      const pile = beat.dest?.startsWith("world") ? "world" : beat.dest === "playerDiscard" ? "discard" : "draw";
      leave(beat.cardId, boxAt(`.pile--${pile}`), at);
    },
    MeterChanged(beat, at) {
      const chip = all(".chip--meter").find((node) => node.dataset.ref === beat.meter);
      move(chip, [{}, { scale: 1.25 }, {}], 300, at);
      return 0;
    },
    RuleAdded(beat, at) {
      if (beat.until !== "run") return 0;
      float([icon("star"), beat.source], "good", boxAt(".slots"), at);
      sound("gain", at);
    },
    KeepsakeTaken: (_, at) => sound("gain", at),
    HookSkipped: (beat, at) => float([icon("end"), "Skipped"], "good", boxOf(beat.cardId), at),
    EnergyLost: (beat, at) =>
      beat.amount ? float([icon("energy"), `−${beat.amount}`], "warning", boxOf(beat.sourceId), at) : 0,
    RunEnded: (beat, at) => sound(beat.status === "won" ? "won" : "lost", at),
  };

  let at = 0;
  for (const beat of beats)
    if (beat.kind in players) at = Math.min(LONGEST_WAIT, at + (players[beat.kind](beat, at) ?? BEAT));
  for (const [id, { node, box, cost }] of now) {
    const was = before.get(id);
    if (!was || dealt.has(id)) continue;
    if (Math.abs(was.box.x - box.x) > 4)
      move(node, [{ transform: `translateX(${was.box.x - box.x}px)` }, {}], 220, Math.min(at, 2 * BEAT));
    if (was.cost !== cost) move(one(".cost", node), [{}, { scale: 1.5, rotate: "-8deg" }, {}], 380, at);
  }
}
