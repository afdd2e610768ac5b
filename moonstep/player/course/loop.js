/** @import * as schema from "player/schema.js" */
/** @import { Attempt } from "player/course/progress.js" */
/** @import { Player } from "player/player.js" */
import { button, fillWith, filled, html } from "player/render/dom.js";

/** @typedef {{ say: string, blamed?: number, scene?: schema.Scene, done?: boolean }} Finding */

/** Building the loop from shuffled lines. The data says which must come before which, and which are mistakes. */
export class Loop {
  built = html("ol", {});
  spare = html("ul", {});
  controls = html("div", { class: "controls" });
  verdict = html("p", { role: "status" });
  /** @type {Finding | null} */ finding = null;
  tries = 0;

  /**
   * @param {schema.Loop} loop
   * @param {Record<string, string>} words
   * @param {number[]} chosen
   * @param {(change: Attempt) => void} note
   * @param {Player} player
   * @param {schema.Scene} run what a right loop does
   */
  constructor(loop, words, chosen, note, player, run) {
    this.loop = loop;
    this.words = words;
    this.chosen = chosen;
    this.note = note;
    this.player = player;
    this.run = run;
  }

  /** @param {HTMLElement} figure */
  mount(figure) {
    const { built, spare, controls, verdict, player, words } = this;
    [built.ariaLabel, spare.ariaLabel] = [words.js_your_loop, words.js_spare_lines];
    const heading = (/** @type {string} */ text) => html("b", {}, text);
    const parts = [heading(words.js_spare_lines), spare, heading(words.js_your_loop), built, controls, verdict];
    fillWith(figure, html("div", { class: "loop" }, parts, player.element));
    this.show();
  }

  /** @returns {Finding} */
  examine() {
    const { chosen, words } = this;
    const { lines, solution, trials } = this.loop;
    const wrong = chosen.find((line) => lines[line].stands_for !== line);
    if (wrong !== undefined) return { ...trials[lines[wrong].mistake ?? ""], blamed: wrong };
    const missing = solution.filter((line) => !chosen.includes(line));
    for (const [at, line] of chosen.entries()) {
      const later = lines[line].after.find((needed) => chosen.indexOf(needed) > at);
      if (later === undefined) continue;
      return { say: filled(words.js_too_early, { line: lines[line].text, needed: lines[later].text }), blamed: line };
    }
    const mistakes = missing.map((line) => lines[line].mistake);
    if (mistakes.includes(null)) return { say: filled(words.js_missing, { count: missing.length }) };
    const trial = trials[mistakes[0] ?? ""];
    return trial
      ? { ...trial, say: `${filled(words.js_left_out, { line: lines[missing[0]].text })} ${trial.say}` }
      : { say: words.js_right, scene: this.run, done: true };
  }

  check() {
    const { scene, done } = (this.finding = this.examine());
    this.tries++;
    this.show();
    if (scene) this.player.load(scene, { mode: "tour", serial: String(this.tries), sheet: String(this.tries) });
    (scene ? this.player.element : this.verdict).scrollIntoView({ block: "nearest" });
    if (done) this.note({ done });
  }

  /** @param {number[]} chosen */
  choose(chosen) {
    Object.assign(this, { chosen, finding: null });
    this.note({ lines: chosen });
    this.show();
  }

  /** Put the next line after what is right so far, in place of any wrong one that stands for it. */
  hint() {
    const { lines, solution } = this.loop;
    /** @type {(line: number, before: number[]) => boolean} */
    const fits = (line, before) =>
      solution.includes(line) && !before.includes(line) && lines[line].after.every((other) => before.includes(other));
    const astray = this.chosen.findIndex((line, at) => !fits(line, this.chosen.slice(0, at)));
    const sound = astray < 0 ? this.chosen : this.chosen.slice(0, astray);
    const mended = [...sound, ...solution.filter((line) => fits(line, sound)).slice(0, 1)];
    this.choose([...mended, ...this.chosen.filter((line) => !mended.includes(lines[line].stands_for))]);
  }

  show() {
    const { chosen, words, finding, built, spare, controls } = this;
    const { lines } = this.loop;
    const focused = /** @type {HTMLElement | null | undefined} */ (
      built.parentElement?.querySelector(":focus-visible")
    );
    const placeInSpare = [...spare.querySelectorAll("button")].findIndex((line) => line === focused);
    const row = (/** @type {number} */ line, /** @type {number} */ at) =>
      html(
        "li",
        { style: `margin-left:${lines[line].indent}em`, class: finding?.blamed === line ? "blamed" : null },
        button(lines[line].text, () => this.choose(chosen.toSpliced(at, 1)), { title: words.js_take_out }),
        at > 0 &&
          button("↑", () => this.choose(chosen.toSpliced(at - 1, 2, line, chosen[at - 1])), {
            "aria-label": filled(words.js_move_up, { line: lines[line].text }),
            "data-key": `up ${line}`,
          }),
      );
    const offer = (/** @type {number} */ line) =>
      html(
        "li",
        {},
        button(lines[line].text, () => this.choose([...chosen, line])),
      );
    fillWith(built, chosen.map(row));
    fillWith(spare, [...lines.keys()].filter((line) => !chosen.includes(line)).map(offer));
    fillWith(controls, [
      button(words.js_run, () => this.check(), { class: "primary" }),
      button(words.js_next_line, () => this.hint()),
      button(words.js_clear, () => this.choose([])),
    ]);
    this.verdict.textContent = finding?.say ?? "";
    this.player.element.hidden = !finding?.scene;
    if (!focused || focused.isConnected) return;
    const offers = spare.querySelectorAll("button");
    const same = built.parentElement?.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
    const next = offers[Math.min(placeInSpare, offers.length - 1)] ?? same ?? controls.firstElementChild;
    if (next instanceof HTMLElement) next.focus();
  }
}
