// Every card of a world as it will look. A designer keeps this open while editing.
import { compendiumSections, keywordsAndMeters } from "../sheets/help.js";
import { gallery } from "../ui/card.js";
import { all, h, one } from "../ui/dom.js";
import { homeLink, setScene, showPage } from "../ui/screen.js";
import { entryList, openBook } from "../ui/words.js";
import { showNotice } from "./notice.js";

/** @param {WorldCards} cards */
export function showCards(cards) {
  if (cards.notice) return showNotice(cards.notice);
  const place = one(".page--cards") ? scrollY : 0;
  openBook(cards);
  setScene("page", cards.world.looks[0]);
  const sections = h("section", "", compendiumSections("h2"));
  const shown = new Set(all(".card", sections).map((card) => card.dataset.name));
  const others = Object.keys(cards.compendium.cards).filter(
    (name) => !shown.has(name) && !cards.compendium.cards[name].upgraded && !cards.compendium.cards[name].faceDown,
  );
  showPage(
    `${cards.world.title}: cards`,
    "page--wide page--top page--cards",
    homeLink(),
    sections,
    h("section", "", h("h2", "", "Keywords and meters"), entryList(keywordsAndMeters(), "entries--columns")),
    h("section", "", h("h2", "", "Rules"), entryList(cards.compendium.rules, "entries--columns")),
    others.length > 0 &&
      h("section", "", h("h2", "", "Other decks, and cards that nothing here leads to"), gallery(others)),
  );
  scrollTo(0, place);
}
