// Fog, frost and overgrowth behind the table, as thick as the hand is coated with them.
import { COATS, coatsOf } from "../ui/card.js";
import { h } from "../ui/dom.js";

const CARDS_FOR_THE_THICKEST = 3;

export class Weather {
  #layers = COATS.map((coat) => h("i", `weather--${coat}`));
  node = h("div", { class: "weather", "aria-hidden": "true" }, this.#layers);

  /** Fog counts only the cards that it hides. @param {Table} table */
  show({ hand }) {
    COATS.forEach((coat, index) => {
      const coated = hand.filter(({ face }) => (coat === "fog" ? face.faceDown : coatsOf(face).includes(coat)));
      this.#layers[index].style.setProperty("--share", String(Math.min(1, coated.length / CARDS_FOR_THE_THICKEST)));
    });
  }
}
