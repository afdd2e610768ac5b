/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { lasting, mount } from "player/host/component.js";
import { connectionOf } from "player/host/connection.js";
import { beforeLeaving, store, stored } from "player/host/storage.js";
import { Memory } from "player/memory.js";
import { Player } from "player/player.js";

const NEEDS_THE_STEP = ".st-key-share, .st-key-export";

/** One page's player in the app. */
class Host {
  /** @type {Player | undefined} */ player;
  /** @type {schema.Player} */ data;
  /** @type {string | null} as JSON */ loadedScene = null;
  /** The step that the server knows, or will. */
  reported = 0;

  /** @param {string} page */
  constructor(page) {
    this.connection = connectionOf(page);
    this.memory = new Memory(stored(`${page} places`));
    beforeLeaving(() => {
      this.player?.remember();
      store(`${page} places`, this.memory);
    });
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
    if (!data.scene) return this.player?.element.remove();
    const player = (this.player ??= new Player(parentElement, this, this.memory));
    mount(player.element, parentElement);
    const scene = data.scene === this.loadedScene ? player.scene : JSON.parse(data.scene);
    const dropWasRefused = player.picture.isAltered && connection.isUpToDate(data.acknowledged);
    this.loadedScene = data.scene;
    if (scene !== player.scene || dropWasRefused || JSON.stringify(data.cue) !== JSON.stringify(player.cue))
      player.load(scene, data.cue);
    else this.rendered();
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

// After a choice by mouse the keys belong to the player, not to the list.
document.addEventListener(
  "pointerup",
  ({ target }) => {
    const letGo = () =>
      document.activeElement instanceof HTMLElement &&
      document.activeElement.matches("[role=combobox][aria-expanded=false]") &&
      document.activeElement.blur();
    if (target instanceof Element && target.closest("[role=option]")) setTimeout(letGo, 50);
  },
  true,
);

const hostOf = lasting((page) => new Host(page));

/** @param {Component<schema.Player>} component */
export default (component) => hostOf(component.data.page).update(component);
