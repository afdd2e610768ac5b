// Text only ever goes in as text nodes, so a user's name cannot become markup.

/** @typedef {Node | string | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/** @type {<Made extends Element>(element: Made, attributes: Attributes, children: Child) => Made} */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (typeof value === "boolean") element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  fillWith(element, children);
  return element;
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
export const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(child: Child) => (Node | string)[]} */
const flattened = (child) => (Array.isArray(child) ? child.flatMap(flattened) : child ? [child] : []);

/** @type {(element: Element, children: Child) => void} */
export const fillWith = (element, children) => element.replaceChildren(...flattened(children));

/**
 * `data-key` lets the focus find a button again after it has been drawn anew.
 * @type {(label: string, onclick: () => void, attributes?: Attributes) => HTMLButtonElement}
 */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/** @type {(template: string, values: Record<string, string | number>) => string} */
export const filled = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(label: string, pressed: boolean, onclick: () => void) => HTMLButtonElement} */
export const toggle = (label, pressed, onclick) => button(label, onclick, { "aria-pressed": String(pressed) });

const ICONS = {
  first: "M6 5v14M19 5v14L9 12z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M5 5v14l10-7z",
  present: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  zoom_in: "M12 5v14M5 12h14",
  zoom_out: "M5 12h14",
  fit: "M8 8h8v8H8zM12 2v3M12 19v3M2 12h3M19 12h3",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  following: "M5 5l7 7-7 7M12 5l7 7-7 7",
  side: "M4 5h16v14H4zM14 5v14",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @type {(name: keyof typeof ICONS, label: string, onclick: () => void) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  html("button", { type: "button", title: label, "aria-label": label, "data-key": name, onclick }, icon(name));

/** @type {(title: string, ...body: Child[]) => HTMLElement} */
export const panel = (title, ...body) => html("section", {}, html("h2", {}, title), body);

/**
 * Plain http, as in a classroom, has no navigator.clipboard. Returns whether the text was copied.
 * @param {Promise<string>} text Safari allows a write only during the click, so the clipboard is given the promise
 */
export async function copy(text) {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    const ready = await text;
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", ready);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    return document.execCommand("copy");
  }
}
