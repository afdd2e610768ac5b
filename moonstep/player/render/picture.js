/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
/** @import { Player } from "player/player.js" */
/** @import { Context } from "player/render/brush.js" */
import { Brush } from "player/render/brush.js";
import { html } from "player/render/dom.js";
import { DataSet, Network } from "player/vis.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ position: Point, scale: number, fitted: boolean, size: string }} Camera */

const LARGEST_ZOOM = 1.7;
const BORDER = { top: 46, bottom: 30, sides: 12 }; // room for the buttons and the legend
const REACH = 4; // how far outside a node a click still hits it

/** The graph: vis-network pans, zooms and drags, and the brush paints. */
export class Picture {
  element = html("div", { class: "picture", role: "img" });
  /** @type {DataSet<any>} */
  looseEdges = new DataSet();
  network = new Network(this.element, { edges: this.looseEdges }, { autoResize: false });
  /** @type {Brush} */ brush;
  /** @type {View | null} */ view = null;
  /** @type {Map<number, "accent" | "alarm">} */ rings = new Map();
  /** @type {number | undefined} the node that is being dragged */ held;
  /** @type {Path2D | null} the line that is being pulled */ band = null;
  /** Whether the camera is to follow the picture's size, since the user has not moved it. */
  fitted = true;
  size = "";
  /** Whether a node has been dropped in a place that the server has yet to agree to. */
  isAltered = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const { network, element } = this;
    element.firstElementChild?.removeAttribute("tabindex");
    network.on("beforeDrawing", (ctx) => this.underNodes(ctx));
    network.on(
      "afterDrawing",
      (ctx) => this.band && this.brush.stroke(ctx, this.band, this.brush.colours.accent, this.brush.sizes.kept_edge),
    );
    network.on("click", ({ pointer }) => player.mode.click(this.nodeAt(pointer.canvas), pointer.canvas));
    network.on("zoom", () => (this.fitted = false));
    network.on("dragStart", ({ nodes }) => this.pickUp(nodes[0]));
    network.on("dragEnd", () => this.putDown());
    element.addEventListener("pointerdown", (event) => this.pull(event), true);
    new ResizeObserver(() => this.resize()).observe(element);
  }

  get scene() {
    return this.brush.scene;
  }

  /** @returns {Camera} */
  get camera() {
    return {
      position: this.network.getViewPosition(),
      scale: this.network.getScale(),
      fitted: this.fitted,
      size: this.size,
    };
  }

  /** @type {(scene: schema.Scene, palette: schema.Palette, camera?: Camera) => void} */
  load(scene, palette, camera) {
    const { network, looseEdges } = this;
    looseEdges.clear();
    network.setData({ edges: looseEdges }); // the old nodes must be gone before the scene changes
    this.brush = new Brush(scene, palette, getComputedStyle(this.element).fontFamily);
    Object.assign(this, { view: null, isAltered: false, fitted: false });
    this.element.ariaLabel = scene.words.picture;
    network.setOptions(scene.options);
    network.setOptions({
      nodes: /** @type {object} */ ({ ctxRenderer: this.renderer.bind(this) }),
      edges: { color: palette.colours.edge },
    });
    network.setData({ nodes: scene.nodes.map(({ id, x, y, shape }) => ({ id, x, y, shape })), edges: looseEdges });
    this.resize();
    if (!camera) return this.fit();
    network.moveTo({ position: camera.position, scale: camera.scale });
    this.fitted = camera.fitted;
    if (this.fitted && (camera.size !== this.size || !scene.nodes.every((node) => this.isInSight(node)))) this.fit();
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    this.rings.clear();
    for (const node of view.nodes ?? []) this.rings.set(node, "accent");
    for (const node of view.alarms ?? []) this.rings.set(node, "alarm");
    this.network.redraw();
  }

  /** @type {(node: number) => Point} */
  placeOf(node) {
    return this.network.getPosition(node);
  }

  /** @param {Point} point */
  isInSight(point) {
    const { x, y } = this.network.canvasToDOM(point);
    return x > 0 && y > 0 && x < this.element.clientWidth && y < this.element.clientHeight;
  }

  /** @param {Point} point */
  nodeAt({ x, y }) {
    const under = this.scene.nodes.findLast(({ id, span }) => {
      const place = this.placeOf(id);
      return Math.abs(x - place.x) <= span / 2 + REACH && Math.abs(y - place.y) <= this.brush.sizes.node / 2 + REACH;
    });
    return under?.id ?? null;
  }

  /** @param {Point} point */
  edgeAt({ x, y }) {
    const probe = /** @type {Context} */ (document.createElement("canvas").getContext("2d"));
    const within = (/** @type {number} */ pixels) => {
      probe.lineWidth = pixels / Math.min(this.network.getScale(), 1);
      return this.scene.edges.find(({ id }) => probe.isPointInStroke(this.brush.curves[id], x, y));
    };
    return within(8) ?? within(28);
  }

  resize() {
    const { clientWidth, clientHeight } = this.element;
    const size = `${clientWidth} ${clientHeight}`;
    if (!clientWidth || !this.brush || size === this.size) return;
    this.size = size;
    this.network.setSize(`${clientWidth}px`, `${clientHeight}px`);
    if (this.fitted) this.fit();
    this.network.redraw();
  }

  fit() {
    const [left, top, width, height] = this.scene.box;
    const roomAcross = this.element.clientWidth - 2 * BORDER.sides;
    const roomDown = this.element.clientHeight - BORDER.top - BORDER.bottom;
    const largest = LARGEST_ZOOM * Math.max(1, roomDown / 440);
    const scale = Math.max(0.01, Math.min(roomAcross / width, roomDown / height, largest));
    const position = { x: left + width / 2, y: top + height / 2 - (BORDER.top - BORDER.bottom) / 2 / scale };
    this.network.moveTo({ position, scale });
    this.fitted = true;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.network.moveTo({ scale: this.network.getScale() * factor });
    this.fitted = false;
  }

  /** @param {number | undefined} node none, when the user pans */
  pickUp(node) {
    const { loose } = this.brush;
    this.held = node;
    if (node === undefined) this.fitted = false;
    const touching = this.scene.edges.filter(({ id, from, to }) => (from === node || to === node) && !loose.has(id));
    for (const { id } of touching) loose.add(id);
    this.looseEdges.add(touching.map(({ id, from, to, dashes, arrows }) => ({ id, from, to, dashes, arrows })));
  }

  putDown() {
    const { held, player } = this;
    if (held === undefined || !player.cue.can_edit) return;
    this.isAltered = true;
    player.send({ type: "move_node", node: this.scene.names[held], ...this.placeOf(held) });
  }

  /**
   * In a mode that draws, a drag from a node pulls a line instead of the node.
   * @param {PointerEvent} down
   */
  pull(down) {
    const { player, network } = this;
    const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const { left, top } = this.element.getBoundingClientRect();
      return network.DOMtoCanvas({ x: clientX - left, y: clientY - top });
    };
    const held = this.nodeAt(pointOf(down));
    if (held === null || !player.mode.draws || !down.isPrimary) return;
    down.stopPropagation();
    // The answer to the last edit may arrive in mid-drag, and number the nodes afresh.
    const [name, start] = [this.scene.names[held], this.placeOf(held)];
    const from = () => this.scene.names.indexOf(name);
    const listening = new AbortController();
    /** @type {(type: "pointermove" | "pointercancel" | "pointerup", listener: (event: PointerEvent) => void) => void} */
    const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
    const end = () => {
      listening.abort();
      this.band = null;
      network.redraw();
    };
    on("pointermove", (event) => {
      const point = pointOf(event);
      if (this.band || this.nodeAt(point) !== from())
        this.band = new Path2D(`M${start.x} ${start.y}L${point.x} ${point.y}`);
      network.redraw();
    });
    on("pointercancel", end);
    on("pointerup", (event) => {
      const [pulled, point] = [this.band, pointOf(event)];
      end();
      if (from() < 0) return;
      if (pulled) player.mode.drag(from(), this.nodeAt(point), point);
      else player.mode.click(from(), point);
    });
  }

  /** @param {Context} ctx */
  underNodes(ctx) {
    const { view, brush } = this;
    if (!view) return;
    const { sizes } = brush;
    if (!view.lit) brush.sets(ctx, view.looks, (node) => this.placeOf(node));
    brush.plainEdges(ctx, Boolean(view.lit));
    brush.edges(
      ctx,
      view.lit?.edges ?? view.kept ?? [],
      "ink",
      this.scene.dense && !view.lit ? sizes.edge : sizes.kept_edge,
    );
    const bold = Math.max(sizes.lit_edge, 3 / this.network.getScale());
    brush.edges(ctx, view.edges ?? [], "accent", bold);
    brush.edges(ctx, view.wrong ?? [], "alarm", bold + 1);
  }

  /** @param {{ ctx: Context, id: number } & Point} where */
  renderer({ ctx, id, x, y }) {
    const node = this.scene.nodes[id];
    const drawNode = () => {
      const { view } = this;
      if (!view) return;
      const stress = {
        ring: this.rings.get(id),
        faded: view.lit && !view.lit.nodes.has(id),
        token: view.trail?.at(-1) === id,
      };
      ctx.save();
      ctx.translate(x, y);
      this.brush.node(ctx, node, view.looks[id], stress, this.network.getScale());
      ctx.restore();
    };
    return { drawNode, nodeDimensions: { width: node.span, height: this.brush.sizes.node } };
  }
}
