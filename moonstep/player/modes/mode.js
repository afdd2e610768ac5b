/** @import * as schema from "player/schema.js" */
/** @import { Player } from "player/player.js" */
/** @import { Child } from "player/render/dom.js" */
/** @import { Point } from "player/render/picture.js" */
/** @import { Look } from "player/run.js" */
import { button } from "player/render/dom.js";

/**
 * What a mode wants shown.
 * @typedef {object} View
 * @property {string} say the sentence
 * @property {string} [ask] a question, after it
 * @property {boolean} [done] whether a task of the course is
 * @property {Look[]} looks
 * @property {Iterable<number>} [kept] the edges that stay marked
 * @property {Iterable<number>} [crossed] and those that are ruled out
 * @property {number[]} [nodes] those that stand out
 * @property {number[]} [edges]
 * @property {boolean} [turned] whether those edges are turned round
 * @property {string} [supposing]
 * @property {number[]} [alarms] nodes that stand out in the alarm colour
 * @property {number[]} [wrong] edges that do
 * @property {{ nodes: Set<number>, edges: Set<number> }} [lit] if there, all else fades
 * @property {number[]} [trail] the token's way; it is on the last
 * @property {boolean} [valued] whether a board shows what each move is worth
 * @property {schema.Step} [step] whose data and line of the listing are shown
 * @property {string} [tip]
 * @property {Child} [actions] over the picture
 * @property {Child} [side] beside it
 * @property {Child[]} [bar] in place of the step controls
 */

/**
 * What the player is doing. All that a mode knows is in `state`, which is plain data so that a reload can keep it.
 * @template {object} State
 */
export class Mode {
  /** @type {State} */ state;
  /** Whether a drag from a node pulls a line, and not the node. */
  draws = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.scene = player.scene;
    this.words = player.scene.words;
  }

  /** The state to start with. */
  begin() {
    return /** @type {State} */ ({});
  }

  /** @returns {View} */
  view() {
    return { say: "", looks: this.player.run.looks };
  }

  /**
   * Change some of the state, and show the result.
   * @param {Partial<State>} fields
   */
  set(fields) {
    Object.assign(this.state, fields);
    this.player.render();
  }

  /**
   * Take over from the mode of the scene before.
   * @type {(before: Mode<any>, sameSheet: boolean) => void}
   */
  carryOn() {}

  /** @type {(node: number | null, point?: Point) => void} */
  click() {}

  /** @type {(from: number, to: number | null, point: Point) => void} */
  drag() {}

  /** @type {(step: number, moving?: boolean) => void} */
  go() {}

  /**
   * A key or a clicker asks for the next or the previous thing.
   * @type {(by: number) => void}
   */
  turn() {}

  closeButton() {
    return this.player.home !== this && button(this.words.close, () => this.player.close());
  }

  /**
   * What can be done with one node, in any mode that has one chosen.
   * @param {number} node
   */
  nodeActions(node) {
    const { scene, player } = this;
    const pins = scene.pins.map((mark) =>
      button(player.say("pin_here", { pin: scene.marks[mark] }), () =>
        player.send({ type: "pin", mark, node: scene.names[node] }),
      ),
    );
    const play = button(this.words.play_here, () => player.enter("duel", { trail: [node] }));
    return [scene.positions.length > 0 && play, player.cue.can_edit && pins];
  }
}
