/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel } from "player/render/dom.js";
import { blankLooks, painted } from "player/run.js";

/** @typedef {{ roles: [string, string][] }} Supposing */

/**
 * The user gives out roles, and the server says what follows.
 * @extends {Mode<Supposing>}
 */
export class World extends Mode {
  begin() {
    return { roles: [] };
  }

  /** @param {number | null} node */
  click(node) {
    if (node === null) return;
    const [roles, name] = [new Map(this.state.roles), this.scene.names[node]];
    const next = this.scene.roles[this.scene.roles.indexOf(roles.get(name) ?? "") + 1];
    if (next) roles.set(name, next);
    else roles.delete(name);
    this.player.send({ type: "try_world", roles: Object.fromEntries(roles) });
    this.set({ roles: [...roles] });
  }

  /** What the server has said of these very roles, if it has yet. */
  get remark() {
    const [{ world, worlds }, { roles }] = [this.player.cue, this.state];
    if (worlds && roles.length) return this.lookUp(worlds);
    const isOfThese =
      world &&
      Object.keys(world.roles).length === roles.length &&
      roles.every(([name, role]) => world.roles[name] === role);
    return isOfThese ? world.remark : null;
  }

  /** @param {schema.WorldTable} table */
  lookUp({ remarks, paints, entries }) {
    const [given, { names, roles }] = [new Map(this.state.roles), this.scene];
    const digits = names.map((name) => roles.indexOf(given.get(name) ?? "") + 1);
    const [remark, paint] = entries[parseInt(digits.join(""), roles.length + 1)];
    return { ...remarks[remark], paint: paints[paint] };
  }

  /** @returns {View} */
  view() {
    const { remark, words, scene } = this;
    const { roles } = this.state;
    const looks = remark ? painted(blankLooks(scene), remark, scene) : blankLooks(scene);
    for (const [name, state] of roles) looks[scene.names.indexOf(name)] = { state, badge: scene.states[state].letter };
    return {
      say: roles.length ? (remark?.say ?? words.world_waiting) : words.world_start,
      looks,
      wrong: remark?.edges,
      side: panel(words.try_world, html("p", {}, words.world_intro)),
      bar: [button(words.again, () => this.set(this.begin())), this.closeButton()],
    };
  }
}
