/** @import { View } from "player/modes/mode.js" */
/** @import { Child } from "player/render/dom.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel, toggle } from "player/render/dom.js";
import { algorithmPanels } from "player/render/panels.js";
import { painted } from "player/run.js";

/** @typedef {{ chosen?: string | null, unfolded?: boolean }} Watching */

/**
 * The run, step by step. The chosen node goes by name, since the next scene may number the nodes afresh.
 * @template {object} [More={}]
 * @extends {Mode<Watching & More>}
 */
export class Watch extends Mode {
  get chosen() {
    const node = this.scene.names.indexOf(this.state.chosen ?? "");
    return node < 0 ? null : node;
  }

  /** @param {number | null} node */
  choose(node) {
    this.state.chosen = node === null ? null : this.scene.names[node];
    this.player.render();
  }

  /** @param {number} step */
  go(step) {
    this.player.news = null;
    this.player.run.seek(step);
    this.choose(null);
  }

  /** @param {number} by */
  turn(by) {
    this.player.go(this.player.run.at + by);
  }

  /** @param {number | null} node */
  click(node) {
    if (!this.scene.proofs.length) return;
    if (node !== null && this.player.run.ended) this.player.enter("why", { node });
    else this.choose(node === this.chosen ? null : node);
  }

  /** @returns {View} */
  view() {
    const { scene, player, chosen } = this;
    const { step, looks, kept } = player.run;
    return {
      say: player.join(player.news?.say, step.say),
      looks: painted(looks, step, scene),
      kept,
      nodes: chosen === null ? (player.news ?? step).nodes : [chosen],
      edges: step.edges,
      actions: this.actions(),
      side: [algorithmPanels(player, step), this.lesson()],
    };
  }

  /** It may give the answer away, so it is folded until the end. */
  lesson() {
    const { player, state } = this;
    const { lesson } = player.cue;
    if (!lesson) return null;
    if (state.unfolded || (player.run.ended && lesson.opens_at_end))
      return panel(lesson.heading, html("p", {}, lesson.text));
    const unfold = () => {
      state.unfolded = true;
      player.render();
    };
    return html("div", {}, button(lesson.heading, unfold));
  }

  /** @returns {Child} */
  actions() {
    const { scene, player, words, chosen } = this;
    if (chosen !== null) {
      const why = button(words.why, () => player.enter("why", { node: chosen }));
      return [html("b", {}, scene.nodes[chosen].label), why, this.nodeActions(chosen)];
    }
    const { ended } = player.run;
    return (
      scene.proofs.length > 0 && [
        scene.quiz && toggle(words.predict, false, () => player.switchTo("predict")),
        scene.positions.length > 0 && button(words.play_start, () => player.enter("duel")),
        player.server && scene.roles.length > 0 && button(words.try_world, () => player.enter("world")),
        ended && scene.afterword.length > 0 && button(words.afterword, () => player.enter("why")),
        ended && html("span", { class: "tip" }, words.click_for_why),
      ]
    );
  }
}
