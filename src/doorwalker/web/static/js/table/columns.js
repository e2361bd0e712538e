// How many columns the hand is dealt into. A column is never narrower than the longest word that it must hold,
// up to about 25 letters.
import { longestWord } from "../ui/card.js";
import { room } from "../ui/layout.js";
import { plain } from "../ui/words.js";

// In rem, each with its gap.
const LEAST_WIDTH = { wide: 10.6, roomy: 12, compact: 7.3 };
const ROOMY_UPRIGHT_HAND = 36;
const AROUND_A_WORD = { plain: 1.4, keyword: 2.6 };
const WIDEST_UNBROKEN = 12;
const MOST_COLUMNS = 8;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** In rem, in the heaviest type of a compact card. @param {string[]} texts */
function widestWord(texts) {
  ruler.font = '800 93px "Alegreya Sans"';
  return Math.min(
    WIDEST_UNBROKEN,
    Math.max(0, ...texts.map((text) => ruler.measureText(longestWord(text)).width / 100)),
  );
}

/**
 * A stacked hand has your own cards two deep, and a wrapped one has several rows.
 * @param {Table} table @param {number} pixels the hand's width
 * @returns {{ columns: number, shape: "row" | "stacked" | "wrapped" }}
 */
export function arrangement({ hand, handSize }, pixels) {
  const width = pixels / room.rem;
  const isWide = room.layout === "wide";
  const faces = hand.map((card) => card.face);
  const least = Math.max(
    LEAST_WIDTH[isWide ? "wide" : room.layout === "upright" && width >= ROOMY_UPRIGHT_HAND ? "roomy" : "compact"],
    AROUND_A_WORD.plain +
      widestWord(faces.flatMap((face) => [face.name, ...face.rules.map((rule) => plain(rule.text))])),
    AROUND_A_WORD.keyword +
      widestWord(
        faces.flatMap((face) => [...face.keywords.map(({ name }) => name), ...face.taxes.map(({ label }) => label)]),
      ),
  );
  const most = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(width / least)));
  const slots = Math.max(hand.length, Math.min(handSize, MOST_COLUMNS));
  if (slots <= most) return { columns: slots, shape: "row" };
  const hazards = faces.filter((face) => face.kind === "hazard").length;
  const stacked = hazards + Math.ceil((hand.length - hazards) / 2);
  if (isWide && hand.length > most && stacked <= most)
    return { columns: Math.max(stacked, Math.min(handSize, most)), shape: "stacked" };
  if (room.layout !== "upright") return { columns: most, shape: hand.length <= most ? "row" : "wrapped" };
  return { columns: Math.ceil(slots / Math.ceil(slots / most)), shape: "wrapped" };
}
