/** @import { Camera } from "player/render/picture.js" */
/** @import { ModeName } from "player/modes/modes.js" */

/**
 * Where a user is in one scene, as plain data.
 * @typedef {object} Place
 * @property {number} step
 * @property {ModeName} cued the mode that the cue asked for
 * @property {ModeName} home
 * @property {ModeName | null} over a mode that is open on top, and closes to `home`
 * @property {Partial<Record<ModeName, object>>} states
 */

const REMEMBERED = 150; // more than Undo can reach

/** @template Value */
class Recent {
  /** @param {[string, Value][]} entries */
  constructor(entries) {
    this.entries = new Map(entries);
  }

  /** @param {string} key */
  get(key) {
    return this.entries.get(key);
  }

  /** @type {(key: string, value: Value) => void} */
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, value);
    const [oldest] = this.entries.keys();
    if (this.entries.size > REMEMBERED) this.entries.delete(oldest);
  }

  toJSON() {
    return [...this.entries];
  }
}

/** A place for each of the cue's serials, and a camera for each of its sheets. It can be stored as JSON. */
export class Memory {
  /** @param {{ places?: [string, Place][], cameras?: [string, Camera][] }} stored */
  constructor({ places = [], cameras = [] } = {}) {
    this.places = new Recent(places);
    this.cameras = new Recent(cameras);
  }
}
