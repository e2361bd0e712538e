// The whole way that a Journey went, and the deck that was built on it.

import { gallery } from "../ui/card.js";
import { count, h, icon } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { cardNames, modifierNode } from "../ui/words.js";

/** @type {Record<string, string>} */
const FATES = { won: "Crossed", lost: "Lost here", abandoned: "Turned back" };

/** @param {LegRecap} leg */
function legEntry({ title, emblem, status, turns, hp, gained, crossed }) {
  const took = status === "won" ? ` in ${count(turns, "turn")}, with ${hp} HP left.` : ` on turn ${turns}.`;
  return h(
    "li",
    status === "won" ? "is-crossed" : "",
    emblem ? h("img", { src: pictureUrl(emblem), alt: "" }) : icon("door"),
    h(
      "div",
      "",
      h("p", "", h("b", "trail__world", title), " ", FATES[status], took),
      gained.length > 0 && h("p", "", "Found: ", cardNames(gained), "."),
      crossed &&
        h("p", "", crossed.left.length > 0 && ["Left at the Door: ", cardNames(crossed.left), ". "], crossed.boon),
    ),
  );
}

/** @param {RunView} run */
export function journeyTrail({ journey, route, leg, legs, table, recap }) {
  const crossed = table?.status === "won" ? leg + 1 : leg;
  // Without a record of a leg, its title is all that is known.
  const entry = (/** @type {string} */ title, /** @type {number} */ index) => {
    const told = recap?.legs.find((each) => each.leg === index);
    const fate = index < crossed ? FATES.won : index > leg ? "Not reached" : FATES.abandoned;
    if (told) return legEntry(told);
    return h(
      "li",
      index < crossed ? "is-crossed" : "",
      icon("door"),
      h("p", "", h("b", "trail__world", title), " ", fate),
    );
  };
  return h(
    "section",
    "",
    h("h2", "", `${journey}: ${crossed} of ${legs} worlds crossed`),
    h("ol", "trail", route.map(entry)),
  );
}

/** @param {Recap} recap */
export function builtDeck({ deck, habits, keepsakes }) {
  const caption = (/** @type {string} */ name) =>
    h("p", "soft", habits.includes(name) ? "Habit, in force" : `×${deck.filter((each) => each === name).length}`);
  return h(
    "section",
    "built",
    h("h2", "", "The deck that you built"),
    gallery([...new Set([...habits, ...deck])], caption),
    keepsakes.length > 0 && [
      h("h2", "", "Keepsakes"),
      h(
        "ul",
        "picks",
        keepsakes.map((keepsake) => h("li", "", modifierNode(keepsake))),
      ),
    ],
  );
}
