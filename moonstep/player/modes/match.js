/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Duel } from "player/modes/duel.js";
import { button } from "player/render/dom.js";

/** @typedef {{ wager: number | null }} Wagering */

/**
 * A game in the course. The reader takes a side or makes a bet, and then has to make it good against the engine.
 * @extends {Duel<Wagering>}
 */
export class Match extends Duel {
  wagers = /** @type {schema.Wager[]} */ (this.player.cue.wagers);

  begin() {
    return { ...super.begin(), wager: this.wagers.length > 1 ? null : 0 };
  }

  /** @returns {schema.Result | null} for the reader. Here a position that comes again is a draw at once. */
  get result() {
    const { here, mover, state } = this;
    if (here.winner) return (here.winner === "mover") === (mover === state.engine) ? "lose" : "win";
    return this.over || this.repeated ? "draw" : null;
  }

  /** @param {number | null} node */
  click(node) {
    if (this.state.wager !== null && !this.result) super.click(node);
  }

  /** @param {number} wager */
  take(wager) {
    this.state.wager = wager;
    this.playOn([this.scene.start], this.wagers[wager].engine);
  }

  /** @returns {View} */
  view() {
    const { words, wagers, player, result, here } = this;
    const { wager, hinted, trail } = this.state;
    const { looks } = player.run;
    const again = button(words.again, () => this.set(this.begin()), { class: "aid" });
    /** @type {(show: () => void) => HTMLElement} */
    const aid = (show) =>
      hinted
        ? button(words.show_me, show, { class: "aid" })
        : button(words.hint, () => this.set({ hinted: true, refused: null }), { class: "aid" });
    if (wager === null) {
      const choices = wagers.map(({ label }, number) => button(label, () => this.take(number), { class: "choice" }));
      const ask = player.join(wagers[0].ask, hinted && player.say("hinting", { hint: words.hint_side }));
      const sound = wagers.findIndex(({ is_sound }) => is_sound);
      return { say: "", ask, looks, trail, bar: [choices, aid(() => this.take(sound))] };
    }
    const { nodes, edges, kept } = super.view();
    const picture = { looks, trail, kept };
    if (!result) {
      const ask = player.join(words.click_to_move, hinted && player.say("hinting", { hint: words.hint_move }));
      const bar = [aid(() => this.click(here.best)), again];
      return { ...picture, say: this.refusal() ?? this.lastMoves(), ask, nodes, edges, bar };
    }
    const { wanted, met, missed, is_sound } = wagers[wager];
    const done = wanted === null || (is_sound && wanted === result);
    const ending = here.ending
      ? player.join(this.mover !== this.state.engine && this.moveAt(trail.length - 2), this.sentence())
      : player.join(this.lastMoves(), words.came_round);
    if (!done) again.className = "choice";
    return { ...picture, say: ending, ask: done ? met : missed, done, bar: [again] };
  }

  lastMoves() {
    const { length } = this.state.trail;
    return this.player.join(this.moveAt(length - 2), this.moveAt(length - 1));
  }
}
