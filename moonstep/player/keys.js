/** @import { Player } from "player/player.js" */

const TAKES_KEYS = `input:not([type=range], [type=checkbox]), textarea, select, [contenteditable],
  [role=combobox], [role=listbox], [role=dialog], [role=grid], [role=radiogroup]`;
const TAKES_SPACE = "button, a, summary, input, [role=button]";

/**
 * What a key asks of the player, unless it is meant for something else on the page.
 * @type {(player: Player, event: KeyboardEvent) => (() => void) | undefined}
 */
export function actionOf(player, event) {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || event.defaultPrevented || event.altKey) return;
  const idleList = target.matches("[role=combobox][aria-expanded=false]") && /^(Page|Arrow)/.test(event.key);
  if (target.closest(TAKES_KEYS) && !idleList) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) {
    if (!player.cue.can_edit || player.place.over || !["z", "y"].includes(key)) return;
    return () => player.send({ type: key === "z" && !event.shiftKey ? "undo" : "redo" });
  }
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowRight: () => player.mode.turn(1),
    PageDown: () => player.mode.turn(1),
    ArrowLeft: () => player.mode.turn(-1),
    PageUp: () => player.mode.turn(-1),
    f: () => player.present(),
    Escape: () => (player.place.over ? player.close() : player.present(false)),
  };
  if (player.transport.element.isConnected) {
    actions.Home = () => player.go(0);
    actions.End = () => player.go(Infinity);
    if (!target.closest(TAKES_SPACE)) actions[" "] = () => player.transport.toggle();
  }
  return actions[key];
}
