/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { html, panel } from "player/render/dom.js";

/**
 * A part of a puzzle that is too large to draw. A click asks the server for the part round that node.
 * @extends {Mode<{}>}
 */
export class Walk extends Mode {
  /** @param {number | null} node */
  click(node) {
    if (node !== null) this.player.send({ type: "walk", node: this.scene.names[node] });
  }

  /** @returns {View} */
  view() {
    const { step, looks } = this.player.run;
    const lines = this.scene.afterword.map(({ say }) => html("li", {}, say));
    const { say, nodes, edges } = step;
    return { say, nodes, edges, looks, side: panel(this.words.why, html("ol", {}, lines)), bar: [] };
  }
}
