/** @import { View } from "player/modes/mode.js" */
import { Draw } from "player/modes/draw.js";
import { button } from "player/render/dom.js";

/** One edge is drawn to meet a goal, by a drag or by two clicks, and the server checks it. */
export class Build extends Draw {
  /** @param {number | null} node */
  click(node) {
    if (this.chosen !== null && node !== null) this.drag(this.chosen, node);
    else this.choose(node);
  }

  /** @type {(from: number, to: number | null) => void} */
  drag(from, to) {
    const { names } = this.scene;
    if (to !== null) this.player.send({ type: "attempt", edge: [names[from], names[to], this.kind] });
    this.choose(null);
  }

  turn() {}

  /** @returns {View} */
  view() {
    const { player, chosen, words } = this;
    const { news, task, choices = [] } = player.cue;
    const how =
      chosen === null ? !news && words.build_tip : player.say("build_end", { node: this.scene.names[chosen] });
    return {
      say: player.join(news?.say, task, how),
      looks: player.ending.looks,
      nodes: chosen === null ? [] : [chosen],
      edges: news?.edges,
      actions: this.kindButtons(),
      bar: [
        choices.map(({ label, edge, instead_of }) =>
          button(label, () => player.send({ type: "attempt", edge, instead_of }), { class: "primary" }),
        ),
        button(words.again, () => player.send({ type: "attempt", edge: null })),
      ],
    };
  }
}
