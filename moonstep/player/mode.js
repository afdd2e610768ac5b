import { button } from "./dom.js";

/**
 * What the player is doing. `view()` says what to show:
 *   say                    the sentence
 *   looks, kept            each node's look, and the edges that stay marked
 *   nodes, edges           what stands out; `alarms` and `wrong` are the same in the alarm colour
 *   lit                    if there, the nodes and edges that do not fade
 *   actions, side, bar     what is over the picture, beside it, and in place of the step controls
 * A mode with `drag(from, to, point)` draws edges.
 */
export class Mode {
  constructor(player) {
    this.player = player;
    this.say = (key, values) => player.say(key, values);
  }

  get scene() {
    return this.player.scene;
  }

  get words() {
    return this.scene.words;
  }

  /** Change some fields, and show the result. */
  set(fields) {
    Object.assign(this, fields);
    this.player.render();
  }

  blankLooks() {
    return this.scene.names.map(() => ({ state: "open", badge: "" }));
  }

  closeButton() {
    return this.player.home !== this && button(this.words.close, () => this.player.enter(this.player.home));
  }

  click() {}

  go() {}

  /** A key or a clicker asks for the next or the previous thing. */
  turn(by) {
    this.player.go(this.player.run.at + by);
  }
}
