/** @import * as schema from "player/schema.js" */
import { button, copy, fillWith, html, toggle } from "player/render/dom.js";

const REMEMBERED_AS = "moonstep listing";

/** The idea and the programs, in tabs. The lines are built once for a tab, and a step only moves the live one. */
export class Listing {
  tabs = html("div", { class: "tabs" });
  lines = html("div", { class: "lines", tabindex: 0 });
  element = html("section", { class: "listing" }, this.tabs, this.lines);
  /** @type {schema.Listing | undefined} */ chosen;
  /** @type {string | null} */ kind = null;
  /** @type {HTMLElement | undefined} */ live;
  name = remembered();

  constructor() {
    // Lines that were hidden, or had another size, have lost their place.
    new ResizeObserver(() => this.live && scrollTo(this.lines, this.live)).observe(this.lines);
  }

  /** @param {schema.Scene} scene */
  load(scene) {
    const { listings, words } = scene;
    const chosen = (this.chosen = listings.find(({ name }) => name === this.name) ?? listings.at(0));
    if (!chosen) return;
    const choose = (/** @type {string} */ name) => () => {
      this.name = remembered(name);
      this.load(scene);
      this.show(this.kind);
    };
    const copier = button(words.copy, async () => {
      const text = chosen.lines.map((pieces) => `${pieces.map(([piece]) => piece).join("")}\n`).join("");
      if (await copy(Promise.resolve(text))) copier.textContent = words.copied;
    });
    copier.className = "copy";
    fillWith(this.tabs, [
      listings.map(({ name, title }) => toggle(title, name === chosen.name, choose(name))),
      chosen.name !== "idea" && copier,
    ]);
    this.lines.dataset.listing = chosen.name;
    fillWith(
      this.lines,
      chosen.lines.map((pieces) => line(pieces, chosen.name !== "idea")),
    );
    this.live = undefined;
  }

  /** @param {string | null} kind of the step */
  show(kind) {
    const { lines } = this;
    const live = /** @type {HTMLElement | undefined} */ (
      lines.children[this.chosen?.line_of[(this.kind = kind) ?? ""] ?? -1]
    );
    if (live === this.live) return;
    this.live?.classList.remove("live");
    (this.live = live)?.classList.add("live");
    if (live) requestAnimationFrame(() => scrollTo(lines, live)); // by then the browser has to lay out the page anyway
  }
}

/** @type {(lines: HTMLElement, live: HTMLElement) => void} */
function scrollTo(lines, live) {
  const [top, margin] = [live.offsetTop - lines.scrollTop, 2 * live.offsetHeight];
  if (top < margin || top > lines.clientHeight - margin) lines.scrollTop = live.offsetTop - lines.clientHeight / 2;
}

/**
 * A program's indent is shown at half its width, so that the deepest lines fit.
 * @type {(pieces: [string, string][], isCode: boolean) => HTMLElement}
 */
function line(pieces, isCode) {
  const halved = (/** @type {string} */ text) => text.replace(/^ +/, (spaces) => spaces.slice(spaces.length / 2));
  return html(
    "div",
    {},
    pieces.map(([text, kind], at) => html("span", { class: kind || null }, at || !isCode ? text : halved(text))),
  );
}

/**
 * The chosen tab, for every page and visit. A browser that blocks site data throws here.
 * @param {string} [chosen]
 */
function remembered(chosen) {
  try {
    if (chosen) localStorage.setItem(REMEMBERED_AS, chosen);
    return localStorage.getItem(REMEMBERED_AS);
  } catch {
    return chosen;
  }
}
