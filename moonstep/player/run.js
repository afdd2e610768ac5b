/** @import * as schema from "player/schema.js" */

/** @typedef {{ state: string, badge: string, group?: number, supposed?: boolean }} Look */

/** @type {(scene: schema.Scene) => Look[]} */
export const blankLooks = (scene) => scene.names.map(() => ({ state: "open", badge: "" }));

/** How every node looks at a step. Steps hold only what changed, so going back is a replay. */
export class Run {
  at = -1;
  /** @type {Set<number>} */
  kept = new Set();
  /** @type {Set<number>} */
  crossed = new Set();

  /** @param {schema.Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.last = scene.steps.length - 1;
    this.looks = blankLooks(scene);
    this.arrays = scene.arrays.map(() => scene.names.map(() => ""));
  }

  /** @param {number} step */
  seek(step) {
    const wanted = Math.min(Math.max(step, 0), this.last);
    if (wanted < this.at) Object.assign(this, new Run(this.scene));
    while (this.at < wanted) {
      const { looks, kept, crossed = [], cells = [] } = this.scene.steps[++this.at];
      for (const [node, state, badge, group] of looks) this.looks[node] = { state, badge, group };
      for (const edge of kept) this.kept.add(edge);
      for (const edge of crossed) this.crossed.add(edge);
      for (const [array, node, content] of cells) this.arrays[array][node] = content;
    }
    return this;
  }

  get step() {
    return this.scene.steps[this.at];
  }

  get ended() {
    return this.at === this.last;
  }
}

/**
 * The looks, with what a remark supposes painted over them.
 * @type {(looks: Look[], remark: schema.Remark, scene: schema.Scene) => Look[]}
 */
export function painted(looks, { paint, rest }, { states }) {
  if (!paint) return looks;
  const masks = Object.entries(paint).map(([state, mask]) => ({ state, mask: BigInt(mask) }));
  return looks.map((look, node) => {
    const state = masks.find(({ mask }) => (mask >> BigInt(node)) & 1n)?.state ?? rest;
    return !state || state === look.state ? look : { ...look, state, badge: states[state].letter, supposed: true };
  });
}
