import { button, html, toggle } from "./dom.js";
import { Watch } from "./watch.js";

/** Editing on the picture. Each change goes to the server by name, and comes back as a new scene. */
export class Draw extends Watch {
  edge = null;
  field = null; // the box for a new name, kept so that what is typed in it stays
  kind = Object.keys(this.scene.kinds)[0];

  /** The answer to one edit may come while the user is at the next. `last` is the scene that it follows from, if any. */
  carryOn({ kind, chosen, edge, field }, last) {
    this.kind = kind;
    if (!last) return;
    const { names, edges } = this.scene;
    const found = (index) => (index < 0 ? null : index);
    const now = (node) => names.indexOf(last.names[node]);
    const was = last.edges[edge];
    this.edge = was ? found(edges.findIndex(({ from, to, kind }) => from === now(was.from) && to === now(was.to) && kind === was.kind)) : null;
    Object.assign(this, { chosen: found(now(chosen)), field });
  }

  edit(...action) {
    this.player.send("edit", action);
    this.set({ chosen: null, edge: null });
  }

  click(node, point) {
    const edge = node === null ? this.player.picture.edgeAt(point) : null;
    if (node === null && edge === null && this.chosen === null && this.edge === null) this.player.send("add", [point.x, point.y]);
    this.set({ chosen: node, edge, field: null });
  }

  drag(from, to, point) {
    if (to === null) this.player.moved(from, point);
    else this.edit("link", this.scene.names[from], this.scene.names[to], this.kind);
  }

  view() {
    const view = super.view();
    const blank = !this.scene.nodes.length;
    return { ...view, ...(this.edge !== null && { edges: [this.edge], nodes: [] }), ...(blank && { say: this.words.draw_intro }), side: null };
  }

  kindButtons() {
    const kinds = Object.entries(this.scene.kinds);
    return kinds.length > 1 && kinds.map(([kind, name]) => toggle(name, kind === this.kind, () => this.set({ kind })));
  }

  actions() {
    const { words, player } = this;
    if (this.chosen !== null) return this.nodeTools(this.scene.nodes[this.chosen]);
    if (this.edge !== null) return this.edgeTools(this.scene.edges[this.edge]);
    const order = (name) => button(words[name], () => player.send(name), { disabled: player.can[name] === false ? "" : null });
    return [this.kindButtons(), order("undo"), order("redo"), order("tidy"), html("span", { class: "tip" }, words.draw_tip)];
  }

  nodeTools({ id, marks }) {
    const { words, scene } = this;
    const name = scene.names[id];
    const field = (this.field ??= html("input", { value: name, size: 8, maxlength: 200, "aria-label": words.name }));
    const onsubmit = (event) => {
      event.preventDefault();
      this.edit("rename", name, field.value.trim());
    };
    const offered = Object.keys(scene.marks).filter((mark) => !scene.pins.length || scene.pins.includes(mark) || marks.includes(mark));
    return [
      html("form", { onsubmit }, field, html("button", {}, words.rename)),
      offered.map((mark) => toggle(scene.marks[mark], marks.includes(mark), () => this.edit("mark", name, mark))),
      button(words.loop, () => this.edit("link", name, name, this.kind)),
      button(words.delete, () => this.edit("delete", name)),
    ];
  }

  edgeTools({ from, to, kind }) {
    const { words, scene } = this;
    const [tail, head] = [scene.names[from], scene.names[to]];
    const relink = (...edge) => () => this.edit("relink", tail, head, kind, ...edge);
    const kinds = Object.entries(scene.kinds);
    return [
      html("b", {}, `${tail} → ${head}`),
      kinds.length > 1 && kinds.map(([other, name]) => toggle(name, other === kind, relink(tail, head, other))),
      button(words.reverse, relink(head, tail, kind)),
      button(words.delete, () => this.edit("unlink", tail, head, kind)),
    ];
  }
}
