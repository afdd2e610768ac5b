import { button, iconButton, panel } from "./dom.js";
import { Mode } from "./mode.js";
import { remarkList } from "./panels.js";
import { painted } from "./run.js";

/** A node's proof, one line at a time, with the rest of the picture faded. Without a node, the puzzle's afterword. */
export class Why extends Mode {
  line = 0;

  constructor(player, node, back = player.home) {
    super(player);
    Object.assign(this, { node, back });
  }

  get remarks() {
    return this.node === null ? this.scene.afterword : this.scene.proofs[this.node];
  }

  click(node) {
    this.player.enter(node === null ? this.back : new Why(this.player, node, this.back));
  }

  turn(by) {
    if (this.remarks[this.line + by]) this.set({ line: this.line + by });
    else this.player.enter(this.back);
  }

  view() {
    const { remarks, words, scene, node, player } = this;
    const remark = remarks[this.line];
    const looks = painted(player.ending.looks, remark, scene.states);
    const lit = { edges: new Set(remarks.flatMap(({ edges }) => edges)), nodes: new Set(remarks.flatMap(({ nodes }) => nodes)) };
    for (const id of lit.edges) lit.nodes.add(scene.edges[id].from).add(scene.edges[id].to);
    const title = node === null ? words.afterword : this.say("why_title", { node: scene.nodes[node].label });
    const whole = remark.rest || node === null || looks.some((look, id) => look.supposed && !lit.nodes.has(id));
    return {
      ...remark,
      looks,
      lit: whole ? null : lit,
      actions: node !== null && player.nodeActions(node),
      side: panel(title, remarkList(remarks, this.line, (line) => this.set({ line }))),
      bar: [
        iconButton("back", words.previous_line, () => this.turn(-1)),
        `${this.line + 1} / ${remarks.length}`,
        iconButton("next", words.next_line, () => this.turn(1)),
        button(words.close, () => player.enter(this.back)),
      ],
    };
  }
}
