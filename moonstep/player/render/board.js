/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
/** @import { Player } from "player/player.js" */
import { fillWith, html, svg } from "player/render/dom.js";
import { DURATION } from "player/render/motion.js";

const EMPTY = ".";
const MARGIN = 0.6; // from the outermost centres; a cell is one unit wide

/** A classic game's own board, in place of the graph. */
export class Board {
  element = html("div", { class: "board" });

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  get plan() {
    return /** @type {schema.Board} */ (this.player.scene.board);
  }

  get viewBox() {
    const cells = [...this.plan.cells, ...this.plan.captions.map(([x, y]) => [x, y])];
    const [xs, ys] = [0, 1].map((axis) => (cells.length ? cells.map((cell) => cell[axis]) : [0]));
    const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
    return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(" ");
  }

  /** @param {View} view */
  show({ trail = [], nodes: offered = [], alarms = [], valued = false }) {
    const { cells, labels, captions } = this.plan;
    const [here, before] = [trail[trail.length - 1], trail.at(-2)];
    const moves = offered.map((after) => this.move(here, after, alarms.includes(after), valued));
    const size = 0.01 * Math.max(1, labels.length / 20); // a large map is drawn small
    const numbers = cells
      .slice(0, labels.length)
      .map(([x, y], cell) =>
        svg("text", { class: "number", transform: `translate(${x - 0.42} ${y - 0.34}) scale(${size})` }, labels[cell]),
      );
    const coordinates = captions.map(([x, y, text]) =>
      svg("text", { class: "caption", transform: `translate(${x} ${y + 0.15}) scale(0.01)` }, text),
    );
    const attributes = { viewBox: this.viewBox, role: "group", "aria-label": this.player.scene.names[here] };
    fillWith(this.element, svg("svg", attributes, this.drawn(here, before), moves, numbers, coordinates));
    if (before !== undefined && this.player.motion.isOn) this.slide(before, here);
  }

  /**
   * Where one cell was left and one filled, the piece comes from the one.
   * @type {(before: number, here: number) => void}
   */
  slide(before, here) {
    const [from, to] = [this.filledOnlyIn(before, here), this.filledOnlyIn(here, before)];
    if (from < 0 || to < 0) return;
    const [x, y] = [0, 1].map((axis) => this.plan.cells[from][axis] - this.plan.cells[to][axis]);
    this.element
      .querySelector(".fresh .piece")
      ?.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: DURATION, easing: "ease-out" });
  }

  /** @type {(one: number, other: number) => number} */
  filledOnlyIn(one, other) {
    const { held } = this.plan;
    return [...held[one]].findIndex((code, cell) => code !== EMPTY && held[other][cell] === EMPTY);
  }

  /**
   * The ring on the cell that makes a move.
   * @type {(here: number, after: number, hinted: boolean, valued: boolean) => SVGElement}
   */
  move(here, after, hinted, valued) {
    const { player, plan } = this;
    const { positions, states } = player.scene;
    const { worth, worth_badge } = positions[after];
    const [x, y] = plan.cells[this.cellOf(here, after)];
    const onclick = () => player.mode.click(after);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      onclick();
    };
    const label = player.say("move_to", { node: this.moveName(here, after) }) + (valued ? `, ${worth_badge}` : "");
    const asButton = { role: "button", tabindex: 0, "aria-label": label, "data-key": "move", onclick, onkeydown };
    return svg(
      "g",
      { class: hinted ? "move hint" : "move", transform: `translate(${x} ${y})`, ...asButton },
      svg("circle", { r: 0.46 }),
      valued && svg("rect", { x: -0.36, y: -0.17, width: 0.72, height: 0.34, rx: 0.1, fill: states[worth].fill }),
      valued && svg("text", { transform: "scale(0.01)", y: 8, "font-size": 23 }, worth_badge),
    );
  }

  /**
   * The cell that makes a move.
   * @type {(before: number, after: number) => number}
   */
  cellOf(before, after) {
    return this.plan.clicks[before][this.player.scene.positions[before].moves.indexOf(after)];
  }

  /**
   * Where a move goes: to a numbered cell, or else to a position.
   * @type {(before: number, after: number) => string}
   */
  moveName(before, after) {
    const { labels } = this.plan;
    if (!labels.length) return this.player.scene.names[after];
    const [clicked, to] = [this.cellOf(before, after), this.filledOnlyIn(after, before)];
    return to < 0 || to === clicked
      ? labels[clicked]
      : this.player.say("slide", { to: labels[to], from: labels[clicked] });
  }

  /**
   * A position. What has changed since `before` is marked.
   * @type {(position: number, before?: number) => SVGElement[]}
   */
  drawn(position, before = position) {
    const { cells, squares, lines, pieces, held, struck } = this.plan;
    const won = struck[position] ? [struck[position]] : [];
    return [
      ...lines.map(([one, other]) => svg("path", { class: "line", d: `M${cells[one]}L${cells[other]}` })),
      ...cells.map(([x, y], cell) => {
        const code = held[position][cell];
        const piece = code !== EMPTY && pieces[Number(code)];
        return svg(
          "g",
          {
            class: `cell ${held[before][cell] === code ? "" : "fresh"} ${piece ? "" : "free"}`,
            transform: `translate(${x} ${y})`,
          },
          squares ? svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1 }) : svg("circle", { r: 0.42 }),
          piece &&
            svg("path", { class: `piece ${piece.name}`, d: piece.path, style: piece.fill && `fill:${piece.fill}` }),
        );
      }),
      ...won.map(([one, other]) => svg("path", { class: "struck", d: `M${cells[one]}L${cells[other]}` })),
    ];
  }
}
