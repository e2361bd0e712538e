// Building elements. Strings only ever become text nodes, so nothing that a world says can become markup.
import { pictureUrl } from "./pictures.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * `onclick` and the like are listeners, `--name` is a style variable, and the rest are attributes.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/** @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string | Attributes} [attributes] a class list, or attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(
    document.createElement(tag),
    typeof attributes === "string" ? { class: attributes || null } : attributes,
    children,
  );
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {string} name @param {string} [classes] */
export function icon(name, classes = "") {
  return svg("svg", { class: `i ${classes}`, "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** Like `fill`, but what already looks the same stays, and so needs no new layout or paint. @param {Element} parent @param {Child[]} children */
export function refill(parent, ...children) {
  const wanted = /** @type {Element} */ (parent.cloneNode());
  fill(wanted, children);
  if (!wanted.isEqualNode(parent)) parent.replaceChildren(...wanted.childNodes);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector @param {ParentNode} [within] */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | null} */
export function one(selector, within = document) {
  return within.querySelector(selector);
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {Child} label @param {(event: MouseEvent) => void} onclick @param {string} [kind] @param {Attributes} [more] */
export function button(label, onclick, kind = "", more = {}) {
  return h("button", { type: "button", class: `button ${kind && `button--${kind}`}`, onclick, ...more }, label);
}

/** A button that asks for a file. @param {string} label @param {(file: File) => Promise<void>} take @param {string} [kind] @param {string} [accept] */
export function fileButton(label, take, kind, accept) {
  const input = h("input", { type: "file", hidden: true, accept });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await take(input.files[0]);
    input.value = "";
  });
  return [button(label, () => input.click(), kind), input];
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", "field", h("span", "", label), control);
}

/** @param {string} name @param {[value: string | number, label: string, disabled?: boolean][]} options @param {string | number} [chosen] */
export function select(name, options, chosen) {
  return h(
    "select",
    { name },
    options.map(([value, label, disabled]) => h("option", { value, disabled, selected: value === chosen }, label)),
  );
}

/** A key's name, for the eye only: the control carries `aria-keyshortcuts`. @param {string} key */
export function kbd(key) {
  return h("kbd", { "aria-hidden": "true" }, key);
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string | null | undefined} address */
export function cssUrl(address) {
  return address ? `url(${JSON.stringify(pictureUrl(address))})` : null;
}
