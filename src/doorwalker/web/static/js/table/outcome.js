// A preview in words: its verdict and its lines.
import { costShown } from "../ui/card.js";
import { h, icon } from "../ui/dom.js";
import { cardName, plain, rich } from "../ui/words.js";

/** @type {Record<string, [label: string, icon: string, look: string]>} */
const VERDICTS = {
  wins: ["You win", "door", "wins"],
  lethal: ["Lethal", "skull", "fatal"],
  overwhelmed: ["Overwhelmed", "skull", "fatal"],
  risky: ["May be lethal", "skull", "fatal"],
  refused: ["Refused", "hazard", "hurt"],
};

/** @param {Preview | null | undefined} preview */
export function isDangerous(preview) {
  return VERDICTS[preview?.verdict ?? ""]?.[2] === "fatal";
}

/** The warning for a control that leads to these moves: the verdict that they share, or else that some are fatal. @param {Move[]} moves */
export function dangerOf(moves) {
  const fatal = moves.filter(({ preview }) => isDangerous(preview)).map(({ preview }) => preview?.verdict);
  const isCertain = fatal.length === moves.length && !fatal.includes("risky");
  return fatal.length ? VERDICTS[isCertain ? (fatal[0] ?? "") : "risky"][0] : undefined;
}

/** @param {Move[]} moves */
export function dangerNode(moves) {
  const danger = dangerOf(moves);
  return danger ? h("strong", "verdict verdict--fatal", icon("skull"), danger) : undefined;
}

/** @param {Span} span */
export function spanText([low, high]) {
  return low === high ? String(low) : `${low}–${high}`;
}

/** The one thing to know. With `always`, even when that is "No HP lost". @param {Preview} preview @param {Table} table */
export function verdictNode(preview, table, always = false) {
  const [least, most] = [Math.max(0, table.hp - preview.hpSpan[1]), table.hp - preview.hpSpan[0]];
  const ordinary =
    most > 0
      ? [`Lose ${spanText([least, most])} HP`, "damage", "hurt"]
      : always
        ? ["No HP lost", "hp", "safe"]
        : undefined;
  const verdict = VERDICTS[preview.verdict ?? ""] ?? ordinary;
  return verdict && h("strong", `verdict verdict--${verdict[2]}`, icon(verdict[1]), verdict[0]);
}

/** @param {Line} line @param {boolean} focusable */
function lineNode({ source, text, minor }, focusable) {
  return h("li", minor ? "is-minor" : "", source && [cardName(source, focusable), ": "], rich(text, focusable));
}

/** In the order in which things happen. @param {Preview} preview */
export function outcomeList({ lines, later, afterOffer, unknown }) {
  return h(
    "ul",
    "outcome",
    lines.map((line) => lineNode(line, false)),
    later.length > 0 && [
      h("li", "is-unknown", "Then, whichever you choose:"),
      later.map((line) => lineNode(line, false)),
    ],
    afterOffer.length > 0 && [
      h("li", "is-unknown", "Then, unless your pick changes it:"),
      afterOffer.map((line) => lineNode(line, false)),
    ],
    unknown && h("li", "is-unknown", "The rest depends on cards or chance that you cannot see."),
    !lines.length && !unknown && h("li", "", "Nothing happens."),
  );
}

/** @param {Line} line */
function hurts({ text }) {
  return text.some((part) => typeof part !== "string" && part.kind === "damage");
}

/** The ledger has little room, so damage comes first, and minor lines show only when there is nothing else. @param {Preview} preview @param {Table} table */
export function forecastLines({ lines, later, changes, verdict }, table) {
  const told = [...lines, ...later].sort((one, other) => Number(hurts(other)) - Number(hurts(one)));
  const leaving = changes.filter((change) => change.fate).map((change) => change.id);
  const unfinished = table.hand.filter((card) => card.progress > 0 && verdict !== "wins" && !leaving.includes(card.id));
  return [
    told.filter((line) => !line.minor).map((line) => lineNode(line, true)),
    unfinished.map((card) =>
      h(
        "li",
        "",
        cardName(card.face.name),
        " is not cleared, at ",
        rich([{ kind: "progress", label: `${card.progress} of ${costShown(card.face)}` }]),
        table.progressKept ? `, and keeps ${Math.min(card.progress, table.progressKept)}.` : ", and goes back to 0.",
      ),
    ),
    told.every((line) => line.minor) && !unfinished.length && told.map((line) => lineNode(line, true)),
  ];
}

/** @param {Preview} preview */
export function previewInWords({ title, lines, verdict }) {
  return [`${plain(title)}.`, VERDICTS[verdict ?? ""]?.[0], ...lines.map((line) => plain(line.text))]
    .filter(Boolean)
    .join(" ");
}
