// The controls that lead to moves. Each carries its name in `data-control`, so every kind of input speaks of the same
// things: "card:7", "discard:7", "option:2", "ability:0", "decline" and "end".
import { Selection } from "./selection.js";

export const SLOT_KEYS = [..."1234567890-="];

/** The name of the enabled control that holds this node. @param {EventTarget | null} node */
export function controlAt(node) {
  return (node instanceof Element && node.closest("[data-control]:enabled")?.getAttribute("data-control")) || undefined;
}

/** @param {string | undefined} control @returns {[kind: string, number: number]} */
export function partsOf(control = "") {
  const [kind, number] = control.split(":");
  return [kind, Number(number)];
}

/** The card that an action plays or discards. @param {Action | undefined} action */
export function cardOf(action) {
  return action && "card" in action ? action.card : undefined;
}

/** @param {Move | undefined} move */
export function playOf(move) {
  return move?.action.kind === "Play" ? move.action : undefined;
}

/**
 * A choice among cards in hand, as they stand, is answered on the cards. These are its moves, by the card's id.
 * @param {Table} table @returns {Map<number, Move>}
 */
export function answersInHand({ choice, hand, moves }) {
  const cards = (choice?.options ?? []).map(({ cardId, faces }) =>
    hand.find(({ id, face }) => id === cardId && face.name === faces[0]?.name),
  );
  if (!cards.every(Boolean)) return new Map();
  return new Map(
    moves.flatMap((move) => {
      const card = move.action.kind === "Choose" && cards[move.action.option ?? -1];
      return card ? [[card.id, move]] : [];
    }),
  );
}

/**
 * Where a control leads from what is selected: to a move, to a narrower selection, or nowhere.
 * @param {string | undefined} control @param {Table} table @param {Selection | undefined} selection
 * @returns {Move | Selection | undefined}
 */
export function leadOf(control, table, selection) {
  const { moves, choice } = table;
  const [kind, number] = partsOf(control);
  const answer = (/** @type {number | null} */ option) =>
    moves.find(({ action }) => action.kind === "Choose" && action.option === option);
  if (kind === "end") return moves.find(({ action }) => action.kind === "EndTurn");
  if (kind === "discard") return moves.find(({ action }) => action.kind === "Discard" && action.card === number);
  if (kind === "ability") return moves.find(({ action }) => action.kind === "Activate" && action.ability === number);
  if (kind === "decline") return answer(null);
  if (kind === "option") return choice ? answer(number) : selection?.with({ branch: number }).settled;
  if (kind !== "card") return undefined;
  if (choice) return answersInHand(table).get(number);
  if (selection?.card === number) return selection.moves.length === 1 ? selection.moves[0] : undefined;
  return selection?.through(number) ?? new Selection(number, moves).settled;
}
