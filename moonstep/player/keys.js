/** @import { Player } from "player/player.js" */

const TAKES_KEYS = `input:not([type=range], [type=checkbox]), textarea, select, [contenteditable],
  [role=combobox], [role=listbox], [role=dialog], [role=grid], [role=radiogroup]`;
const TAKES_SPACE = "button, a, summary, input, [role=button]";

/** @param {Player} player */
export function listenToKeys(player) {
  (player.isFigure ? player.element : document).addEventListener("keydown", (event) => {
    const action = player.element.isConnected && event instanceof KeyboardEvent && actionOf(player, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** Those that early.js has caught while there was no player to take them. */
export function pressEarlyKeys() {
  document.dispatchEvent(new Event("moonstep-ready"));
}

/**
 * What a key asks of the player, unless it is meant for something else on the page.
 * @type {(player: Player, event: KeyboardEvent) => (() => void) | undefined}
 */
function actionOf(player, event) {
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
    ArrowLeft: () => player.mode.turn(-1),
  };
  if (player.isFigure) return actions[key];
  Object.assign(actions, {
    PageDown: () => player.mode.turn(1),
    PageUp: () => player.mode.turn(-1),
    f: () => player.present(),
    c: () => player.regions.toggleCode(),
    Escape: () => (player.place.over ? player.close() : player.present(false)),
  });
  if (player.regions.isPresenting && player.cue.can_edit) actions.n = () => player.send({ type: "next_example" });
  if (player.transport.element.isConnected) {
    actions.Home = () => player.go(0);
    actions.End = () => player.go(Infinity);
    if (!target.closest(TAKES_SPACE)) actions[" "] = () => player.transport.toggle();
  }
  return actions[key];
}
