/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
/** @import { Player } from "player/player.js" */
/** @import { Context } from "player/render/brush.js" */
import { Brush } from "player/render/brush.js";
import { html } from "player/render/dom.js";
import { Handles } from "player/render/handles.js";
import { DataSet, Network } from "player/vis.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ position: Point, scale: number, fitted: boolean, size: string }} Camera */

const LARGEST_ZOOM = 1.7;
const MARGIN = 8;
const NARROW = 520; // pixels, as on a phone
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
  /** @type {number[]} the nodes that the camera is fitted to, if not all */ following = [];
  /** Whether a node has been dropped in a place that the server has yet to agree to. */
  isAltered = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.handles = player.isFigure ? new Handles(this) : null;
    const { network, element } = this;
    element.firstElementChild?.removeAttribute("tabindex");
    network.on("beforeDrawing", (ctx) => this.underNodes(ctx));
    network.on("afterDrawing", (ctx) => this.overNodes(ctx));
    network.on("click", ({ pointer }) => player.mode.click(this.nodeAt(pointer.canvas), pointer.canvas));
    network.on("zoom", () => (this.fitted = false));
    network.on("dragStart", ({ nodes }) => this.pickUp(nodes[0]));
    network.on("dragEnd", () => this.putDown());
    element.addEventListener("pointerdown", (event) => this.letFingerScroll(event) || this.pull(event), true);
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
    Object.assign(this, { view: null, following: [], isAltered: false, fitted: false });
    this.element.ariaLabel = scene.words.picture;
    network.setOptions(scene.options);
    network.setOptions({
      nodes: /** @type {object} */ ({ ctxRenderer: this.renderer.bind(this) }),
      edges: { color: palette.colours.edge },
    });
    if (this.player.isFigure)
      network.setOptions({ interaction: { zoomView: false, dragView: false, dragNodes: false } });
    this.handles?.load();
    network.setData({ nodes: scene.nodes.map(({ id, x, y, shape }) => ({ id, x, y, shape })), edges: looseEdges });
    this.resize();
    if (!camera || this.player.isFigure) return this.fit();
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
    this.element.classList.toggle("scrolls", this.fitted && !this.player.mode.draws);
    this.follow(view.lit?.nodes);
    this.network.redraw();
  }

  /**
   * On a phone, a proof zooms to its nodes.
   * @param {Set<number>} [nodes]
   */
  follow(nodes) {
    const following = nodes && this.element.clientWidth < NARROW ? [...nodes] : [];
    if (String(following) === String(this.following)) return;
    this.following = following;
    if (this.fitted) this.fit();
  }

  /** @returns {number[]} left, top, width and height of what is to be in sight */
  get box() {
    const nodes = this.following.map((node) => this.scene.nodes[node]);
    if (!nodes.length) return this.scene.box;
    const reach = this.brush.sizes.node;
    const [xs, ys] = [
      nodes.flatMap(({ x, span }) => [x - span, x + span]),
      nodes.flatMap(({ y }) => [y - reach, y + reach]),
    ];
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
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
    const [left, top, width, height] = this.box;
    const roomAcross = this.element.clientWidth - 2 * MARGIN;
    const roomDown = this.element.clientHeight - 2 * MARGIN;
    const largest = LARGEST_ZOOM * Math.max(1, roomDown / 440);
    const scale = Math.max(0.01, Math.min(roomAcross / width, roomDown / height, largest));
    const position = { x: left + width / 2, y: top + height / 2 };
    this.network.moveTo({ position, scale });
    this.fitted = true;
    this.element.classList.toggle("scrolls", !this.player.mode.draws);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.network.moveTo({ scale: this.network.getScale() * factor });
    this.element.classList.remove("scrolls");
    this.fitted = false;
  }

  /** @param {number | undefined} node none, when the user pans */
  pickUp(node) {
    const { loose } = this.brush;
    this.held = node;
    if (node === undefined) this.fitted &&= this.player.isFigure;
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
   * Unless the user draws or has zoomed in, a finger scrolls the page, and only a tap is ours. Returns whether so.
   * @param {PointerEvent} down
   */
  letFingerScroll(down) {
    if (down.pointerType !== "touch" || this.player.mode.draws) return false;
    const point = this.pointOf(down);
    if (!this.fitted && this.nodeAt(point) === null) return false;
    down.stopPropagation();
    const listening = new AbortController();
    const ended = (/** @type {PointerEvent} */ event) => {
      listening.abort();
      const isTap =
        event.type === "pointerup" && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 10;
      if (isTap) this.player.mode.click(this.nodeAt(point), point);
    };
    addEventListener("pointerup", ended, { signal: listening.signal });
    addEventListener("pointercancel", ended, { signal: listening.signal });
    return true;
  }

  /** @param {PointerEvent} event */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return this.network.DOMtoCanvas({ x: clientX - left, y: clientY - top });
  }

  /**
   * In a mode that draws, a drag from a node pulls a line instead of the node.
   * @param {PointerEvent} down
   */
  pull(down) {
    const { player, network } = this;
    const held = this.nodeAt(this.pointOf(down));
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
      const point = this.pointOf(event);
      if (this.band || this.nodeAt(point) !== from())
        this.band = new Path2D(`M${start.x} ${start.y}L${point.x} ${point.y}`);
      network.redraw();
    });
    on("pointercancel", end);
    on("pointerup", (event) => {
      const [pulled, point] = [this.band, this.pointOf(event)];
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
    if (view.turned) return this.turnedEdges(ctx, new Set(view.edges));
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
    brush.crosses(ctx, view.crossed ?? []);
  }

  /** @type {(ctx: Context, turned: Set<number>) => void} */
  turnedEdges(ctx, turned) {
    const { brush } = this;
    const others = this.scene.edges.map(({ id }) => id).filter((id) => !turned.has(id));
    brush.edges(ctx, others, "rule", brush.sizes.edge);
    brush.edges(ctx, turned, "accent", this.scene.dense ? 1 : brush.sizes.kept_edge, true);
  }

  /** @param {Context} ctx */
  overNodes(ctx) {
    const { view, brush, band } = this;
    if (!view) return;
    const { motion } = this.player;
    this.handles?.show();
    if (!view.turned && !view.lit) brush.arrowheadsUnderTags(ctx, view.edges ?? []);
    if (band) brush.stroke(ctx, band, brush.colours.accent, brush.sizes.kept_edge);
    for (const pulse of motion.pulses())
      brush.disc(ctx, pulse, Math.max(brush.sizes.cross, 4 / this.network.getScale()), "accent");
    const token = view.trail?.at(-1);
    if (token !== undefined)
      brush.disc(ctx, motion.token((node) => this.perchOn(node)) ?? this.perchOn(token), brush.sizes.token, "alarm");
  }

  /**
   * Where the token sits.
   * @param {number} node
   */
  perchOn(node) {
    const [{ x, y }, { token, node: height }] = [this.placeOf(node), this.brush.sizes];
    return { x: x + this.scene.nodes[node].span / 2 - token / 3, y: y + (token - height) / 2 };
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
      };
      ctx.save();
      ctx.translate(x, y);
      this.brush.node(ctx, node, (this.player.motion.looksBefore ?? view.looks)[id], stress, this.network.getScale());
      ctx.restore();
    };
    return { drawNode, nodeDimensions: { width: node.span, height: this.brush.sizes.node } };
  }
}
