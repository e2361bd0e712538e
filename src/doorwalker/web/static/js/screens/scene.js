// A Journey's scenes: each as it is reached, and all of them again afterwards.

import { button, h, kbd } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { homeLink, setScene, showPage, showScreen } from "../ui/screen.js";
import { showNotice } from "./notice.js";

/** The scenes that were shown since the page was opened, by run and leg. @type {Set<string>} */
const shown = new Set();

/** @param {{ picture: string | null } | null | undefined} scene */
export function plateOf(scene) {
  return scene?.picture && h("img", { class: "plate", src: pictureUrl(scene.picture), alt: "" });
}

/** @param {SceneView} scene */
function lines({ words }) {
  return words.map((line, index) => h("p", { "--order": index }, line));
}

/** Shows the scene that the run has reached, unless it has been shown, and then goes on. @param {RunView} run @param {() => void} goOn */
export function withScene(run, goOn) {
  const scene = run.interlude ? run.recap?.legs.at(-1)?.scene : run.recap?.ending;
  const key = `${run.id}/${run.leg}`;
  if (!scene || shown.has(key)) return goOn();
  const leave = () => {
    shown.add(key);
    goOn();
  };
  setScene("page");
  const signal = showScreen(
    scene.title,
    h(
      "main",
      `telling on-dark ${scene.picture ? "" : "telling--bare"}`,
      plateOf(scene),
      h(
        "div",
        "telling__text",
        h("h1", { tabindex: -1 }, scene.title),
        h("div", { class: "telling__lines", id: "scene-lines" }, lines(scene)),
        button(["Go on", kbd("Esc")], leave, "go", {
          autofocus: true,
          "aria-keyshortcuts": "Escape",
          "aria-describedby": "scene-lines",
        }),
      ),
    ),
  );
  document.addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && leave(), { signal });
}

/** The scenes that the run has reached. @param {RunView} run */
export function scenesOf({ recap }) {
  return [...(recap?.legs ?? []).map(({ scene }) => scene), recap?.ending].filter((scene) => !!scene);
}

/** @param {RunView} run */
export function showStory(run) {
  if (run.notice) return showNotice(run.notice);
  const scenes = scenesOf(run);
  setScene("page");
  showPage(
    run.journey ?? run.title,
    "story page--top",
    null,
    scenes.map((scene) => h("section", "", plateOf(scene), h("h2", "", scene.title), lines(scene))),
    !scenes.length && h("p", "lead", "This run has no scene to read."),
    h(
      "div",
      "buttons",
      h("a", { class: "button", href: `#/run/${run.id}`, onclick: () => shown.add(`${run.id}/${run.leg}`) }, "The run"),
      h("a", { class: "button", href: "#/chronicle" }, "Chronicle"),
      homeLink(),
    ),
  );
}
