import { button, html, panel, svg } from "./dom.js";

const CODE_LINES = 7;

export function chip(text, { fill }) {
  return html("span", { class: "chip", style: fill ? `background:${fill};color:#000` : null }, text);
}

/** The algorithm's data and its live line. */
export function algorithmPanels(scene, step, say) {
  const data = step.panels.map(([chips, total], index) => {
    const items = chips.map((number) => scene.chips[number]).map(([text, state]) => chip(text, scene.states[state]));
    const more = total > chips.length && say("more", { count: total - chips.length });
    return panel(scene.panels[index], html("div", { class: "chips" }, items, more, !total && scene.words.empty));
  });
  const first = Math.max(0, Math.min((step.line ?? 0) - (CODE_LINES >> 1), scene.code.length - CODE_LINES));
  const lines = scene.code.slice(first, first + CODE_LINES).map((line, index) => {
    const depth = line.search(/\S/) / 4;
    const attributes = { class: first + index === step.line ? "live" : null, style: `padding-left:${4 + 2 * depth}ch` };
    return html("div", attributes, line.trim());
  });
  return [data, panel(scene.words.code, html("code", { lang: "en" }, lines))];
}

/** Every node's state in words, each with a button that does what a click on it does. */
export function nodeTable({ words, nodes, edges, states, kinds }, looks, click) {
  const leaving = Map.groupBy(edges, (edge) => edge.from);
  const arrow = ({ to, kind }) => (Object.keys(kinds).length > 1 ? `${kinds[kind]} ` : "") + nodes[to].label;
  const rows = nodes.map(({ id, label }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, button(label, () => click(id), { "data-key": `node ${id}` })),
      html("td", {}, states[looks[id].state].name),
      html("td", {}, looks[id].badge),
      html("td", {}, (leaving.get(id) ?? []).map(arrow).join(", ")),
    ),
  );
  const headings = [words.node, words.state, words.detail, words.arrows].map((text) => html("th", { scope: "col" }, text));
  return panel(words.table, html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows)));
}

export function legend({ states, verdicts, outlines, sizes, kinds, words, givens = [] }) {
  const entry = (drawing, text) => html("span", {}, svg("svg", { viewBox: "-40 -40 80 80", "aria-hidden": "true" }, drawing), text);
  const shapes = [...verdicts.filter((state) => states[state].tone !== "void"), "open"]
    .map((state) => states[state])
    .map(({ shape, fill, name }) => entry(svg("path", { d: outlines[sizes.height][shape], fill: fill ?? "var(--panel)" }), name));
  const arrows = Object.values(kinds).map((name, index) =>
    entry(svg("path", { d: "M-40 0H40", "stroke-width": 10, "stroke-dasharray": index ? "22 12" : null }), name),
  );
  return [shapes, arrows.length > 1 && arrows, words.legend_note, givens.map((given) => html("b", {}, given))];
}

/** Sentences of which one is shown on the picture. */
export function remarkList(remarks, current, choose) {
  const item = ({ say }, index) =>
    html("li", {}, button(say, () => choose(index), { "data-key": `line ${index}`, "aria-current": String(index === current) }));
  return html("ol", { class: "remarks" }, remarks.map(item));
}
