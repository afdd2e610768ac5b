/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel } from "player/render/dom.js";
import { blankLooks } from "player/run.js";

/** @typedef {{ labels: Record<number, string>, mistakes: number[], checked: boolean }} Labelling */

/**
 * The student labels the nodes, and gets a proof for each mistake.
 * `mistakes` are those of the last check, but for the nodes that have been labelled again since.
 * @extends {Mode<Labelling>}
 */
export class Colour extends Mode {
  marking = /** @type {schema.Marking} */ (this.scene.marking);

  begin() {
    return { labels: {}, mistakes: [], checked: false };
  }

  /** @param {number | null} node */
  click(node) {
    if (node === null) return;
    const { labels, mistakes } = this.state;
    const next = this.marking.labels[this.marking.labels.indexOf(labels[node]) + 1];
    if (next) labels[node] = next;
    else delete labels[node];
    this.set({ checked: false, mistakes: mistakes.filter((other) => other !== node) });
  }

  check() {
    const { right, blank } = this.marking;
    const mistakes = [...right.keys()].filter((node) => (this.state.labels[node] ?? blank) !== right[node]);
    this.set({ checked: true, mistakes });
  }

  /** @returns {View} */
  view() {
    const { scene, words, player } = this;
    const { labels, mistakes, checked } = this.state;
    const looks = blankLooks(scene).map((look, node) =>
      node in labels ? { state: labels[node], badge: scene.states[labels[node]].letter } : look,
    );
    const explained = mistakes.map((node) => [
      button(player.say("why_title", { node: scene.names[node] }), () => player.enter("why", { node })),
      html("p", {}, player.join(...scene.proofs[node].map(({ say }) => say))),
    ]);
    const verdict = mistakes.length
      ? player.say("some_wrong", { wrong: mistakes.length, count: looks.length })
      : words.all_right;
    return {
      say: checked ? verdict : player.say("colour_intro", { state: scene.states[this.marking.blank].name }),
      looks,
      alarms: mistakes,
      side: panel(
        words.mistakes,
        mistakes.length ? explained : html("p", {}, checked ? words.all_right : words.not_checked),
      ),
      bar: [
        button(words.check, () => this.check(), { class: "primary" }),
        button(words.again, () => this.set(this.begin())),
      ],
    };
  }
}
