// Sharing a run: its code, a link that carries the code, and a few lines of result to paste.
import { host } from "../api.js";
import { button, count, h } from "../ui/dom.js";
import { toast } from "../ui/notify.js";
import { openSheet } from "../ui/sheet.js";

const BARS = "▁▂▃▄▅▆▇█";

/** None in the installed game, whose address means nothing on another machine. @param {string | null} code */
export function linkTo(code) {
  return code && host.address ? `${host.address}#/code/${code}` : null;
}

/** A page that is not served securely has no clipboard. @param {string} label @param {string} what @param {string} text @param {string} [kind] */
export function copyButton(label, what, text, kind) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(`${what} copied.`);
    } catch {
      prompt(`Copy the ${what.toLowerCase()} from here:`, text);
    }
  };
  return button(label, copy, kind);
}

/** It gives away no card. @param {RunView} run */
function resultLines({ journey, title, day, tier, deck, status, turn, hp, leg, legs, summary, code }) {
  const heading = ["Doorwalker", day && `Daily ${day}`, journey ?? title, tier > 0 && `Tier ${tier}`, deck];
  const place = legs > 1 ? ` in ${title}, world ${leg + 1} of ${legs},` : "";
  const when = turn ? `on turn ${turn}` : "before setting out";
  const outcome =
    status === "won"
      ? `Won${legs > 1 ? `, through ${count(legs, "world")},` : ` on turn ${turn}`} with ${hp} HP`
      : `${status === "lost" ? "Lost" : "Turned back"}${place} ${when}`;
  const bars = summary?.turns.map((point) => BARS[Math.round((point.hp / summary.maxHp) * (BARS.length - 1))]);
  return [
    heading.filter(Boolean).join(" · "),
    outcome,
    bars && `HP ${bars.join("")}`,
    code && (linkTo(code) ? `Play the same run: ${linkTo(code)}` : `Run code ${code}`),
  ].filter((line) => typeof line === "string");
}

/** @param {RunView} run one that is over */
export function openShare(run) {
  const lines = resultLines(run);
  const [text, link] = [lines.join("\n"), linkTo(run.code)];
  openSheet("Share this run", [
    h("p", "result", text),
    h(
      "div",
      "buttons",
      copyButton("Copy result", "Result", text, "go"),
      link && copyButton("Copy link", "Link", link),
      "share" in navigator && button("Send…", () => navigator.share({ text }).catch(() => {})),
    ),
    run.code &&
      h(
        "p",
        "soft",
        link
          ? "The link opens this world, deck, tier and seed, with nothing to install."
          : "Under Code on the first screen, it starts this world, deck, tier and seed in any copy of the game.",
      ),
  ]);
}
