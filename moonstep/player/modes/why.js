/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, iconButton, panel } from "player/render/dom.js";
import { remarkList } from "player/render/panels.js";
import { painted } from "player/run.js";

/** @typedef {{ node: number | null, line: number }} Reading */

/**
 * A node's proof, one line at a time, with the rest of the picture faded. Without a node, the puzzle's afterword.
 * @extends {Mode<Reading>}
 */
export class Why extends Mode {
  begin() {
    return { node: null, line: 0 };
  }

  get remarks() {
    const { node } = this.state;
    return node === null ? this.scene.afterword : (this.fullProof ?? this.scene.proofs[node]);
  }

  /** What the server has found for this node, if its proof was put off and has been asked for. */
  get fullProof() {
    const [name, remarks] = this.player.cue.proof ?? [];
    return name === this.scene.names[this.state.node ?? -1] ? remarks : undefined;
  }

  /** @param {number} node */
  offerFullProof(node) {
    const { scene, player } = this;
    const isBrief = player.server && scene.put_off.includes(node) && !this.fullProof;
    return isBrief && button(this.words.full_proof, () => player.send({ type: "prove", node: scene.names[node] }));
  }

  /** @param {number | null} node */
  click(node) {
    if (node === null) this.player.close();
    else this.set({ node, line: 0 });
  }

  /** @param {number} by */
  turn(by) {
    const line = this.state.line + by;
    if (this.remarks[line]) this.set({ line });
    else this.player.close();
  }

  /** @returns {View} */
  view() {
    const { remarks, words, scene, player } = this;
    const [{ node }, line] = [this.state, Math.min(this.state.line, remarks.length - 1)];
    const remark = remarks[line];
    const looks = painted(player.ending.looks, remark, scene);
    const lit = {
      edges: new Set(remarks.flatMap(({ edges }) => edges)),
      nodes: new Set(remarks.flatMap(({ nodes }) => nodes)),
    };
    for (const id of lit.edges) lit.nodes.add(scene.edges[id].from).add(scene.edges[id].to);
    const title = node === null ? words.afterword : player.say("why_title", { node: scene.nodes[node].label });
    const isAboutAll = remark.rest || node === null || looks.some((look, id) => look.supposed && !lit.nodes.has(id));
    return {
      ...remark,
      looks,
      lit: isAboutAll ? undefined : lit,
      actions: node !== null && [this.offerFullProof(node), this.nodeActions(node)],
      side: panel(
        title,
        remarkList(remarks, line, (line) => this.set({ line })),
      ),
      bar: [
        iconButton("back", words.previous_line, () => this.turn(-1)),
        `${line + 1} / ${remarks.length}`,
        iconButton("next", words.next_line, () => this.turn(1)),
        button(words.close, () => player.close()),
      ],
    };
  }
}
