import { fillWith, html, svg } from "./dom.js";

const WIDEST_FAN = 12;

/** A classic game's own board, in place of the graph. */
export class Board {
  constructor(player) {
    this.player = player;
    this.element = html("div", { class: "board" });
  }

  load(scene) {
    this.scene = scene;
    const { cells } = scene.board;
    const [xs, ys] = [0, 1].map((axis) => (cells.length ? cells.map((cell) => cell[axis]) : [0]));
    const [left, top] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.6];
    this.viewBox = [left, top, Math.max(...xs) + 0.6 - left, Math.max(...ys) + 0.6 - top].join(" ");
  }

  show({ token, nodes: offered, alarms, worths, trail }) {
    const { board, positions, names, states } = this.scene;
    const moves = positions[token].moves.map((after, index) => {
      if (!offered.includes(after)) return null;
      const [[x, y], worth] = [board.cells[board.clicks[token][index]], worths?.[index]];
      const play = () => this.player.mode.click(after);
      const onkeydown = (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), play());
      const label = [this.player.say("move_to", { node: this.moveName(token, after) }), worth?.badge].filter(Boolean).join(", ");
      const attributes = { role: "button", tabindex: 0, "aria-label": label, "data-key": "move", onclick: play, onkeydown };
      return svg(
        "g",
        { class: alarms.includes(after) ? "move hint" : "move", transform: `translate(${x} ${y})`, ...attributes },
        svg("circle", { r: 0.46 }),
        worth && svg("rect", { x: -0.36, y: -0.17, width: 0.72, height: 0.34, rx: 0.1, fill: states[worth.state].fill }),
        worth && svg("text", { transform: "scale(0.01)", y: 8, "font-size": 23 }, worth.badge),
      );
    });
    const numbers = board.numbered && board.cells.map(([x, y], cell) => svg("text", { class: "number", transform: `translate(${x - 0.42} ${y - 0.34}) scale(0.01)` }, `${cell + 1}`));
    fillWith(this.element, [svg("svg", { viewBox: this.viewBox, role: "group", "aria-label": names[token] }, this.drawn(token, trail.at(-2)), moves, numbers)]);
  }

  /** Where a move goes: to a numbered cell, or else to a position. */
  moveName(before, after) {
    const { board, names } = this.scene;
    if (!board.numbered) return names[after];
    const filled = (one, other) => 1 + [...board.held[one]].findIndex((code, cell) => code !== "." && board.held[other][cell] === ".");
    const [to, from] = [filled(after, before), filled(before, after)];
    return from ? this.player.say("slide", { to, from }) : `${to}`;
  }

  /** A position. What has changed since `before` is marked. */
  drawn(position, before) {
    const { cells, squares, lines, pieces, held } = this.scene.board;
    return [
      lines.map(([one, other]) => svg("path", { class: "line", d: `M${cells[one]}L${cells[other]}` })),
      cells.map(([x, y], cell) => {
        const [code, fresh] = [held[position][cell], before !== undefined && held[before][cell] !== held[position][cell]];
        const ground = squares ? svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1 }) : svg("circle", { r: 0.42 });
        return svg("g", { class: fresh ? "cell fresh" : "cell", transform: `translate(${x} ${y})` }, ground, code !== "." && piece(pieces[code]));
      }),
    ];
  }

  /** The game graph round a position: where it came from, its moves, and the replies to each. */
  neighbourhood(trail, valued) {
    const { positions, states, names, board } = this.scene;
    const [here, before] = [trail.at(-1), trail.at(-2)];
    const moves = positions[here].moves.slice(0, WIDEST_FAN);
    const [row, height] = [Math.min(64, 400 / Math.max(moves.length, 1)), 410];
    const fillOf = (node) => (valued ? states[positions[node].value].fill : "var(--paper)");
    const line = (...ends) => svg("path", { class: "link", d: `M${ends[0]} ${ends[1]}L${ends[2]} ${ends[3]}` });
    const card = (node, x, y, size) => {
      const frame = { x: x - 32, y: y - size / 2, width: 64, height: size };
      const { value, depth } = positions[node];
      const named = !board.numbered;
      return [
        svg("rect", { class: node === here ? "card here" : "card", ...frame, rx: 6, fill: fillOf(node) }),
        named
          ? svg("text", { x, y: y + 5, class: valued ? "on-tone" : null, ...(names[node].length > 8 && { textLength: 58, lengthAdjust: "spacingAndGlyphs" }) }, names[node])
          : svg("svg", { ...frame, viewBox: this.viewBox }, this.drawn(node)),
        valued && svg("text", { ...(moves.includes(node) ? { x: x + 52, y: y - 4 } : { x, y: y - size / 2 - 6 }), class: "small" }, `${states[value].letter} ${depth ?? ""}`),
      ];
    };
    const fan = moves.map((after, index) => {
      const y = height / 2 + (index - (moves.length - 1) / 2) * row;
      const replies = positions[after].moves.slice(0, 7);
      const dots = replies.map((reply, at) => svg("circle", { class: "card", cx: 250 + at * 11, cy: y, r: 4.5, fill: fillOf(reply) }));
      return [line(68, height / 2, 128, y), replies.length > 0 && line(192, y, 245, y), card(after, 160, y, row - 5), dots];
    });
    const past = before !== undefined && [line(12, 110, 12, height / 2), card(before, 36, 90, 56)];
    const hidden = positions[here].moves.length - moves.length;
    return [
      svg("svg", { class: "fan", viewBox: `0 0 325 ${height}`, role: "img", "aria-label": this.scene.words.neighbourhood }, past, fan, card(here, 36, height / 2, 60)),
      hidden > 0 && html("p", {}, this.player.say("more_moves", { count: hidden })),
    ];
  }
}

function piece(name) {
  const paths = { cross: "M-.28-.28L.28.28M.28-.28L-.28.28", queen: "M-.3.3L-.38-.2L-.16.02L0-.34L.16.02L.38-.2L.3.3Z" };
  return svg(name in paths ? "path" : "circle", { class: `piece ${name}`, ...(name in paths ? { d: paths[name] } : { r: 0.32 }) });
}
