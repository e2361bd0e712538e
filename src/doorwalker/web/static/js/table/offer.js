// A choice between cards: a boon, or a card to give up.
import { printedCard } from "../ui/card.js";
import { button, fill, h, kbd } from "../ui/dom.js";
import { inspectCard } from "../ui/inspect.js";
import { openSheet } from "../ui/sheet.js";
import { book, cardName, plain } from "../ui/words.js";
import { SLOT_KEYS } from "./hand.js";
import { outcomeList, verdictNode } from "./outcome.js";

/** Closing it shows the table; the choice stays pending. @param {Table} table @param {Question} choice @param {(move: Move) => void} take */
export function openOffer(table, choice, take) {
  const taking = (/** @type {Move} */ move) => () => {
    sheet.close();
    take(move);
  };
  const outcome = h("div", { class: "offer__outcome", "aria-live": "polite" });
  const cards = choice.options.map((option, index) => {
    const [move, name, key] = [table.moves[index], option.card ?? "", SLOT_KEYS[index]];
    const face = book.compendium.cards[name];
    const card = printedCard(name);
    const said = `${plain(option.text)} ${face.cost} Energy. ${face.rules.map((rule) => plain(rule.text)).join(" ")}`;
    // An option that is only the card's name is a gift. Any other starts with what will be done to the card.
    const verb =
      option.text[0] instanceof Object && option.text[0].kind === "card" ? "" : plain(option.text).split(" ")[0];
    card.addEventListener("click", taking(move));
    const foretell = () => fill(outcome, move.preview && outcomeList(move.preview));
    return h(
      "li",
      { onpointerenter: foretell, onfocusin: foretell },
      card,
      h(
        "div",
        "buttons",
        button([key && kbd(key), verb || "Take"], taking(move), verb ? "danger" : "go", {
          "aria-label": verb ? said : `Take ${said}`,
          "data-key": key,
          "aria-keyshortcuts": key,
          "data-option": index,
        }),
        button("Inspect", () => inspectCard(face), "plain", { "aria-label": `Inspect ${name}` }),
        move.preview && verdictNode(move.preview, table),
      ),
    );
  });
  const decline = table.moves.find(({ action }) => action.option === null);
  const sheet = openSheet(
    choice.prompt[0].toUpperCase() + choice.prompt.slice(1),
    [
      h(
        "p",
        "",
        choice.source && ["From ", cardName(choice.source), ". "],
        "Choose one",
        decline ? ", or decline." : ".",
      ),
      h("ul", "gallery offer", cards),
      outcome,
      decline &&
        h(
          "div",
          "buttons",
          button([kbd("N"), "Decline"], taking(decline), "", { "data-key": "N", "aria-keyshortcuts": "N" }),
        ),
    ],
    { kind: cards.length > 3 ? "wide offer" : "medium offer", closeLabel: "See the table" },
  );
  return sheet;
}
