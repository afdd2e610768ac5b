/** @import * as schema from "player/schema.js" */
/** @import { Player } from "player/player.js" */
/** @import { Child } from "player/render/dom.js" */
/** @import { Look } from "player/run.js" */
import { button, html, panel, svg } from "player/render/dom.js";

const CODE_LINES = 7;

/** @type {(scene: schema.Scene, text: string, state: string) => HTMLElement} */
export function chip(scene, text, state) {
  const { fill } = scene.states[state];
  return html("span", { class: "chip", style: fill && `background:${fill};color:var(--ink-on-fills)` }, text);
}

/**
 * The algorithm's data and its live line.
 * @type {(player: Player, step: schema.Step) => Child}
 */
export function algorithmPanels(player, step) {
  const { scene } = player;
  const data = step.panels.map(([chips, total], index) => {
    const items = chips.map((number) => chip(scene, ...scene.chips[number]));
    const more = total > chips.length && player.say("more", { count: total - chips.length });
    return panel(scene.panels[index], html("div", { class: "chips" }, items, more, !total && scene.words.empty));
  });
  const first = Math.max(0, Math.min((step.code_line ?? 0) - (CODE_LINES >> 1), scene.code.length - CODE_LINES));
  const lines = scene.code.slice(first, first + CODE_LINES).map((line, index) => {
    const depth = line.search(/\S/) / 4;
    const attributes = {
      class: first + index === step.code_line ? "live" : null,
      style: `padding-left:${4 + 2 * depth}ch`,
    };
    return html("div", attributes, line.trim());
  });
  return [data, lines.length > 0 && panel(scene.words.code, html("code", { lang: "en" }, lines))];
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
export function legend({ states, legend, outlines, theme, kinds, words, givens }) {
  /** @type {(drawing: Child, text: string) => Child} */
  const entry = (drawing, text) =>
    html("span", {}, svg("svg", { viewBox: "-40 -40 80 80", "aria-hidden": "true" }, drawing), text);
  const shapes = legend.map((state) => {
    const { shape, fill, name } = states[state];
    return entry(svg("path", { d: outlines[theme.sizes.node][shape], fill: fill ?? "var(--panel)" }), name);
  });
  const arrows = Object.values(kinds).map((name, index) =>
    entry(svg("path", { d: "M-40 0H40", "stroke-width": 10, "stroke-dasharray": index ? "22 12" : null }), name),
  );
  return [shapes, arrows.length > 1 && arrows, words.legend_note, givens.map((given) => html("b", {}, given))];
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
