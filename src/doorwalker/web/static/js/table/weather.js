// Fog, frost and overgrowth behind the table, as thick as the hand is coated with them.
import { COATS, coatsOf } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { book, emblemOf } from "../ui/words.js";

const CARDS_FOR_THE_THICKEST = 3;

export class Weather {
  #layers = COATS.map((coat) => h("i", `weather--${coat}`));
  #dark = h("i", "weather--dark");
  node = h("div", { class: "weather", "aria-hidden": "true" }, this.#dark, this.#layers);

  /** Fog counts only the cards that it hides. @param {Table} table */
  show({ hand, meters }) {
    this.#dark.style.setProperty("--share", String(darkness(meters)));
    COATS.forEach((coat, index) => {
      const coated = hand.filter(({ face }) => (coat === "fog" ? face.faceDown : coatsOf(face).includes(coat)));
      this.#layers[index].style.setProperty("--share", String(Math.min(1, coated.length / CARDS_FOR_THE_THICKEST)));
    });
  }
}

/** From 0 to 1. In a world with fog, it grows as the meter with the sun runs out. @param {MeterView[]} meters */
function darkness(meters) {
  const hasFog = Object.values(book.compendium.keywords).some(({ icon }) => icon === "fog");
  const light = meters.find(({ name }) => emblemOf("meter", name)?.icon === "sun");
  return hasFog && light?.most ? Math.min(1, 1 - light.value / light.most) : 0;
}
