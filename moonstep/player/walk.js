import { html, panel } from "./dom.js";
import { Mode } from "./mode.js";

/** A part of a puzzle that is too large to draw. A click asks the server for the part round that node. */
export class Walk extends Mode {
  click(node) {
    if (node !== null) this.player.send("walk", this.scene.names[node]);
  }

  turn() {}

  view() {
    const { step, looks } = this.player.run;
    const lines = this.scene.afterword.map(({ say }) => html("li", {}, say));
    return { ...step, looks, side: panel(this.words.why, html("ol", {}, lines)), bar: [] };
  }
}
