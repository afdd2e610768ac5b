/** @import * as schema from "player/schema.js" */
import { Figure } from "player/course/figure.js";
import { Progress } from "player/course/progress.js";
import { button, copy, fillWith, filled, html } from "player/render/dom.js";

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** Brings an article's markup to life: its figures, the sections that they open, and the contents. */
export class Article {
  isWhole = false;

  /**
   * @param {HTMLElement} element
   * @param {Omit<schema.Article, "markup">} data
   */
  constructor(element, { name, figures, words }) {
    this.element = Object.assign(element, { article: this });
    this.words = words;
    this.sections = all(element, ".section");
    this.progress = new Progress(
      name,
      figures.map(({ id }) => id),
    );
    this.figures = all(element, "figure").map(
      (figure, at) => new Figure(figure, figures[at], all(element, `.mention[data-figure="${at}"]`)),
    );
    this.afters = this.figures.map(() => html("div", { class: "after" }));
    if (this.sections.length) this.figures.forEach(({ element }, at) => element.after(this.afters[at]));
    for (const contents of all(element, "nav details")) contents.toggleAttribute("open", innerWidth >= 900);
    for (const copier of all(element, "[data-copies]"))
      copier.addEventListener("click", () => this.copyProgram(copier));
    this.offerReset();
    this.show();
  }

  /** @param {HTMLElement} copier */
  async copyProgram(copier) {
    const program = copier.closest("details")?.querySelector("pre")?.textContent ?? "";
    if (await copy(Promise.resolve(program))) copier.textContent = this.words.js_copied;
  }

  /** A section is open once the task before it, or any later one, has been done or skipped. */
  show() {
    const { figures, progress, words, sections } = this;
    const attempts = figures.map(({ data }) => progress.at(data.id));
    const passed = attempts.findLastIndex(({ done, skipped }) => done || skipped) + 1;
    const reached = this.isWhole || !sections.length ? figures.length : passed;
    sections.forEach((section, at) => section.classList.toggle("open", at <= reached));
    figures.slice(0, reached + 1).forEach((figure, at) => {
      const skip = at === reached && button(words.js_skip, () => this.skip(at));
      const after = attempts[at].done ? html("span", { class: "done" }, words.js_done) : skip;
      if (this.afters[at].textContent !== (after ? after.textContent : "")) fillWith(this.afters[at], after);
    });
    const whole = reached < figures.length && button(words.js_whole, () => this.openAll());
    for (const rest of all(this.element, ".rest")) if (!whole || !rest.firstChild) fillWith(rest, whole);
    this.showContents();
    for (const figure of figures.slice(0, reached + 1)) if (!figure.player) this.start(figure);
  }

  /** @param {Figure} figure */
  start(figure) {
    const { progress } = this;
    const { id } = figure.data;
    figure.start(progress.at(id), this.words, (change) => {
      const isNews = change.done && !progress.at(id).done;
      progress.note(id, change);
      if (isNews) this.show();
    });
  }

  /** @param {number} at */
  skip(at) {
    this.progress.note(this.figures[at].data.id, { skipped: true });
    this.show();
    Object.assign(this.sections[at + 1], { tabIndex: -1, style: "outline:none" }).focus();
  }

  openAll() {
    this.isWhole = true;
    this.show();
  }

  showContents() {
    const counts = all(this.element, "[data-chapter]").map((entry) => {
      const { done, of } = Progress.count(entry.dataset.chapter ?? "");
      const [mark] = all(entry, ".progress");
      mark.textContent = !done ? "" : done === of ? "✓" : `${done} / ${of}`;
      return mark.classList.toggle("whole", done > 0 && done === of);
    });
    const overall = filled(this.words.js_overall, { done: counts.filter(Boolean).length, of: counts.length });
    for (const mark of all(this.element, ".overall")) mark.textContent = overall;
  }

  offerReset() {
    const { words } = this;
    const [place] = all(this.element, ".reset");
    if (!place) return;
    const ask = () => {
      const keep = button(words.js_keep, () => this.offerReset());
      fillWith(place, [words.js_sure, button(words.js_forget, () => this.reset()), keep]);
      keep.focus();
    };
    fillWith(place, button(words.js_reset, ask));
  }

  reset() {
    Progress.reset();
    this.isWhole = false;
    for (const figure of this.figures) figure.player = undefined;
    this.offerReset();
    this.show();
  }
}
