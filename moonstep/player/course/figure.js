/** @import * as schema from "player/schema.js" */
/** @import { Attempt } from "player/course/progress.js" */
/** @import { View } from "player/modes/mode.js" */
import { Loop } from "player/course/loop.js";
import { Memory } from "player/memory.js";
import { Player } from "player/player.js";
import { fillWith } from "player/render/dom.js";

const NARROW = 480; // pixels

/** One figure of an article: a player, or a loop to build, and the names in the prose that are about it. */
export class Figure {
  /** @type {Player | undefined} */ player;

  /**
   * @param {HTMLElement} element
   * @param {schema.Figure} data
   * @param {HTMLElement[]} mentions
   */
  constructor(element, data, mentions) {
    this.element = element;
    this.data = data;
    this.mentions = mentions;
    for (const mention of mentions) {
      const [nodes, edges] = [mention.dataset.nodes, mention.dataset.edges].map((list) => JSON.parse(list ?? "[]"));
      mention.addEventListener("pointerenter", () => this.player?.point({ nodes, edges }));
      mention.addEventListener(
        "pointerleave",
        ({ pointerType }) => pointerType === "touch" || this.player?.point(null),
      );
    }
  }

  /** @type {(attempt: Attempt, words: Record<string, string>, note: (change: Attempt) => void) => void} */
  start({ place, lines }, words, note) {
    const { element, data } = this;
    const { scene, cue, upright, loop } = data;
    fillWith(element, null);
    const player = (this.player = new Player(element, null, new Memory({ places: place ? [["", place]] : [] }), true));
    const fitting = upright && element.clientWidth < NARROW ? { ...scene, ...upright } : scene;
    if (loop) return new Loop(loop, words, lines ?? [], note, player, fitting).mount(element);
    player.onView = (view) => {
      this.colourMentions(view);
      player.remember();
      note({ place: player.place, ...(view.done && { done: true }) });
    };
    player.load(fitting, cue);
  }

  /**
   * A name has the colour that its node has now, so it gives nothing away.
   * @param {View} view
   */
  colourMentions({ looks }) {
    const { states, theme } = this.data.scene;
    for (const { dataset, style } of this.mentions) {
      const nodes = JSON.parse(dataset.nodes ?? "[]");
      const fill = nodes.length === 1 && !looks[nodes[0]].supposed && states[looks[nodes[0]].state].fill;
      Object.assign(style, { background: fill || "", color: fill ? theme.ink_on_fills : "" });
    }
  }
}
