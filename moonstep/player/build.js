import { button } from "./dom.js";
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
    const how = this.chosen === null ? !news && this.words.build_tip : this.say("build_end", { node: this.scene.names[this.chosen] });
    return {
      say: this.player.join(news?.say, lesson, how),
      looks: ending.looks,
      nodes: this.chosen === null ? [] : [this.chosen],
      edges: news?.edges,
      actions: this.kindButtons(),
      bar: [button(this.words.again, () => this.player.send("attempt", null))],
    };
  }
}
