/** @import * as schema from "player/schema.js" */
/** @import { Player } from "player/player.js" */
/** @import { Child } from "player/render/dom.js" */
import { html } from "player/render/dom.js";
import { forest } from "player/render/forest.js";
import { chip } from "player/render/panels.js";

const COLUMNS = 14;

/**
 * What the listing's variables hold at a step: its arrays, and its queue or stack.
 * @type {(player: Player, step: schema.Step) => Child}
 */
export function data(player, step) {
  const { scene, run, motion } = player;
  const earlier = run.scene.steps[run.at - 1]?.panels ?? [];
  const panels = step.panels.map(([chips, total], index) => {
    const items = chips.map((number) => {
      const item = chip(scene, ...scene.chips[number]);
      item.classList.toggle("arriving", motion.isOn && !earlier[index]?.[0].includes(number));
      return item;
    });
    const more = total > chips.length && player.say("more", { count: total - chips.length });
    return html(
      "div",
      { class: "chips" },
      html("code", {}, scene.panels[index]),
      items,
      more,
      !total && scene.words.empty,
    );
  });
  return [
    scene.arrays.length > 0 && html("div", { class: "arrays" }, arrays(player, step)),
    scene.forest !== null && forest(scene, run.arrays[scene.forest], step.nodes.slice(0, 3)),
    html("div", { class: "waiting" }, panels),
  ];
}

/**
 * Of a long array, the stretch that has the step's node.
 * @type {(player: Player, step: schema.Step) => HTMLElement}
 */
function arrays({ scene, run }, { cells = [], nodes }) {
  const about = cells[0]?.[1] ?? nodes[0] ?? 0;
  const first = Math.max(0, Math.min(about - (about % COLUMNS), scene.nodes.length - COLUMNS));
  const shown = scene.nodes.slice(first, first + COLUMNS);
  const [before, after] = [first > 0, first + COLUMNS < scene.nodes.length];
  const changed = new Set(
    cells
      .filter(([, node, content]) => content && node >= first && node < first + COLUMNS)
      .map(([array, node]) => `${array} ${node}`),
  );
  /** @type {(name: string, cells: Child) => HTMLElement} */
  const row = (name, cells) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      before && html("td", {}, "…"),
      cells,
      after && html("td", {}, "…"),
    );
  const rows = scene.arrays.map((name, array) =>
    row(
      name,
      shown.map(({ id }) =>
        html("td", { class: changed.has(`${array} ${id}`) ? "changed" : null }, run.arrays[array][id] || "·"),
      ),
    ),
  );
  return html(
    "table",
    {},
    row(
      scene.words.node,
      shown.map(({ label }) => html("th", { scope: "col" }, label)),
    ),
    rows,
  );
}
