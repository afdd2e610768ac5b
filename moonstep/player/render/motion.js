/** @import { Player } from "player/player.js" */
/** @import { Point } from "player/render/picture.js" */
/** @import { Look } from "player/run.js" */

export const DURATION = 280; // milliseconds
const LARGEST = 400; // nodes or pulses; past this, a frame takes too long

/**
 * @typedef {object} Movement
 * @property {number[][]} curves that pulses travel along, each as its points' coordinates
 * @property {boolean} inTurn whether one pulse takes them one after the other
 * @property {boolean} back
 * @property {Look[] | null} looksBefore shown until the pulses arrive
 * @property {number[]} trail that the token slides along
 */

/** Cause, seen to travel. A movement belongs to one rendering, so the next key ends it and is never delayed. */
export class Motion {
  /** @type {Movement | null} */ asked = null;
  /** @type {Movement | null} */ current = null;
  progress = 0;
  frame = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  get isOn() {
    return this.current !== null;
  }

  get looksBefore() {
    return this.current?.looksBefore;
  }

  /** @type {(edges: number[], way: "back" | "forth" | undefined, looksBefore: Look[]) => void} */
  pulse(edges, way, looksBefore) {
    const numbersOf = (/** @type {number} */ edge) =>
      this.player.scene.edges[edge].curve.slice(1).split(/[C ]/).map(Number);
    const curves = way && edges.length <= LARGEST ? edges.map(numbersOf) : [];
    this.asked = {
      curves,
      inTurn: way === "forth",
      back: way === "back",
      looksBefore: curves.length ? looksBefore : null,
      trail: [],
    };
  }

  /** @param {number[]} trail */
  slide(trail) {
    this.asked = { curves: [], inTurn: false, back: false, looksBefore: null, trail };
  }

  /** At each rendering. */
  begin() {
    const { player, asked } = this;
    const isWanted = player.scene.nodes.length <= LARGEST && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    cancelAnimationFrame(this.frame);
    Object.assign(this, { current: isWanted ? asked : null, asked: null, progress: 0 });
    const began = performance.now();
    const tick = () => {
      this.progress = (performance.now() - began) / DURATION;
      if (this.progress < 1) this.frame = requestAnimationFrame(tick);
      else this.current = null;
      if (!player.scene.board) player.picture.network.redraw();
    };
    if (this.current?.curves.length || this.current?.trail.length) this.frame = requestAnimationFrame(tick);
  }

  /** @returns {Point[]} */
  pulses() {
    if (!this.current?.curves.length) return [];
    const { curves, inTurn, back } = this.current;
    if (!inTurn) return curves.map((curve) => along(curve, back ? 1 - this.progress : this.progress));
    const [curve, within] = partOf(curves.length, this.progress);
    return [along(curves[curve], within)];
  }

  /** @type {(perchOn: (node: number) => Point) => Point | null} */
  token(perchOn) {
    const trail = this.current?.trail ?? [];
    if (trail.length < 2) return null;
    const [move, within] = partOf(trail.length - 1, this.progress);
    const [from, to] = [perchOn(trail[move]), perchOn(trail[move + 1])];
    return { x: from.x + (to.x - from.x) * within, y: from.y + (to.y - from.y) * within };
  }
}

/**
 * Which of some equal parts a share of the whole falls in, and how far into it.
 * @type {(parts: number, share: number) => [number, number]}
 */
function partOf(parts, share) {
  const part = Math.min(Math.floor(share * parts), parts - 1);
  return [part, share * parts - part];
}

/**
 * A point on a chain of cubic Bézier curves.
 * @type {(numbers: number[], share: number) => Point}
 */
function along(numbers, share) {
  const [curve, t] = partOf((numbers.length - 2) / 6, share);
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
  const [x, y] = [0, 1].map((axis) =>
    weights.reduce((sum, weight, at) => sum + weight * numbers[6 * curve + 2 * at + axis], 0),
  );
  return { x, y };
}
