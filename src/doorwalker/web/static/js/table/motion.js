// Events played as motion and sound, over a table that already shows their result. Input never waits for it.
import { isStill } from "../profile.js";
import { sound } from "../sound.js";
import { RANKS } from "../ui/card.js";
import { all, h, icon, one } from "../ui/dom.js";
import { book, keywordEntry, lookUp } from "../ui/words.js";
import { between, float, ghostOf, herald, move, passing, snapshot, sparks } from "./effects.js";
import { prizePlayers, pulseSources } from "./prizes.js";

const BEAT = 110;
const DEAL = 45;
const LONGEST_WAIT = 900;
const HEAVY_BLOW = 7;
// Each further clear of a turn sounds this many semitones above the first.
const STREAK_SCALE = [0, 2, 4, 7, 9, 12];
const TURNING_OVER = [{ transform: "perspective(60rem) rotateY(90deg)" }, {}];
const LANDMARKS = [
  ".chip--deck",
  ".chip--shadow",
  ".tray",
  ".slots",
  ".vital--hp .vital__badge",
  ".pile--draw",
  ".pile--played",
  ".pile--discard",
  ".pile--world",
];

/** The selector of the pile that a card is sent to. @param {Beat} beat */
function pileOf({ dest }) {
  return dest?.startsWith("world") ? ".pile--world" : dest === "playerDiscard" ? ".pile--discard" : ".pile--draw";
}

/** @param {Beat[]} beats @param {import("./effects.js").Snapshot} earlier @param {Table} table */
export function playBeats(beats, earlier, table) {
  const [before, { cards: now, options }] = [earlier.cards, snapshot()];
  const boxOf = (/** @type {number | undefined} */ id) => (before.get(id ?? -1) ?? now.get(id ?? -1))?.box;
  // Measured before anything is added, since each later measurement would lay the page out again.
  const landmarks = new Map(LANDMARKS.map((selector) => [selector, one(selector)?.getBoundingClientRect()]));
  const boxAt = (/** @type {string} */ selector) => landmarks.get(selector);
  const cardAt = (/** @type {number | undefined} */ id) => now.get(id ?? -1)?.node;
  const dealt = new Set(beats.filter((beat) => beat.kind === "CardDrawn").map((beat) => beat.cardId));
  // An offer hides the hand, so what has left is read from the position and not from the page.
  const held = new Set(table.hand.map(({ id }) => id));
  const departed = new Map([...before].filter(([id]) => !held.has(id) || dealt.has(id)));

  /** A copy of a card that has left makes its exit. @param {number | undefined} id @param {DOMRect | Keyframe | undefined} exit @param {number} delay */
  const leave = (id, exit, delay) => {
    const gone = departed.get(id ?? -1);
    if (!gone || !exit || isStill()) return;
    departed.delete(id ?? -1);
    const end = exit instanceof DOMRect ? { translate: between(gone.box, exit), scale: 0.2 } : exit;
    passing(
      ghostOf(gone),
      [{ opacity: 1 }, { opacity: 0.9, offset: 0.5 }, { ...end, opacity: 0 }],
      exit instanceof DOMRect ? 300 : 480,
      delay,
    );
  };

  /** Each returns how long the next beat should wait. @type {Record<string, (beat: Beat, at: number) => number | void>} */
  const players = {
    ...prizePlayers(beats, table, earlier.options, options, boxAt),
    CardPlayed(beat, at) {
      const struck = beats.filter((other) => other.kind === "ProgressDealt");
      leave(beat.cardId, struck.length === 1 ? boxOf(struck[0].cardId) : boxAt(".pile--played"), at);
      sound("play", at);
    },
    ProgressDealt(beat, at) {
      const isHeavy = (beat.amount ?? 0) >= HEAVY_BLOW;
      float([icon("progress"), beat.amount], isHeavy ? "progress float--big" : "progress", boxOf(beat.cardId), at);
      move(cardAt(beat.cardId), [{}, { transform: "translateY(.5rem) rotate(-1deg)" }, {}], 200, at);
      sound(isHeavy ? "blow" : "progress", at);
    },
    HazardCleared(beat, at) {
      leave(beat.cardId, { translate: "0 -6rem", scale: 1.08 }, at);
      const later = beats.slice(beats.indexOf(beat) + 1).filter((other) => other.kind === "HazardCleared");
      const streak = Math.max(1, table.clears - later.length);
      const isPrize = (lookUp(book.compendium.cards, beat.card ?? "")?.role ?? "") in RANKS;
      if (streak > 1) float(`${streak} clears`, "streak", boxOf(beat.cardId), at + BEAT);
      if (streak > 1 || isPrize) sparks(boxOf(beat.cardId), isPrize ? 20 : Math.min(20, 4 * streak), at);
      sound("clear", at, STREAK_SCALE[Math.min(streak, STREAK_SCALE.length) - 1]);
      if (isPrize) sound("triumph", at + BEAT);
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
      const part = table.shadow?.parts.findIndex(({ name }) => name === beat.card) ?? -1;
      if (table.shadow && part >= 0) {
        herald(table.shadow.name, `The Shadow, part ${part + 1} of ${table.shadow.parts.length}`, "violet", at);
        sound("entrance", at);
      }
      if (face?.role === "elite") sound("gate", at, -7);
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
      float([icon("top"), "+1"], "warning", boxAt(pileOf(beat)), at);
    },
    CardMoved(beat, at) {
      leave(beat.cardId, boxAt(pileOf(beat)), at);
    },
    TurnedDown(beat, at) {
      move(cardAt(beat.cardId), TURNING_OVER, 320, at);
      sound("deal", at, -7);
    },
    TurnedUp(beat, at) {
      if (beat.why === "shown") move(cardAt(beat.cardId), TURNING_OVER, 320, at);
      else float([icon("eye"), beat.card], "warning", boxOf(beat.cardId), at);
      sound("deal", at, 5);
    },
    HookSkipped: (beat, at) => float([icon("end"), "Skipped"], "good", boxOf(beat.cardId), at),
    EnergyLost: (beat, at) =>
      beat.amount ? float([icon("energy"), `−${beat.amount}`], "warning", boxOf(beat.sourceId), at) : 0,
    RunEnded: (beat, at) => sound(beat.status === "won" ? "won" : "lost", at),
  };

  pulseSources(beats);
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
