import { button, html, panel } from "./dom.js";
import { Mode } from "./mode.js";
import { Why } from "./why.js";

/** The student labels the nodes, and gets a proof for each mistake. */
export class Colour extends Mode {
  labels = new Map();
  checked = false;

  get choices() {
    return this.scene.verdicts.filter((state) => this.scene.states[state].tone !== "void");
  }

  mistakes() {
    const { looks } = this.player.ending;
    return [...looks.keys()].filter((node) => (this.labels.get(node) ?? this.choices.at(-1)) !== looks[node].state);
  }

  click(node) {
    if (node === null) return;
    const state = this.choices[this.choices.indexOf(this.labels.get(node)) + 1];
    if (state) this.labels.set(node, state);
    else this.labels.delete(node);
    this.set({ checked: false });
  }

  turn() {}

  view() {
    const { scene, words, player, checked } = this;
    const looks = this.blankLooks();
    for (const [node, state] of this.labels) looks[node] = { state, badge: scene.states[state].letter };
    const mistakes = checked ? this.mistakes() : [];
    const explained = mistakes.map((node) => [
      button(this.say("why_title", { node: scene.names[node] }), () => player.enter(new Why(player, node, this))),
      html("p", {}, scene.proofs[node].map(({ say }) => say).join(" ")),
    ]);
    const verdict = mistakes.length ? this.say("some_wrong", { wrong: mistakes.length, count: looks.length }) : words.all_right;
    return {
      say: checked ? verdict : this.say("colour_intro", { state: scene.states[this.choices.at(-1)].name }),
      looks,
      alarms: mistakes,
      side: panel(words.mistakes, mistakes.length ? explained : html("p", {}, checked ? words.all_right : words.not_checked)),
      bar: [
        button(words.check, () => this.set({ checked: true }), { class: "primary" }),
        button(words.again, () => this.set({ labels: new Map(), checked: false })),
      ],
    };
  }
}
