/** @import * as schema from "player/schema.js" */
/** @import { Player } from "player/player.js" */
import { html } from "player/render/dom.js";

const PIXELS = 640;

/**
 * The positions in which one side is to move, as far as a wave has decided them. The chosen one is framed, and those
 * that it moves to have a dot. A canvas, since there may be 2,500 cells.
 * @type {(player: Player, turn: number, wave: number, chosen: number) => HTMLElement}
 */
export function grid(player, turn, wave, chosen) {
  const { positions, states, theme } = player.scene;
  const { labels } = player.board.plan;
  const { places, wave_of, titles } = /** @type {schema.Grids} */ (player.board.plan.grids);
  const { colours } = player.regions.palette;
  const margin = Math.max(PIXELS / (labels.length + 1), 36);
  const side = (PIXELS - margin) / labels.length;
  const onclick = (/** @type {MouseEvent} */ { offsetX, offsetY }) => {
    const [column, row] = [offsetX, offsetY].map((along) =>
      Math.floor(((along * PIXELS) / canvas.clientWidth - margin) / side),
    );
    const node = places.findIndex((place) => String(place) === String([turn, row, column]));
    player.mode.click(node < 0 ? null : node);
  };
  const canvas = html("canvas", { width: PIXELS, height: PIXELS, role: "img", "aria-label": titles[turn], onclick });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const size = Math.min(Math.max(side * 0.45, 28), 44);
  Object.assign(ctx, {
    font: `${size}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colours.ink,
  });
  for (const [at, label] of labels.entries()) {
    if (at % Math.ceil(40 / side)) continue;
    ctx.fillText(label, margin + (at + 0.5) * side, margin / 2);
    ctx.fillText(label, margin / 2, margin + (at + 0.5) * side);
  }
  const reached = new Set(positions[chosen].moves);
  for (const [node, [itsTurn, row, column]] of places.entries()) {
    if (itsTurn !== turn) continue;
    const [x, y, isDecided] = [margin + column * side, margin + row * side, wave_of[node] <= wave];
    const inset = side * 0.05;
    ctx.fillStyle = (isDecided && states[positions[node].value].fill) || colours.rule;
    ctx.beginPath();
    const isRound = isDecided && states[positions[node].value].shape === "round"; // so that colour is not alone
    ctx.roundRect(x + inset, y + inset, side - 2 * inset, side - 2 * inset, isRound ? side : 0);
    ctx.fill();
    if (node === chosen || wave_of[node] === wave) {
      Object.assign(ctx, {
        strokeStyle: node === chosen ? colours.alarm : colours.ink,
        lineWidth: node === chosen ? Math.max(3 * inset, 8) : inset,
      });
      ctx.stroke();
    }
    ctx.fillStyle = isDecided ? theme.ink_on_fills : colours.ink;
    if (reached.has(node)) ctx.fillText("•", x + side / 2, y + side / 2, side / 2);
  }
  return canvas;
}
