/** @import { Player } from "player/player.js" */
/** @import { Child } from "player/render/dom.js" */
import { html, svg } from "player/render/dom.js";

const MOST_MOVES = 12;
const MOST_REPLIES = 7;
const [WIDTH, HEIGHT, CARD] = [325, 410, 64];
const COLUMN = { here: 36, moves: 160, replies: 250 };

/**
 * The game graph round a board's position: where it came from, its moves, and the replies to each.
 * @type {(player: Player, trail: number[], valued: boolean) => Child}
 */
export function neighbourhood(player, trail, valued) {
  const { scene, board } = player;
  const { positions, states, names } = scene;
  const [here, before] = [trail[trail.length - 1], trail.at(-2)];
  const moves = positions[here].moves.slice(0, MOST_MOVES);
  const row = Math.min(CARD, (HEIGHT - 10) / Math.max(moves.length, 1));
  const fillOf = (/** @type {number} */ node) => (valued ? states[positions[node].value].fill : "var(--paper)");
  const line = (/** @type {number[]} */ ...ends) => svg("path", { class: "link", d: `M${ends.join(" ")}` });

  /** @type {(node: number, x: number, y: number, height: number) => Child} */
  function card(node, x, y, height) {
    const box = { x: x - CARD / 2, y: y - height / 2, width: CARD, height };
    const squeezed = names[node].length > 8 && { textLength: CARD - 6, lengthAdjust: "spacingAndGlyphs" };
    const badgeAt = x === COLUMN.moves ? { x: x + 52, y: y - 4 } : { x, y: box.y - 6 };
    return [
      svg("rect", { class: node === here ? "card here" : "card", ...box, rx: 6, fill: fillOf(node) }),
      board.plan.numbered
        ? svg("svg", { ...box, viewBox: board.viewBox }, board.drawn(node))
        : svg("text", { x, y: y + 5, class: valued ? "on-fill" : null, ...squeezed }, names[node]),
      valued && svg("text", { ...badgeAt, class: "small" }, positions[node].badge),
    ];
  }

  const fan = moves.map((after, index) => {
    const y = HEIGHT / 2 + (index - (moves.length - 1) / 2) * row;
    const replies = positions[after].moves.slice(0, MOST_REPLIES);
    return [
      line(COLUMN.here + CARD / 2, HEIGHT / 2, COLUMN.moves - CARD / 2, y),
      replies.length > 0 && line(COLUMN.moves + CARD / 2, y, COLUMN.replies, y),
      card(after, COLUMN.moves, y, row - 5),
      replies.map((reply, at) =>
        svg("circle", { class: "card", cx: COLUMN.replies + at * 11, cy: y, r: 4.5, fill: fillOf(reply) }),
      ),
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
  return [
    svg("svg", attributes, past, fan, card(here, COLUMN.here, HEIGHT / 2, 60)),
    hidden > 0 && html("p", {}, player.say("more_moves", { count: hidden })),
  ];
}
