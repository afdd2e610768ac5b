import { button, html, panel, toggle } from "./dom.js";
import { Mode } from "./mode.js";
import { chip } from "./panels.js";

/** Play against the engine, or another person. Every judgement is a look-up in the scene's positions. */
export class Duel extends Mode {
  engine = 1; // the side that it plays: 0 moves first, and null is neither
  valued = false;

  constructor(player, start) {
    super(player);
    this.begin([start]);
  }

  get here() {
    return this.scene.positions[this.trail.at(-1)];
  }

  get mover() {
    return (this.trail.length - 1) % 2;
  }

  get over() {
    return this.agreed || this.here.ending !== null;
  }

  begin(trail) {
    Object.assign(this, { trail, agreed: false, hinted: false, refused: null });
    if (this.mover === this.engine && !this.over) trail.push(this.here.best);
  }

  resume(trail, fields) {
    Object.assign(this, fields).begin(trail);
    this.player.render();
  }

  click(node) {
    if (node === null || this.over) return;
    if (this.here.moves.includes(node)) this.resume([...this.trail, node]);
    else this.set({ refused: node });
  }

  turn() {}

  undo() {
    const trail = this.trail.slice(0, -1);
    this.resume((trail.length - 1) % 2 === this.engine ? trail.slice(0, -1) : trail);
  }

  name(node) {
    return this.scene.names[node];
  }

  moveName(before, after) {
    return this.player.picture.moveName?.(before, after) ?? this.name(after);
  }

  who(side) {
    return this.engine === null ? ["first", "second"][side] : side === this.engine ? "engine" : "you";
  }

  /** What each move is worth to the player who makes it. */
  worths() {
    const { positions, states } = this.scene;
    return this.here.moves.map((after) => {
      const { worth, depth } = positions[after];
      return { state: worth, badge: [states[worth].letter, depth === null ? "" : depth + 1].join(" ").trim() };
    });
  }

  sentence(repeated) {
    const { trail, here, words, say, mover } = this;
    const last = trail.length > 1 && say(`moved_${this.who(1 - mover)}`, { node: this.moveName(...trail.slice(-2)) });
    if (this.agreed) return words.draw_agreed;
    if (here.ending) {
      const winner = { good: mover, bad: 1 - mover }[this.scene.states[here.value].tone];
      return [last, here.ending, winner !== undefined && words[`won_${this.who(winner)}`]];
    }
    if (this.refused !== null) return say("no_such_move", { from: this.name(trail.at(-1)), node: this.name(this.refused) });
    if (this.hinted) return say(`hint_${this.scene.states[here.value].tone}`, { node: this.moveName(trail.at(-1), here.best), depth: here.depth });
    return [last, repeated && words.repeated, words[`turn_${this.who(mover)}`]];
  }

  review() {
    const { positions, states } = this.scene;
    const slips = this.trail.slice(1).flatMap((after, index) => {
      const [from, before] = [this.trail[index], positions[this.trail[index]]];
      if (positions[after].worth === before.value) return [];
      const [had, got] = [before.value, positions[after].worth].map((state) => states[state].name);
      const names = { node: this.moveName(from, after), best: this.moveName(from, before.best) };
      return [html("p", {}, this.say("slip", { number: index + 1, had, got, ...names }))];
    });
    return panel(this.words.review, slips.length ? slips : html("p", {}, this.words.no_slip));
  }

  view() {
    const { trail, here, words, scene, player, valued, over } = this;
    const token = trail.at(-1);
    const repeated = !over && trail.some((node, index) => node === token && index < trail.length - 1 && index % 2 === this.mover);
    const worths = valued && !over ? this.worths() : null;
    const played = (edge) => trail.slice(-3).some((node, index, recent) => edge.from === node && edge.to === recent[index + 1]);
    const edgesWhere = (test) => (scene.edges ?? []).filter(test).map(({ id }) => id);
    const sides = [[words.side_first, 1], [words.side_second, 0], [words.side_both, null]];
    const moves = here.moves.map((after, index) =>
      html("li", {}, button(this.name(after), () => this.click(after), { "data-key": "listed move" }), worths && chip(worths[index].badge, scene.states[worths[index].state])),
    );
    return {
      say: player.join(this.sentence(repeated)),
      looks: valued && !scene.board ? player.ending.looks : this.blankLooks(),
      token,
      trail,
      worths,
      nodes: over ? [] : here.moves,
      alarms: this.hinted ? [here.best] : [],
      edges: over ? [] : edgesWhere(({ from }) => from === token),
      kept: edgesWhere(played),
      actions: sides.map(([label, engine]) => toggle(label, engine === this.engine, () => this.resume([trail[0]], { engine }))),
      side: [
        over && this.review(),
        scene.board ? panel(words.neighbourhood, player.picture.neighbourhood(trail, valued)) : !over && panel(words.moves, html("ul", { class: "moves" }, moves)),
        !scene.board && panel(words.trail, html("p", {}, trail.map((node) => this.name(node)).join(" → "))),
      ],
      bar: [
        button(words.undo, () => this.undo(), { disabled: trail.length < (this.engine === 0 ? 3 : 2) ? "" : null }),
        button(words.hint, () => this.set({ hinted: true, refused: null }), { disabled: over ? "" : null }),
        toggle(words.show_values, valued, () => this.set({ valued: !valued })),
        repeated && button(words.take_draw, () => this.set({ agreed: true }), { class: "primary" }),
        button(words.again, () => this.resume([trail[0]])),
        this.closeButton(),
      ],
    };
  }
}
