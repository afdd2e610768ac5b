/** @import { View } from "player/modes/mode.js" */
/** @import { Child } from "player/render/dom.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel, toggle } from "player/render/dom.js";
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

  /** @type {(step: number, moving?: boolean) => void} */
  go(step, moving = false) {
    const { player } = this;
    const { at, looks } = player.run;
    const before = moving && step > at && !player.run.ended ? [...looks] : null;
    player.news = null;
    player.run.seek(step);
    if (before) player.motion.pulse(this.told.edges, player.transport.byDepth ? "back" : player.run.step.pulse, before);
    this.choose(null);
  }

  /** @param {number} by */
  turn(by) {
    this.player.go(this.player.transport.stepAfter(by), true);
  }

  /** What is said of the present step. */
  get told() {
    const { run, transport } = this.player;
    return (transport.byDepth && run.step.wave) || run.step;
  }

  /** @param {number | null} node */
  click(node) {
    if (!this.scene.proofs.length) return;
    if (node !== null && this.player.run.ended) this.player.enter("why", { node });
    else this.choose(node === this.chosen ? null : node);
  }

  /** @returns {View} */
  view() {
    const { scene, player, chosen, told, words } = this;
    const { step, looks, kept, crossed, ended } = player.run;
    return {
      say: player.join(player.news?.say, told.say, ended && player.cue.judged),
      looks: painted(looks, told, scene),
      supposing: told.supposing,
      kept,
      crossed,
      nodes: chosen === null ? (player.news ?? told).nodes : [chosen],
      edges: told.edges,
      turned: step.turned,
      step,
      tip: scene.proofs.length ? (ended ? words.click_for_why : words.choose_tip) : "",
      actions: this.actions(),
      side: [ended && this.onward(), this.lesson()],
    };
  }

  onward() {
    const links = this.player.cue.onward?.map(({ label, address }) => html("a", { href: address }, label));
    return links?.length ? html("div", { class: "onward" }, links) : null;
  }

  /** It may give the answer away, so it is folded until the end. */
  lesson() {
    const { player, state } = this;
    const { lesson } = player.cue;
    if (!lesson) return null;
    if (state.unfolded || (player.run.ended && lesson.opens_at_end))
      return html("div", { class: "lesson" }, panel(lesson.heading, html("p", {}, lesson.text)));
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
        scene.quiz &&
          toggle(player.cue.mode === "predict" ? words.to_questions : words.predict, false, () =>
            player.switchTo("predict"),
          ),
        scene.positions.length > 0 && button(words.play_start, () => player.enter("duel")),
        (player.server || player.cue.worlds) &&
          scene.roles.length > 0 &&
          button(words.try_world, () => player.enter("world")),
        ended && scene.afterword.length > 0 && button(words.afterword, () => player.enter("why")),
      ]
    );
  }
}
