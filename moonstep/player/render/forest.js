/** @import * as schema from "player/schema.js" */
import { svg } from "player/render/dom.js";

const MOST_NODES = 16;
const LONGEST_PATH = 5;
const ROW = 22;

/**
 * Union-find's trees. Where there are too many players, only the ways up from those that are lit.
 * @type {(scene: schema.Scene, cells: string[], lit: number[]) => SVGElement}
 */
export function forest({ names, nodes, words }, cells, lit) {
  const parentOf = (/** @type {number} */ node) => (cells[node] ? names.indexOf(cells[node]) : node);
  const shown = new Set(names.length <= MOST_NODES ? names.keys() : []);
  for (let node of lit) for (let up = 0; up < LONGEST_PATH; up++, node = parentOf(node)) shown.add(node);
  const isTop = (/** @type {number} */ node) => parentOf(node) === node || !shown.has(parentOf(node));
  const children = Map.groupBy(shown, (node) => (isTop(node) ? -1 : parentOf(node)));
  /** @type {SVGElement[]} */
  const drawn = [];
  let [right, rows] = [0, 1];

  /**
   * Leaves go from left to right, and a parent over its children. Returns its x.
   * @type {(node: number, depth: number) => number}
   */
  function place(node, depth) {
    const width = nodes[node].span / 2 - 6;
    const xs = (children.get(node) ?? []).map((child) => place(child, depth + 1));
    const [x, y] = [xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : (right += width) - width / 2, depth * ROW];
    drawn.unshift(...xs.map((below) => svg("path", { d: `M${x} ${y + 4}L${below} ${y + ROW - 11}` })));
    drawn.push(svg("text", { x, y, class: lit.includes(node) ? "lit" : null }, nodes[node].label));
    rows = Math.max(rows, depth + 1);
    return x;
  }

  for (const root of children.get(-1) ?? []) place(root, 0);
  const viewBox = `-6 -13 ${right + 12} ${Math.max(rows, 4) * ROW}`;
  return svg(
    "svg",
    { class: "forest", viewBox, preserveAspectRatio: "xMidYMin", role: "img", "aria-label": words.forest },
    drawn,
  );
}
