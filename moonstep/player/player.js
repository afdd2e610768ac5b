/** @import * as schema from "player/schema.js" */
/** @import { Place } from "player/memory.js" */
/** @import { Mode, View } from "player/modes/mode.js" */
/** @import { ModeName } from "player/modes/modes.js" */
import { listenToKeys, pressEarlyKeys } from "player/keys.js";
import { Memory } from "player/memory.js";
import { MODES } from "player/modes/modes.js";
import { Board } from "player/render/board.js";
import { filled } from "player/render/dom.js";
import { Motion } from "player/render/motion.js";
import { Picture } from "player/render/picture.js";
import { Regions } from "player/render/regions.js";
import { Transport } from "player/render/transport.js";
import { Run } from "player/run.js";

/** @typedef {{ send(event: schema.Event): void, rendered(): void }} Server */

/** Plays one scene at a time. It knows where the user is; a mode says what to show there, and render/ shows it. */
export class Player {
  /** @type {schema.Scene} */ scene;
  /** @type {schema.Cue} */ cue;
  /** @type {Place} */ place;
  /** @type {Run} */ run;
  /** @type {Run} */ ending;
  /** @type {Mode<any>} */ home;
  /** @type {Mode<any>} */ mode;
  /** @type {schema.Remark | null} what the last edit changed, until the user steps */
  news = null;
  /** @type {((view: View) => void) | undefined} */ onView;

  /**
   * @param {Element | ShadowRoot} parent
   * @param {Server | null} server an exported page has none
   * @param {Memory} memory
   * @param {boolean} isFigure one of several in an article, with no tools, and no keys but while it has the focus
   */
  constructor(parent, server = null, memory = new Memory(), isFigure = false) {
    this.isFigure = isFigure;
    this.server = server;
    this.memory = memory;
    this.motion = new Motion(this);
    this.transport = new Transport(this);
    this.picture = new Picture(this);
    this.board = new Board(this);
    this.regions = new Regions(this);
    this.element = Object.assign(this.regions.element, { player: this });
    parent.append(this.element);
    listenToKeys(this);
  }

  /** @type {(scene: schema.Scene, cue: schema.Cue) => void} */
  load(scene, cue) {
    const { scene: sceneBefore, cue: before, home: homeBefore } = this;
    const sameSerial = Boolean(before) && cue.serial === before.serial;
    const sameSheet = Boolean(before) && cue.sheet === before.sheet;
    if (before) this.remember();
    Object.assign(this, { scene, cue });
    this.news = sameSerial && !this.news ? null : (cue.news ?? null);
    this.place = this.findPlace();
    if (scene !== sceneBefore) this.ending = new Run(scene).seek(Infinity);
    this.run = new Run(scene).seek(this.place.step);
    this.open();
    if (homeBefore) this.home.carryOn(homeBefore, sameSheet);
    if (!sameSerial) this.transport.pause();
    if (scene !== sceneBefore || !sameSheet || this.picture.isAltered) this.dress();
    this.render();
    pressEarlyKeys();
  }

  /** @returns {Place} where the user left this scene, or else where the cue says to start */
  findPlace() {
    const { serial = "", mode = "watch", step = 0, why } = this.cue;
    const left = this.memory.places.get(serial);
    if (left) return left.cued === mode ? left : { ...left, cued: mode, home: mode, over: null };
    const isProving = typeof why === "string";
    const states = isProving ? { why: { node: why ? this.scene.names.indexOf(why) : null, line: 0 } } : {};
    return {
      step: step < 0 ? this.scene.steps.length - 1 : step,
      cued: mode,
      home: mode,
      over: isProving ? "why" : null,
      states,
    };
  }

  remember() {
    const { serial = "", sheet = "" } = this.cue;
    this.memory.places.set(serial, Object.assign(this.place, { step: this.run.at }));
    if (!this.scene.board) this.memory.cameras.set(sheet, this.picture.camera);
  }

  /** Make the modes that the place names, each with the state that it has there. */
  open() {
    const { home, over, states } = this.place;
    const make = (/** @type {ModeName} */ name) => {
      /** @type {Mode<any>} */
      const mode = new MODES[name](this);
      mode.state = states[name] ??= mode.begin();
      return mode;
    };
    this.home = make(home);
    this.mode = over ? make(over) : this.home;
  }

  /**
   * Open a mode over the present one, afresh.
   * @type {(name: ModeName, state?: object) => void}
   */
  enter(name, state = {}) {
    delete this.place.states[name];
    this.change({ over: name }, state);
  }

  close() {
    this.change({ over: null });
  }

  /** @param {ModeName} name */
  switchTo(name) {
    this.change({ home: name, over: null });
  }

  /** @type {(place: Partial<Place>, state?: object) => void} */
  change(place, state = {}) {
    this.transport.pause();
    Object.assign(this.place, place);
    this.open();
    this.mode.set(state);
  }

  /**
   * Only a single step is shown `moving`.
   * @type {(step: number, moving?: boolean) => void}
   */
  go(step, moving = false) {
    this.transport.pause();
    this.mode.go(step, moving);
  }

  /** All that changes only with the scene or the theme. */
  dress() {
    const palette = this.regions.dress();
    if (this.scene.board) return;
    this.picture.load(this.scene, palette, this.memory.cameras.get(this.cue.sheet ?? ""));
    this.transport.load();
  }

  render() {
    this.motion.begin();
    const surface = this.scene.board ? this.board : this.picture;
    this.regions.keepingFocus(() => {
      const view = this.mode.view();
      this.regions.show(view);
      surface.show(view);
      this.onView?.(view);
    });
    this.server?.rendered();
  }

  /**
   * Light what the prose names, until the next rendering.
   * @param {{ nodes: number[], edges: number[] } | null} named
   */
  point(named) {
    if (this.picture.view) this.picture.show({ ...this.mode.view(), ...named });
  }

  /** @param {boolean} [on] */
  present(on) {
    this.regions.present(on);
  }

  /** @param {schema.Event} event */
  send(event) {
    this.server?.send(event);
  }

  /** @type {(key: string, values: Record<string, string | number>) => string} */
  say(key, values) {
    return filled(this.scene.words[key], values);
  }

  /** @param {(string | false | null | undefined)[]} sentences */
  join(...sentences) {
    return sentences.filter(Boolean).join(this.scene.words.between_sentences);
  }
}
