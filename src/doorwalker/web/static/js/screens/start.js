// The panels that start a run: a world, a Journey, the daily run, or a code.
import { game, Refusal, reasonOf } from "../api.js";
import { home } from "../profile.js";
import { count, field, fill, h, select } from "../ui/dom.js";
import { toast } from "../ui/notify.js";
import { revisit } from "../ui/screen.js";
import { modifierNode, plain } from "../ui/words.js";
import { startRun } from "./run.js";

/** @param {Child} title @param {(answers: FormData) => NewRun} request @param {Child} aside @param {Child[]} body */
function startForm(title, request, aside, ...body) {
  const error = h("p", { class: "error", role: "alert" });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    form.classList.add("is-starting");
    startRun(request(new FormData(form))).catch((refusal) => {
      form.classList.remove("is-starting");
      fill(error, reasonOf(refusal));
      if (!(refusal instanceof Refusal && refusal.code === "stale")) return;
      toast(refusal.message);
      revisit();
    });
  };
  const form = h(
    "form",
    { class: "start paper on-paper", onsubmit },
    h("h2", { tabindex: -1 }, title),
    body,
    error,
    h("p", "start__waiting soft", "Your run begins as soon as the game has loaded."),
    h("div", "buttons", h("button", "button button--go button--big", "Begin"), aside),
  );
  return form;
}

/** Deck, tier and seed, with what the first two mean. @param {number} openTier @param {Child} [more] */
function options(openTier, more) {
  const deck = select(
    "deck",
    home.decks.map(({ id, name, open, earnedBy }) => [id, open ? name : `${name} (${count(earnedBy, "feat")})`, !open]),
  );
  const tier = select(
    "tier",
    [
      [0, "0: As written"],
      ...home.tiers.map(
        ({ name }, index) =>
          /** @type {[number, string, boolean]} */ ([
            index + 1,
            `${index + 1}: ${index < openTier ? name : `win tier ${index} first`}`,
            index >= openTier,
          ]),
      ),
    ],
    openTier,
  );
  const about = h("div", { class: "start__about", "aria-live": "polite" });
  const describe = () => {
    const chosen = home.decks.find(({ id }) => id === deck.value);
    const hardships = home.tiers.slice(0, Number(tier.value));
    fill(
      about,
      chosen &&
        h(
          "p",
          "",
          h("b", "", chosen.about),
          " ",
          h(
            "span",
            "soft",
            Object.entries(chosen.cards)
              .map(([name, copies]) => `${name} ×${copies}`)
              .join(", "),
            ".",
          ),
        ),
      hardships.length > 0 &&
        h(
          "ol",
          { tabindex: 0, "aria-label": "Hardships" },
          hardships
            .map(({ name, text }, index) =>
              h("li", "", h("b", "", `${index + 1}. ${name}. `), text.map(plain).join(" ")),
            )
            .reverse(),
        ),
    );
  };
  describe();
  const seed = h("input", {
    type: "text",
    name: "seed",
    placeholder: "Random",
    autocomplete: "off",
    spellcheck: "false",
  });
  return [
    h(
      "div",
      { class: "start__options", onchange: describe },
      more,
      field("Deck", deck),
      field("Tier", tier),
      field("Seed", seed),
    ),
    about,
  ];
}

/** @param {FormData} answers */
function chosenOptions(answers) {
  return { seed: String(answers.get("seed")), tier: Number(answers.get("tier")), deck: String(answers.get("deck")) };
}

/** @param {string | null} notice */
function noticeLine(notice) {
  return (
    notice &&
    !home.notices[notice]?.seen &&
    h("p", "soft", "A content notice comes first, and you can turn back at it.")
  );
}

/** @param {WorldView} world */
export function worldPanel(world) {
  return startForm(
    world.title,
    (answers) => ({ world: world.id, ...chosenOptions(answers) }),
    h("a", { class: "button button--plain", href: `#/cards/${encodeURIComponent(world.id)}` }, "See its cards"),
    world.story.map((paragraph) => h("p", "", paragraph)),
    noticeLine(world.notice),
    options(world.tier),
  );
}

/** @param {JourneyView} journey */
export function journeyPanel({ id, title, paragraphs, openers, stages, tier, notice }) {
  const titleOf = (/** @type {string} */ world) => home.worlds.find((each) => each.id === world)?.title ?? world;
  const first = select(
    "first",
    openers.map((world) => [world, titleOf(world)]),
  );
  const route = stages.map(([world, ...others], leg) =>
    others.length ? `${leg ? "one" : "A world"} of your choice` : titleOf(world),
  );
  return startForm(
    title,
    (answers) => ({ journeyId: id, journey: first.value, ...chosenOptions(answers) }),
    null,
    paragraphs.map((paragraph) => h("p", "", paragraph)),
    stages.some((worlds) => worlds.length === 1) && h("p", "start__route", h("b", "", route.join(", then "), ".")),
    noticeLine(notice),
    options(tier, openers.length > 1 && field("First world", first)),
  );
}

export function dailyPanel() {
  if (!home.daily)
    return startForm(
      "Daily run",
      () => ({ daily: true }),
      null,
      h("p", "", "Today's run shows once the game has loaded."),
    );
  const { date, keepsake, code, result, runId, world: today } = home.daily;
  const world = home.worlds.find(({ id }) => id === today);
  return startForm(
    ["Daily run ", h("small", "", date)],
    () => ({ daily: true, day: date }),
    runId && h("a", { class: "button", href: `#/run/${runId}` }, "Continue today's run"),
    h(
      "p",
      "",
      "Everyone gets the same world, seed and Keepsake until midnight UTC. Today it is ",
      h("b", "", world?.title),
      ", with:",
    ),
    h("p", "", modifierNode(keepsake)),
    h("p", "", result && `Your result today: ${result}. `, "Run code ", h("code", "", code)),
  );
}

/** @param {string} [shared] the code that a link carried */
export function codePanel(shared) {
  const code = h("input", {
    type: "text",
    name: "code",
    value: shared,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const about = h(
    "p",
    { "aria-live": "polite" },
    shared
      ? "This link holds one run: its world, deck, tier and seed."
      : "Every run has a code, shown in its menu and at its end. It starts the same run on any machine.",
  );
  if (shared)
    game.describeCode(shared).then(
      ({ title, tier, deck, seed }) =>
        fill(about, "This link holds a run of ", h("b", "", title), `: ${deck}, tier ${tier}, seed ${seed}.`),
      (refusal) => fill(about, h("span", "error", reasonOf(refusal))),
    );
  return startForm(
    shared ? "A run to play" : "Play from a code",
    // A whole link may be pasted in place of its code.
    (answers) => ({ code: String(answers.get("code")).replace(/^.*#\/code\//, "") }),
    null,
    about,
    field("Run code", code),
  );
}
