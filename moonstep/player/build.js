import { button, html } from "./dom.js";
import { Draw } from "./draw.js";

/** One edge is drawn to meet a goal, by a drag or by two clicks, and the server checks it. */
export class Build extends Draw {
  click(node) {
    if (this.chosen !== null && node !== null) this.drag(this.chosen, node);
    else this.set({ chosen: node });
  }

  drag(from, to) {
    if (to !== null) this.player.send("attempt", [this.scene.names[from], this.scene.names[to], this.kind]);
    this.set({ chosen: null });
  }

  turn() {}

  view() {
    const { news, ending, lesson } = this.player;
    return {
      say: news ? `${news.say} ${lesson}` : lesson,
      looks: ending.looks,
      nodes: this.chosen === null ? [] : [this.chosen],
      edges: news?.edges,
      actions: [this.kindButtons(), html("span", { class: "tip" }, this.words.build_tip)],
      bar: [button(this.words.again, () => this.player.send("attempt", null))],
    };
  }
}
