/** @import * as schema from "player/schema.js" */
/** @import { Mode, View } from "player/modes/mode.js" */
/** @import { Point } from "player/render/picture.js" */
import { Watch } from "player/modes/watch.js";
import { button, html, toggle } from "player/render/dom.js";

/** @typedef {{ edge?: schema.Ends | null, kind?: string }} Drawing */

/**
 * Editing on the picture. Each change goes to the server by name, and comes back as a new scene.
 * @extends {Watch<Drawing>}
 */
export class Draw extends Watch {
  draws = true;
  /** @type {HTMLInputElement | null} the box for a new name, kept so that what is typed in it stays */
  nameBox = null;

  /** The kind of the next edge. */
  get kind() {
    const kinds = Object.keys(this.scene.kinds);
    return kinds.find((kind) => kind === this.state.kind) ?? kinds[0];
  }

  get edge() {
    const wanted = JSON.stringify(this.state.edge);
    return this.state.edge ? this.scene.edges.find((edge) => JSON.stringify(this.endsOf(edge)) === wanted) : undefined;
  }

  /** @type {(edge: schema.Edge) => schema.Ends} */
  endsOf({ from, to, kind }) {
    return [this.scene.names[from], this.scene.names[to], kind];
  }

  /**
   * The answer to one edit may come while the user is at the next.
   * @type {(before: Mode<any>, sameSheet: boolean) => void}
   */
  carryOn(before, sameSheet) {
    if (!(before instanceof Draw)) return;
    const { kind, chosen, edge } = before.state;
    Object.assign(this.state, sameSheet ? { kind, chosen, edge } : { kind, chosen: null, edge: null });
    this.nameBox = before.nameBox;
  }

  /** @param {schema.Event} event */
  edit(event) {
    this.player.send(event);
    this.set({ chosen: null, edge: null });
  }

  /** @type {(node: number | null, point?: Point) => void} */
  click(node, point) {
    const edge = node === null && point ? this.player.picture.edgeAt(point) : undefined;
    const nothingChosen = this.chosen === null && !this.edge;
    if (point && node === null && !edge && nothingChosen)
      this.player.send({ type: "add_node", x: point.x, y: point.y });
    this.nameBox = null;
    this.state.edge = edge ? this.endsOf(edge) : null;
    this.choose(node);
  }

  /** @type {(from: number, to: number | null, point: Point) => void} */
  drag(from, to, { x, y }) {
    const { names } = this.scene;
    if (to === null) this.player.send({ type: "move_node", node: names[from], x, y });
    else this.edit({ type: "change_edge", old: null, new: [names[from], names[to], this.kind] });
  }

  /** @returns {View} */
  view() {
    const [view, { edge }] = [super.view(), this];
    const say = this.scene.nodes.length ? view.say : this.words.draw_intro;
    return {
      ...view,
      ...(edge && { edges: [edge.id], nodes: [] }),
      say,
      step: undefined,
      tip: this.words.draw_tip,
      side: null,
    };
  }

  kindButtons() {
    const kinds = Object.entries(this.scene.kinds);
    return kinds.length > 1 && kinds.map(([kind, name]) => toggle(name, kind === this.kind, () => this.set({ kind })));
  }

  actions() {
    const { words, player, chosen, edge } = this;
    if (chosen !== null) return this.nodeTools(this.scene.nodes[chosen]);
    if (edge) return this.edgeTools(this.endsOf(edge));
    return [
      this.kindButtons(),
      button(words.undo, () => player.send({ type: "undo" }), { disabled: !player.cue.can_undo }),
      button(words.redo, () => player.send({ type: "redo" }), { disabled: !player.cue.can_redo }),
      button(words.tidy, () => player.send({ type: "tidy" })),
    ];
  }

  /** @param {schema.Node} chosen */
  nodeTools({ id, marks }) {
    const { words, scene } = this;
    const node = scene.names[id];
    const box = (this.nameBox ??= html("input", { value: node, size: 8, maxlength: 200, "aria-label": words.name }));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.edit({ type: "rename", node, name: box.value.trim().toWellFormed() });
    };
    const offered = Object.keys(scene.marks).filter(
      (mark) => !scene.pins.length || scene.pins.includes(mark) || marks.includes(mark),
    );
    return [
      html("form", { onsubmit }, box, html("button", {}, words.rename)),
      offered.map((mark) =>
        toggle(scene.marks[mark], marks.includes(mark), () => this.edit({ type: "toggle_mark", node, mark })),
      ),
      button(words.loop, () => this.edit({ type: "change_edge", old: null, new: [node, node, this.kind] })),
      button(words.delete, () => this.edit({ type: "delete_node", node })),
    ];
  }

  /** @param {schema.Ends} old */
  edgeTools(old) {
    const [tail, head, kind] = old;
    const becomes = (/** @type {schema.Ends | null} */ edge) => () =>
      this.edit({ type: "change_edge", old, new: edge });
    const kinds = Object.entries(this.scene.kinds);
    return [
      html("b", {}, `${tail} → ${head}`),
      kinds.length > 1 && kinds.map(([other, name]) => toggle(name, other === kind, becomes([tail, head, other]))),
      button(this.words.reverse, becomes([head, tail, kind])),
      button(this.words.delete, becomes(null)),
    ];
  }
}
