import { Brush } from "./brush.js";
import { html } from "./dom.js";

const LARGEST_ZOOM = 1.7;
const BORDER = { top: 46, bottom: 30, sides: 12 }; // room for the buttons and the legend

/** The graph: vis-network pans, zooms and drags, and the brush paints. */
export class Picture {
  constructor(player) {
    this.player = player;
    this.element = html("div", { class: "picture", role: "img" });
    this.edges = new vis.DataSet();
    this.network = new vis.Network(this.element, { edges: this.edges }, { autoResize: false });
    this.element.firstChild.removeAttribute("tabindex");
    this.network.on("beforeDrawing", (ctx) => this.underNodes(ctx));
    this.network.on("afterDrawing", (ctx) => this.overNodes(ctx));
    this.network.on("click", ({ pointer }) => player.mode.click(this.nodeAt(pointer.canvas), pointer.canvas));
    this.network.on("zoom", () => (this.fitted = false));
    this.network.on("dragStart", ({ nodes }) => this.pickUp(nodes[0]));
    this.network.on("dragEnd", () => this.putDown());
    this.element.addEventListener("pointerdown", (event) => this.grab(event), true);
    new ResizeObserver(() => this.resize()).observe(this.element);
  }

  load(scene, theme, refit) {
    const camera = { position: this.network.getViewPosition(), scale: this.network.getScale() };
    this.edges.clear();
    this.network.setData({ edges: this.edges }); // the old nodes must be gone before the scene changes
    this.scene = scene;
    this.brush = new Brush(scene, theme, getComputedStyle(this.element).fontFamily);
    this.loose = new Set(); // the edges of a dragged node, which vis-network draws
    this.view = null;
    this.element.ariaLabel = scene.words.picture;
    const ctxRenderer = (where) => this.renderer(where);
    this.network.setOptions({ ...scene.options, nodes: { ctxRenderer }, edges: { ...scene.options.edges, color: this.brush.colours.edge } });
    this.network.setData({ nodes: scene.nodes.map(({ id, x, y, shape }) => ({ id, x, y, shape })), edges: this.edges });
    this.network.moveTo(camera);
    if (refit || scene.nodes.some((node) => this.fitted && !this.isInSight(node))) this.fit();
  }

  show(view) {
    this.view = { ...view, nodes: new Set(view.nodes), alarms: new Set(view.alarms) };
    this.network.redraw();
  }

  placeOf(id) {
    return this.network.body.nodes[id];
  }

  isInSight(node) {
    const { x, y } = this.network.canvasToDOM(node);
    return x > 0 && y > 0 && x < this.element.clientWidth && y < this.element.clientHeight;
  }

  nodeAt({ x, y }) {
    const isUnder = ({ id, span }) =>
      Math.abs(x - this.placeOf(id).x) <= span / 2 + 4 && Math.abs(y - this.placeOf(id).y) <= this.scene.sizes.height / 2 + 4;
    return this.scene.nodes.findLast(isUnder)?.id ?? null;
  }

  edgeAt({ x, y }) {
    const probe = document.createElement("canvas").getContext("2d");
    for (const width of [8, 28]) {
      probe.lineWidth = width / Math.min(this.network.getScale(), 1);
      const found = this.brush.curves.findIndex((curve) => probe.isPointInStroke(curve, x, y));
      if (found >= 0) return found;
    }
    return null;
  }

  resize() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !this.scene) return;
    this.network.setSize(`${clientWidth}px`, `${clientHeight}px`);
    if (this.fitted) this.fit();
    this.network.redraw();
  }

  fit() {
    const [left, top, width, height] = this.scene.box;
    const room = [this.element.clientWidth - 2 * BORDER.sides, this.element.clientHeight - BORDER.top - BORDER.bottom];
    const largest = LARGEST_ZOOM * Math.max(1, room[1] / 440);
    const scale = Math.max(0.01, Math.min(room[0] / width, room[1] / height, largest));
    const position = { x: left + width / 2, y: top + height / 2 - (BORDER.top - BORDER.bottom) / 2 / scale };
    this.network.moveTo({ position, scale });
    this.fitted = true;
  }

  zoom(factor) {
    this.network.moveTo({ scale: this.network.getScale() * factor });
    this.fitted = false;
  }

  pickUp(node) {
    this.held = node;
    if (node === undefined) return void (this.fitted = false);
    const touching = this.scene.edges.filter(({ id, from, to }) => (from === node || to === node) && !this.loose.has(id));
    for (const { id } of touching) this.loose.add(id);
    this.edges.add(touching.map(({ id, from, to, dashes, arrows }) => ({ id, from, to, dashes, arrows })));
  }

  putDown() {
    if (this.held !== undefined) this.player.moved(this.held, this.placeOf(this.held));
  }

  /** In a mode that draws, a drag from a node pulls a line instead of the node. */
  grab(down) {
    const pointOf = ({ clientX, clientY }) => {
      const { left, top } = this.element.getBoundingClientRect();
      return this.network.DOMtoCanvas({ x: clientX - left, y: clientY - top });
    };
    const held = this.nodeAt(pointOf(down));
    if (held === null || !this.player.mode.drag || !down.isPrimary) return;
    down.stopPropagation();
    // The answer to the last edit may arrive in mid-drag, and number the nodes afresh.
    const [name, { x, y }] = [this.scene.names[held], this.placeOf(held)];
    const from = () => this.scene.names.indexOf(name);
    const listening = new AbortController();
    const on = (type, listener) => window.addEventListener(type, listener, { signal: listening.signal });
    const end = () => {
      listening.abort();
      this.band = null;
      this.network.redraw();
    };
    on("pointermove", (event) => {
      if (this.band || this.nodeAt(pointOf(event)) !== from()) this.band = { from: { x, y }, to: pointOf(event) };
      this.network.redraw();
    });
    on("pointercancel", end);
    on("pointerup", (event) => {
      const [dragged, point] = [this.band, pointOf(event)];
      end();
      if (from() < 0) return;
      if (dragged) this.player.mode.drag?.(from(), this.nodeAt(point), point);
      else this.player.mode.click(from(), point);
    });
  }

  underNodes(ctx) {
    const { view, brush, loose } = this;
    if (!view) return;
    if (!view.lit) brush.groups(ctx, view.looks, (id) => this.placeOf(id), loose);
    brush.plainEdges(ctx, loose, view.lit);
    brush.edges(ctx, view.lit?.edges ?? view.kept ?? [], "ink", this.scene.dense && !view.lit ? 2 : 3.5, loose);
    const bold = Math.max(5, 3 / this.network.getScale());
    brush.edges(ctx, view.edges ?? [], "accent", bold, loose);
    brush.edges(ctx, view.wrong ?? [], "alarm", bold + 1, loose);
  }

  overNodes(ctx) {
    if (!this.band) return;
    const { from, to } = this.band;
    this.brush.stroke(ctx, new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), this.brush.colours.accent, 4);
  }

  renderer({ ctx, id, x, y }) {
    const node = this.scene.nodes[id];
    const drawNode = () => {
      const { view } = this;
      if (!view) return;
      const ring = view.alarms.has(id) ? "alarm" : view.nodes.has(id) && "accent";
      const stress = { ring, faded: view.lit && !view.lit.nodes.has(id), token: view.token === id };
      ctx.save();
      ctx.translate(x, y);
      this.brush.node(ctx, node, view.looks[id], stress, this.network.getScale());
      ctx.restore();
    };
    return { drawNode, nodeDimensions: { width: node.span, height: this.scene.sizes.height } };
  }
}
