// Feats, and the decks and Keepsakes that they open.

import { home } from "../profile.js";
import { count, h, icon } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { openSheet } from "../ui/sheet.js";
import { plain } from "../ui/words.js";

/** In the order in which they open. */
function prizes() {
  const decks = home.decks.filter(({ earnedBy }) => earnedBy).map((deck) => ({ ...deck, kind: "Deck", picture: null }));
  const keepsakes = home.earnedKeepsakes.map(({ keepsake, ...standing }) => ({
    ...keepsake,
    ...standing,
    kind: "Keepsake",
    about: keepsake.text.map(plain).join(" "),
  }));
  return [...decks, ...keepsakes].sort((one, other) => one.earnedBy - other.earnedBy);
}

/** @param {number} earned */
function whatComesNext(earned) {
  const deck = prizes().find(({ kind, open }) => kind === "Deck" && !open);
  const next = [
    home.nextKeepsakeAt !== null && `Your next Keepsake is ${count(home.nextKeepsakeAt - earned, "feat")} away.`,
    deck && `Your next deck is ${count(deck.earnedBy - earned, "feat")} away.`,
  ];
  return next.filter(Boolean).join(" ") || "Every deck and Keepsake is open.";
}

export function openFeats() {
  const earned = home.feats.filter((feat) => feat.earned).length;
  openSheet(
    `Feats: ${earned} of ${home.feats.length}`,
    [
      h("p", "lead", whatComesNext(earned)),
      h(
        "ul",
        "feats",
        home.feats.map((feat) =>
          h(
            "li",
            feat.earned ? "is-earned" : "",
            icon("star"),
            h("span", "", h("b", "", feat.name, feat.earned && " (earned)"), feat.about),
          ),
        ),
      ),
      h("h3", "", "What feats open"),
      h(
        "ol",
        "prizes",
        prizes().map(({ kind, name, about, picture, earnedBy, open }) =>
          h(
            "li",
            open ? "is-open" : "",
            picture ? h("img", { src: pictureUrl(picture), alt: "", loading: "lazy" }) : icon("card"),
            h(
              "span",
              "",
              h("b", "", name),
              h("small", "", `${kind} · ${open ? "open" : `at ${count(earnedBy, "feat")}`}`),
              about,
            ),
          ),
        ),
      ),
    ],
    { kind: "medium" },
  );
}
