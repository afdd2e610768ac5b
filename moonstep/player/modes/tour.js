/** @import { View } from "player/modes/mode.js" */
import { Watch } from "player/modes/watch.js";
import { button, html } from "player/render/dom.js";

/** A run in the course, with no controls but back and on. */
export class Tour extends Watch {
  /** @returns {View} */
  view() {
    const { words, player } = this;
    const { at, last, ended } = player.run;
    return {
      ...super.view(),
      done: ended,
      bar: [
        button(words.next, () => this.turn(1), { class: "choice", disabled: ended }),
        button(words.back, () => this.turn(-1), { class: "aid", disabled: at === 0 }),
        html("span", { class: "counter" }, `${at} / ${last}`),
      ],
    };
  }
}
