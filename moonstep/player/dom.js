// Text only ever goes in as text nodes, so a user's name cannot become markup.

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  fillWith(element, children);
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fillWith(element, children) {
  element.replaceChildren(...children.flat(3).filter((child) => child || child === 0));
}

/** `data-key` lets the focus find a button again after it has been drawn anew. */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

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
  table: "M4 5h16v14H4zM4 10h16M4 14.500h16M10 5v14",
  side: "M4 5h16v14H4zM14 5v14",
};

export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export const iconButton = (name, label, onclick, attributes = {}) =>
  html("button", { type: "button", title: label, "aria-label": label, "data-key": name, onclick, ...attributes }, icon(name));

export const panel = (title, ...body) => html("section", {}, html("h2", {}, title), ...body);
