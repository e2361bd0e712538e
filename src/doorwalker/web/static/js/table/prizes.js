// Motion and sound for building a deck: offers, picks, upgrades, families, meters, Habits and Keepsakes.
import { isStill } from "../profile.js";
import { sound } from "../sound.js";
import { all, icon } from "../ui/dom.js";
import { emblemOf } from "../ui/words.js";
import { between, float, ghostOf, herald, move, passing, pulse, sparks } from "./effects.js";

const FLIGHT = 750;
const BETWEEN_OPTIONS = 60;
const MOST_STAGGERED = 5;

/** The families that these events brought up to their goal. @param {Beat[]} beats @param {Table} table */
export function completedFamilies(beats, { families }) {
  return families
    .filter(({ name, count, goal }) => {
      const gained = beats.filter((beat) => beat.kind === "CardGained" && beat.family === name).length;
      return goal !== null && count >= goal && count - gained < goal;
    })
    .map(({ name }) => name);
}

/** A Habit or a Keepsake stirs when it does something. @param {Beat[]} beats */
export function pulseSources(beats) {
  for (const token of all(".token")) if (beats.some(({ source }) => source === token.dataset.source)) pulse(token, 150);
}

/** @param {string} kind @param {string | null | undefined} name */
function chipOf(kind, name) {
  return all(`.chip--${kind}`).find((node) => node.dataset.ref === name);
}

/**
 * Each returns how long the next beat should wait.
 * @param {Beat[]} beats @param {Table} table
 * @param {import("./effects.js").Placed[]} answered the offer that was on the table @param {import("./effects.js").Placed[]} offered the one that is
 * @param {(selector: string) => DOMRect | undefined} boxAt
 * @returns {Record<string, (beat: Beat, at: number) => number | void>}
 */
export function prizePlayers(beats, table, answered, offered, boxAt) {
  const upgraded = beats.filter((beat) => beat.kind === "CardUpgraded").map((beat) => beat.card);
  const completed = completedFamilies(beats, table);
  return {
    ChoiceOffered(_, at) {
      offered.forEach(({ node }, index) => {
        move(node, [{ opacity: 0, scale: 0.85 }, {}], 240, Math.min(index, MOST_STAGGERED) * BETWEEN_OPTIONS);
      });
      if (offered.length) sound("offer", at);
      return 0;
    },
    ChoiceMade(beat, at) {
      const [chosen, outcome] = [answered[beat.option ?? -1], beats[beats.indexOf(beat) + 1]?.kind];
      if (!chosen || isStill() || outcome === "ChoiceOffered") return 0;
      const home = boxAt(outcome === "CardAdded" ? ".pile--world" : ".chip--deck");
      const isLost = outcome === "CardDestroyed";
      const end =
        isLost || !home
          ? { translate: "0 4rem", rotate: "9deg", scale: 0.7 }
          : { translate: between(chosen.box, home), scale: 0.1 };
      const held = { opacity: 1, translate: "0 -1rem", scale: isLost ? 1 : 1.1 };
      passing(
        ghostOf(chosen),
        [{ opacity: 1 }, { ...held, offset: 0.1 }, { ...held, offset: 0.6 }, { ...end, opacity: 0.2 }],
        FLIGHT,
        at,
      );
      if (!isLost && outcome !== "CardAdded") sparks(chosen.box, 14, at);
      return 0;
    },
    CardGained({ card, dest, family }, at) {
      if (!answered.length || isStill())
        float([icon("card"), card], "good", boxAt(dest === "playerDrawTop" ? ".pile--draw" : ".pile--discard"), at);
      pulse(chipOf("family", family), at + FLIGHT / 2);
      if (!family || !completed.includes(family)) return sound("gain", at);
      const { color } = emblemOf("family", family) ?? {};
      herald(`${family} complete`, upgraded.length ? `Upgraded: ${upgraded.join(", ")}` : "", "prize", at, color);
      sparks(boxAt(".tray"), 28, at, color);
      sound("triumph", at);
    },
    CardUpgraded({ card }, at) {
      if (card !== upgraded[0] || completed.length) return 0;
      if (upgraded.length > 1) herald("Upgraded", upgraded.join(", "), "prize", at);
      else float([icon("star"), card], "good", boxAt(".tray"), at);
      sound("upgrade", at);
    },
    MeterChanged({ meter }, at) {
      pulse(chipOf("meter", meter), at);
      return 0;
    },
    RuleAdded({ until, source }, at) {
      if (until !== "run") return 0;
      float([icon("star"), source], "good", boxAt(".tray"), at);
      sound("upgrade", at, -5);
    },
    KeepsakeTaken: (_, at) => sound("upgrade", at),
  };
}
