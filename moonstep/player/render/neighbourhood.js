/** @import { Player } from "player/player.js" */
/** @import { Child } from "player/render/dom.js" */
import { html, svg } from "player/render/dom.js";
import { chip } from "player/render/panels.js";

const MOST_MOVES = 12;
const MOST_REPLIES = 4;
const [WIDTH, HEIGHT, CARD] = [325, 410, 64];
const COLUMN = { here: 36, moves: 160, replies: 244 };

/**
 * The game graph round a board's position: where it came from, its moves, and the replies to each.
 * As on the board, every colour says how the game ends for the player who is now to move.
 * @type {(player: Player, trail: number[], valued: boolean) => Child}
 */
export function neighbourhood(player, trail, valued) {
  const { scene, board } = player;
  const { positions, states, names } = scene;
  const [here, before] = [trail[trail.length - 1], trail.at(-2)];
  const moves = someMoves(here, MOST_MOVES);
  const row = Math.min(CARD, (HEIGHT - 10) / Math.max(moves.length, 1));
  const fillOf = (/** @type {string} */ state) => (valued ? states[state].fill : "var(--paper)");
  const line = (/** @type {number[]} */ ...ends) => svg("path", { class: "link", d: `M${ends.join(" ")}` });

  /**
   * Where values are shown, the best move is always among them.
   * @type {(node: number, most: number) => number[]}
   */
  function someMoves(node, most) {
    const { moves, best } = positions[node];
    const first = moves.slice(0, most);
    return valued && best !== null && !first.includes(best) ? first.with(-1, best) : first;
  }

  /** @type {(node: number, x: number, y: number, height: number) => Child} */
  function card(node, x, y, height) {
    const { value, badge, worth, worth_badge } = positions[node];
    const box = { x: x - CARD / 2, y: y - height / 2, width: CARD, height };
    const squeezed = names[node].length > 8 && { textLength: CARD - 6, lengthAdjust: "spacingAndGlyphs" };
    const isMove = x === COLUMN.moves;
    const isNow = !isMove && y === HEIGHT / 2;
    return [
      svg("rect", { class: isNow ? "card here" : "card", ...box, rx: 6, fill: fillOf(isNow ? value : worth) }),
      board.plan.labels.length && !board.plan.grids
        ? svg("svg", { ...box, viewBox: board.viewBox }, board.drawn(node))
        : svg("text", { x, y: y + 5, class: valued ? "on-fill" : null, ...squeezed }, names[node]),
      valued && isMove && svg("text", { x: x + 52, y: y - 4, class: "small" }, worth_badge),
      valued && isNow && svg("text", { x, y: box.y - 6, class: "small" }, badge),
    ];
  }

  const fan = moves.map((after, index) => {
    const y = HEIGHT / 2 + (index - (moves.length - 1) / 2) * row;
    const replies = someMoves(after, MOST_REPLIES);
    const others = positions[after].moves.length - replies.length;
    const dot = (/** @type {number} */ reply, /** @type {number} */ at) =>
      svg("circle", { class: "card", cx: COLUMN.replies + at * 12, cy: y, r: 5, fill: fillOf(positions[reply].value) });
    return [
      line(COLUMN.here + CARD / 2, HEIGHT / 2, COLUMN.moves - CARD / 2, y),
      replies.length > 0 && line(COLUMN.moves + CARD / 2, y, COLUMN.replies, y),
      card(after, COLUMN.moves, y, row - 5),
      replies.map(dot),
      others > 0 && svg("text", { x: WIDTH - 20, y: y + 4, class: "small" }, `+${others}`),
    ];
  });
  const past = before !== undefined && [line(12, 110, 12, HEIGHT / 2), card(before, COLUMN.here, 90, 56)];
  const hidden = positions[here].moves.length - moves.length;
  const attributes = {
    class: "fan",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": scene.words.neighbourhood,
  };
  const colours = scene.legend
    .filter((state) => states[state].fill)
    .map((state) => chip(scene, states[state].name, state));
  return [
    valued && html("div", { class: "chips" }, !board.plan.grids && scene.words.for_the_mover, colours),
    svg("svg", attributes, past, fan, card(here, COLUMN.here, HEIGHT / 2, 60)),
    hidden > 0 && html("p", {}, player.say("more_moves", { count: hidden })),
  ];
}
