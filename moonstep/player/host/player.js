/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { lasting, mount } from "player/host/component.js";
import { connectionOf } from "player/host/connection.js";
import { beforeLeaving, store, stored } from "player/host/storage.js";
import { Memory } from "player/memory.js";
import { Player } from "player/player.js";

const NEEDS_THE_STEP = ".st-key-share, .st-key-export";
const FOOT = 44; // pixels, for the row under the player

/** One page's player in the app. */
class Host {
  /** @type {Player | undefined} */ player;
  /** @type {schema.Player} */ data;
  /** @type {string | null} as JSON */ loadedScene = null;
  /** The step that the server knows, or will. */
  reported = 0;
  watcher = new ResizeObserver(() => requestAnimationFrame(() => this.fillWindow()));
  /** @type {Element | undefined} */ watched;

  /** @param {string} page */
  constructor(page) {
    this.connection = connectionOf(page);
    this.memory = new Memory(stored(`${page} places`));
    beforeLeaving(() => {
      this.player?.remember();
      store(`${page} places`, this.memory);
    });
    addEventListener("resize", () => this.fillWindow());
    document.addEventListener("pointerdown", (event) => this.leaveField(event), true);
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(
        type,
        ({ target }) => target instanceof Element && target.closest(NEEDS_THE_STEP) && this.reportStep(),
        true,
      );
    }
  }

  /** @param {Component<schema.Player>} component */
  update({ data, parentElement }) {
    const { connection } = this;
    if (connection.lastVisit > data.acknowledged) return; // this is the puzzle that the user has just left
    this.data = data;
    if (connection.isUpToDate(data.acknowledged)) this.reported = data.step;
    if (parentElement instanceof ShadowRoot) parentElement.host.toggleAttribute("data-loaded", true);
    if (!data.scene) return this.player?.element.remove();
    const player = (this.player ??= new Player(parentElement, this, this.memory));
    mount(player.element, parentElement);
    this.fillWindow();
    const scene = data.scene === this.loadedScene ? player.scene : JSON.parse(data.scene);
    const dropWasRefused = player.picture.isAltered && connection.isUpToDate(data.acknowledged);
    this.loadedScene = data.scene;
    if (scene !== player.scene || dropWasRefused || JSON.stringify(data.cue) !== JSON.stringify(player.cue))
      player.load(scene, data.cue);
    else this.rendered();
  }

  /** The player takes the height that the page's own rows leave, so that its controls are always on the screen. */
  fillWindow() {
    const [element, page] = [this.player?.element, document.querySelector("[data-testid=stMain]")];
    if (!element?.isConnected || !page || this.player?.regions.isPresenting) return;
    const top = element.getBoundingClientRect().top + page.scrollTop;
    element.style.setProperty("--player-height", `${Math.floor(innerHeight - top - FOOT)}px`);
    const content = page.querySelector("[data-testid=stMainBlockContainer]");
    if (content && content !== this.watched) this.watcher.observe((this.watched = content));
  }

  /** @param {schema.Event} event */
  send(event) {
    this.connection.send(event);
  }

  rendered() {
    if (this.data.follow_step) this.reportStep();
  }

  reportStep() {
    const { player } = this;
    if (!player?.element.isConnected || player.run.at === this.reported) return;
    this.send({ type: "at_step", step: (this.reported = player.run.at) });
  }

  /**
   * A click on the picture straight after typing is meant to leave the box. It would edit a picture that is out of date.
   * @param {PointerEvent} down
   */
  leaveField(down) {
    if (!this.player || !down.composedPath().includes(this.player.picture.element)) return;
    if (this.connection.unsent.size) down.stopPropagation();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
}

// After a click on one of the page's controls the keys belong to the player again, and not to that control.
const DONE_WITH = "[role=radio], [role=switch], [type=checkbox], [type=radio], button, a, [data-testid=stMain]";

/** @param {PointerEvent} up */
function letGo({ target }) {
  const hasChosen = target instanceof Element && target.closest("[role=option]");
  setTimeout(() => {
    const focused = document.activeElement;
    const isOpen = focused?.matches("[aria-expanded=true]") || focused?.closest("[role=dialog]");
    if (focused instanceof HTMLElement && (hasChosen || focused.matches(DONE_WITH)) && !isOpen) focused.blur();
  }, 50);
}

document.addEventListener("pointerup", letGo, true);

const hostOf = lasting((page) => new Host(page));

/** @param {Component<schema.Player>} component */
export default (component) => hostOf(component.data.page).update(component);
