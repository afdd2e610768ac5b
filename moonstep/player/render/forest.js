/** @import * as schema from "player/schema.js" */
import { svg } from "player/render/dom.js";

const MOST_NODES = 16;
const LONGEST_PATH = 5;
const ROW = 26;
const LINK = 16;
const MOST_ROWS = 4;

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
  /** @type {(node: number) => number} */
  const heightOf = (node) => 1 + Math.max(0, ...(children.get(node) ?? []).map(heightOf));
  const isTall = heightOf(-1) > MOST_ROWS;
  /** @type {SVGElement[]} */
  const drawn = [];
  let [right, rows] = [0, 1];

  /**
   * Leaves go from left to right, and a parent over its children. Returns its x.
   * @type {(node: number, depth: number) => number}
   */
  function place(node, depth) {
    const width = nodes[node].span / 2 + 4;
    const below = children.get(node) ?? [];
    const y = depth * ROW;
    const isBeside = below.length === 1 && isTall; // a long chain lies on its side
    const own = !below.length || isBeside ? (right += width) - width / 2 : null;
    const linkEnd = right;
    if (isBeside) right += LINK;
    const xs = below.map((child) => place(child, isBeside ? depth : depth + 1));
    const x = own ?? (xs[0] + xs[xs.length - 1]) / 2;
    const links = isBeside
      ? [`M${xs[0] - nodes[below[0]].span / 4 + 3} ${y - 5}H${linkEnd}m5 -3l-5 3l5 3`]
      : xs.map((child) => `M${x} ${y + 4}L${child} ${y + ROW - 11}`);
    drawn.unshift(...links.map((d) => svg("path", { d })));
    drawn.push(svg("text", { x, y, class: lit.includes(node) ? "lit" : null }, nodes[node].label));
    rows = Math.max(rows, depth + 1);
    return x;
  }

  for (const root of children.get(-1) ?? []) place(root, 0);
  const viewBox = `-6 -13 ${right + 12} ${Math.max(rows, MOST_ROWS) * ROW}`;
  return svg(
    "svg",
    { class: "forest", viewBox, preserveAspectRatio: "xMidYMin", role: "img", "aria-label": words.forest },
    drawn,
  );
}
