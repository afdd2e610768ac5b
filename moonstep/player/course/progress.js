/** @import { Place } from "player/memory.js" */

/**
 * @typedef {object} Attempt
 * @property {boolean} [done]
 * @property {boolean} [skipped]
 * @property {Place} [place] the player's
 * @property {number[]} [lines] of a loop
 */
/** @typedef {{ figures: string[], attempts: Record<string, Attempt> }} Chapter */

const KEY = "moonstep course";

/** What a reader has done in each chapter. It is in no language, and lasts in this browser until it is reset. */
export class Progress {
  /** @type {Map<string, Chapter>} where the browser blocks site data, this is all that there is */
  static chapters = new Map();

  /**
   * @param {string} chapter
   * @param {string[]} figures
   */
  constructor(chapter, figures) {
    this.chapter = chapter;
    this.figures = figures;
  }

  /** Another tab may have written since. */
  static read() {
    try {
      const stored = localStorage.getItem(KEY);
      if (stored) Progress.chapters = new Map(JSON.parse(stored));
    } catch {
      // What is in memory stands.
    }
    return Progress.chapters;
  }

  static write() {
    try {
      localStorage.setItem(KEY, JSON.stringify([...Progress.chapters]));
    } catch {
      // It then lasts as long as the page.
    }
  }

  static reset() {
    Progress.chapters.clear();
    Progress.write();
  }

  /** @param {string} chapter */
  static count(chapter) {
    const { figures = [], attempts = {} } = Progress.chapters.get(chapter) ?? {};
    return { done: figures.filter((id) => attempts[id]?.done).length, of: figures.length };
  }

  /** @type {(figure: string) => Attempt} */
  at(figure) {
    return Progress.read().get(this.chapter)?.attempts[figure] ?? {};
  }

  /** @type {(figure: string, change: Attempt) => void} */
  note(figure, change) {
    const attempts = Progress.read().get(this.chapter)?.attempts ?? {};
    attempts[figure] = { ...attempts[figure], ...change };
    Progress.chapters.set(this.chapter, { figures: this.figures, attempts });
    Progress.write();
  }
}
