/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel, toggle } from "player/render/dom.js";
import { neighbourhood } from "player/render/neighbourhood.js";
import { chip } from "player/render/panels.js";
import { blankLooks } from "player/run.js";

/**
 * @typedef {object} Game
 * @property {number[]} trail the positions so far
 * @property {number | null} engine the side that it plays: 0 moves first, and null is neither
 * @property {boolean} valued whether the values are shown
 * @property {boolean} agreed whether a draw has been taken
 * @property {boolean} hinted
 * @property {number | null} refused a node that was clicked, to which no move leads
 */

const NEW_TURN = { agreed: false, hinted: false, refused: null };

/**
 * Play against the engine, or another person. Every judgement is a look-up in the scene's positions.
 * @template {object} [More={}]
 * @extends {Mode<Game & More>}
 */
export class Duel extends Mode {
  begin() {
    return /** @type {Game & More} */ ({ trail: [this.scene.start], engine: 1, valued: false, ...NEW_TURN });
  }

  /** @param {Partial<Game> | Partial<Game & More>} fields */
  set(fields) {
    super.set(/** @type {Partial<Game & More>} */ (fields));
  }

  get token() {
    return this.state.trail[this.state.trail.length - 1];
  }

  get here() {
    return this.scene.positions[this.token];
  }

  get mover() {
    return (this.state.trail.length - 1) % 2;
  }

  get over() {
    return this.state.agreed || this.here.ending !== null;
  }

  /** Whether the same side has had to move here before. */
  get repeated() {
    const earlier = this.state.trail.slice(0, -1);
    return !this.over && earlier.some((node, index) => node === this.token && index % 2 === this.mover);
  }

  /**
   * New numbers make a new game, with the same sides.
   * @param {Mode<any>} before
   */
  carryOn(before) {
    if (!(before instanceof Duel) || before.state === this.state || this.state.trail.length > 1) return;
    this.state.valued = before.state.valued;
    this.advance(this.state.trail, before.state.engine);
  }

  /**
   * Go to the end of a trail, and let the engine move if it is to.
   * @type {(trail: number[], engine: number | null) => void}
   */
  advance(trail, engine) {
    Object.assign(this.state, { trail, engine, ...NEW_TURN });
    const { best } = this.here;
    if (this.mover === engine && best !== null) this.state.trail = [...trail, best];
  }

  /** @type {(trail: number[], engine?: number | null) => void} */
  playOn(trail, engine = this.state.engine) {
    const had = this.state.trail.length;
    this.advance(trail, engine);
    if (trail.length > had) this.player.motion.slide(this.state.trail.slice(had - 1));
    this.player.render();
  }

  /** @param {number | null} node */
  click(node) {
    if (node === null || this.over) return;
    if (this.here.moves.includes(node)) this.playOn([...this.state.trail, node]);
    else this.set({ refused: node });
  }

  undo() {
    const trail = this.state.trail.slice(0, -1);
    this.playOn((trail.length - 1) % 2 === this.state.engine ? trail.slice(0, -1) : trail);
  }

  /** @type {(before: number, after: number) => string} */
  moveName(before, after) {
    return this.scene.board ? this.player.board.moveName(before, after) : this.scene.names[after];
  }

  /** @param {number} side */
  who(side) {
    const { engine } = this.state;
    return engine === null ? ["first", "second"][side] : side === engine ? "engine" : "you";
  }

  /** @param {number} at a place in the trail */
  moveAt(at) {
    const { trail } = this.state;
    return (
      at > 0 && this.player.say(`moved_${this.who((at - 1) % 2)}`, { node: this.moveName(trail[at - 1], trail[at]) })
    );
  }

  refusal() {
    const [{ names }, { refused }] = [this.scene, this.state];
    return refused === null ? null : this.player.say("no_such_move", { from: names[this.token], node: names[refused] });
  }

  sentence() {
    const { here, token, words, player, mover } = this;
    const { trail, agreed, hinted } = this.state;
    const [moved, refusal] = [this.moveAt(trail.length - 1), this.refusal()];
    if (agreed) return words.draw_agreed;
    if (here.ending)
      return player.join(
        moved,
        here.ending,
        here.winner && words[`won_${this.who(here.winner === "mover" ? mover : 1 - mover)}`],
      );
    if (refusal) return refusal;
    if (hinted && here.hint && here.best !== null)
      return here.hint.split("{node}").join(this.moveName(token, here.best));
    return player.join(moved, this.repeated && words.repeated, words[`turn_${this.who(mover)}`]);
  }

  review() {
    const { positions, states } = this.scene;
    const { trail } = this.state;
    const slips = trail.slice(1).flatMap((after, index) => {
      const { blunders, value, best } = positions[trail[index]];
      if (!blunders.includes(after) || best === null) return [];
      const values = { had: states[value].name, got: states[positions[after].worth].name };
      const moves = { node: this.moveName(trail[index], after), best: this.moveName(trail[index], best) };
      return [html("p", {}, this.player.say("slip", { number: index + 1, ...values, ...moves }))];
    });
    return panel(this.words.review, slips.length ? slips : html("p", {}, this.words.no_slip));
  }

  side() {
    const { scene, words, over } = this;
    const { trail, valued } = this.state;
    if (scene.board)
      return [over && this.review(), panel(words.neighbourhood, neighbourhood(this.player, trail, valued))];
    const moves = this.here.moves.map((after) => {
      const { worth, worth_badge } = scene.positions[after];
      const move = button(scene.names[after], () => this.click(after), { "data-key": "listed move" });
      return html("li", {}, move, valued && chip(scene, worth_badge, worth));
    });
    return [
      over ? this.review() : panel(valued ? words.moves_valued : words.moves, html("ul", { class: "moves" }, moves)),
      panel(words.trail, html("p", {}, trail.map((node) => scene.names[node]).join(" → "))),
    ];
  }

  /** @returns {View} */
  view() {
    const { here, token, words, scene, over } = this;
    const { trail, valued, hinted, engine } = this.state;
    const recent = trail.slice(-3);
    const edgesWhere = (/** @type {(edge: schema.Edge) => boolean} */ test) =>
      scene.edges.filter(test).map(({ id }) => id);
    // Where the sides have names, the one who moves first from here need not be the game's first.
    const first = scene.board?.grids?.places[trail[0]][0] ?? 0;
    /** @type {[string, number | null][]} */
    const sides = [
      [words.side_first, 1 - first],
      [words.side_second, first],
      [words.side_both, null],
    ];
    return {
      say: this.sentence(),
      looks: valued && !scene.board ? this.player.ending.looks : blankLooks(scene),
      trail,
      valued,
      nodes: over ? [] : here.moves,
      alarms: hinted && here.best !== null ? [here.best] : [],
      edges: over ? [] : edgesWhere(({ from }) => from === token),
      kept: edgesWhere(({ from, to }) => recent.some((node, index) => from === node && to === recent[index + 1])),
      actions: [
        sides.map(([label, side]) => toggle(label, side === engine, () => this.playOn([trail[0]], side))),
        scene.board?.grids && button(words.watch_solved, () => this.player.enter("grids")),
      ],
      side: this.side(),
      bar: [
        button(words.take_back, () => this.undo(), { disabled: trail.length < (engine === 0 ? 3 : 2) }),
        button(words.hint, () => this.set({ hinted: true, refused: null }), { disabled: over }),
        toggle(words.show_values, valued, () => this.set({ valued: !valued })),
        this.repeated && button(words.take_draw, () => this.set({ agreed: true }), { class: "primary" }),
        button(words.again, () => this.playOn([trail[0]])),
        this.closeButton(),
      ],
    };
  }
}
