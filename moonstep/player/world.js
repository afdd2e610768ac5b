import { button, html, panel } from "./dom.js";
import { Mode } from "./mode.js";
import { painted } from "./run.js";

/** The user gives out roles, and the server says what follows. */
export class World extends Mode {
  chosen = new Map();
  remark = null;

  click(node) {
    if (node === null) return;
    const { roles, names } = this.scene;
    const role = roles[roles.indexOf(this.chosen.get(node)) + 1];
    if (role) this.chosen.set(node, role);
    else this.chosen.delete(node);
    this.asked = this.player.send("world", [...this.chosen].map(([id, given]) => [names[id], given]));
    this.player.render();
  }

  reply(id, remark) {
    if (id === this.asked) this.set({ remark: this.chosen.size ? remark : null });
  }

  turn() {}

  view() {
    const { remark, words, scene } = this;
    const looks = painted(this.blankLooks(), remark ?? {}, scene.states);
    for (const [node, state] of this.chosen) looks[node] = { state, badge: scene.states[state].letter };
    return {
      say: remark?.say ?? words.world_start,
      looks,
      wrong: remark?.edges,
      side: panel(words.try_world, html("p", {}, words.world_intro)),
      bar: [button(words.again, () => this.set({ chosen: new Map(), remark: null, asked: null })), this.closeButton()],
    };
  }
}
