/** @import * as schema from "player/schema.js" */
/** @import { Child } from "player/render/dom.js" */
/** @import { Look } from "player/run.js" */
import { button, html, panel, svg } from "player/render/dom.js";

/** @type {(scene: schema.Scene, text: string, state: string) => HTMLElement} */
export function chip(scene, text, state) {
  const { fill } = scene.states[state];
  return html("span", { class: "chip", style: fill && `background:${fill};color:var(--ink-on-fills)` }, text);
}

/**
 * Every node's state in words, each with a button that does what a click on it does.
 * @type {(scene: schema.Scene, looks: Look[], click: (node: number) => void) => Child}
 */
export function nodeTable({ words, nodes, edges, states, kinds }, looks, click) {
  const leaving = Map.groupBy(edges, (edge) => edge.from);
  const arrow = (/** @type {schema.Edge} */ { to, kind }) =>
    (Object.keys(kinds).length > 1 ? `${kinds[kind]} ` : "") + nodes[to].label;
  const rows = nodes.map(({ id, label }) => {
    const cells = [states[looks[id].state].name, looks[id].badge, (leaving.get(id) ?? []).map(arrow).join(", ")];
    const name = button(label, () => click(id), { "data-key": `node ${id}` });
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((text) => html("td", {}, text)),
    );
  });
  const headings = [words.node, words.state, words.detail, words.arrows].map((text) =>
    html("th", { scope: "col" }, text),
  );
  return panel(words.table, html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows)));
}

/** @type {(scene: schema.Scene) => Child} */
export function legend({ states, legend, outlines, theme, kinds, words, givens, steps, roles }) {
  /** @type {(drawing: Child, text: string) => Child} */
  const entry = (drawing, text) =>
    html("span", {}, svg("svg", { viewBox: "-40 -40 80 80", "aria-hidden": "true" }, drawing), text);
  const shapes = legend.map((state) => {
    const { shape, fill, name, emblem } = states[state];
    const mark = emblem && svg("path", { class: "emblem", d: emblem, transform: "translate(0 62) scale(2.8)" });
    return entry([svg("path", { d: outlines[theme.sizes.node][shape], fill: fill ?? "var(--panel)" }), mark], name);
  });
  const supposed = svg("path", { d: outlines[theme.sizes.node].round, fill: "none", "stroke-dasharray": "14 11" });
  const cross = svg("path", { class: "cross", d: "M-26-26L26 26M26-26L-26 26" });
  const others = [
    roles.length > 0 && entry(supposed, words.supposed),
    steps.some((step) => step.crossed) && entry(cross, words.crossed_out),
  ];
  const arrows = Object.values(kinds).map((name, index) =>
    entry(svg("path", { d: "M-40 0H40", "stroke-width": 10, "stroke-dasharray": index ? "22 12" : null }), name),
  );
  return [shapes, others, arrows.length > 1 && arrows, words.legend_note, givens.map((given) => html("b", {}, given))];
}

/**
 * Sentences of which one is shown on the picture.
 * @type {(remarks: schema.Remark[], current: number, choose: (index: number) => void) => Child}
 */
export function remarkList(remarks, current, choose) {
  const lines = remarks.map(({ say }, index) =>
    button(say, () => choose(index), { "data-key": `line ${index}`, "aria-current": String(index === current) }),
  );
  return html(
    "ol",
    { class: "remarks" },
    lines.map((line) => html("li", {}, line)),
  );
}
