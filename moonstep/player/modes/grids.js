/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, iconButton, panel } from "player/render/dom.js";
import { grid } from "player/render/grid.js";
import { chip } from "player/render/panels.js";
import { blankLooks } from "player/run.js";

/** @typedef {{ wave: number, node: number, touched: boolean }} Spreading */

/**
 * A game of two pieces, solved a depth at a time on a grid for each turn. A cell is a position, which the board shows.
 * @extends {Mode<Spreading>}
 */
export class Grids extends Mode {
  grids = /** @type {schema.Grids} */ (this.scene.board?.grids);

  begin() {
    return { wave: 0, node: this.scene.start, touched: false };
  }

  /** @param {number | null} node */
  click(node) {
    this.set(node === null ? { touched: false } : { node, touched: true });
  }

  /** @param {number} wave */
  go(wave) {
    this.set({ wave: Math.min(Math.max(wave, 0), this.grids.waves.length - 1), touched: false });
  }

  /** @param {number} by */
  turn(by) {
    this.go(this.state.wave + by);
  }

  sentence() {
    const [{ grids, player }, { wave, node, touched }] = [this, this.state];
    if (!touched) return grids.waves[wave];
    return grids.wave_of[node] <= wave
      ? grids.reasons[node]
      : player.say("not_decided_yet", { node: this.scene.names[node] });
  }

  /** @returns {View} */
  view() {
    const { scene, words, player, grids } = this;
    const { wave, node } = this.state;
    const both = grids.titles.map((title, turn) =>
      html("div", {}, html("h2", {}, title), grid(player, turn, wave, node)),
    );
    const colours = scene.legend
      .filter((state) => scene.states[state].fill)
      .map((state) => chip(scene, scene.states[state].name, state));
    return {
      say: this.sentence(),
      looks: blankLooks(scene),
      trail: [node],
      nodes: scene.positions[node].moves,
      actions:
        scene.positions[node].moves.length > 0 &&
        button(words.play_here, () => player.enter("duel", { trail: [node], engine: 1 })),
      side: panel(grids.axes, html("div", { class: "grids" }, both), html("div", { class: "chips" }, colours)),
      bar: [
        iconButton("first", words.first, () => this.go(0)),
        iconButton("back", words.back, () => this.turn(-1)),
        `${wave} / ${grids.waves.length - 1}`,
        iconButton("next", words.next, () => this.turn(1)),
        iconButton("last", words.last, () => this.go(Infinity)),
        this.closeButton(),
      ],
    };
  }
}
