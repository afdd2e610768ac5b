/** @import * as schema from "player/schema.js" */
/** @import { Point } from "player/render/picture.js" */
/** @import { Look } from "player/run.js" */

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {keyof schema.Colours} ColourName */

const SMALLEST_DETAIL = 0.25; // below this scale, outlines, words and arrowheads cannot be seen

/** Paints nodes and edges on vis-network's canvas, from the paths and sizes that came with the scene. */
export class Brush {
  /** @type {Map<string, Path2D>} */
  outlines = new Map();
  /** @type {Set<number>} the edges of a dragged node, which vis-network draws */
  loose = new Set();
  plain = { canvas: document.createElement("canvas"), key: "" };

  /**
   * @param {schema.Scene} scene
   * @param {schema.Palette} palette
   * @param {string} font
   */
  constructor(scene, palette, font) {
    this.scene = scene;
    this.sizes = scene.theme.sizes;
    this.colours = palette.colours;
    this.tints = palette.tints;
    this.font = font;
    this.curves = scene.edges.map((edge) => new Path2D(edge.curve));
    this.arrowheads = scene.edges.map((edge) => new Path2D(edge.arrowhead));
  }

  /** @type {(node: schema.Node, shape: string) => Path2D} */
  outline(node, shape) {
    const path = this.scene.outlines[node.span][shape];
    const outline = this.outlines.get(path) ?? new Path2D(path);
    this.outlines.set(path, outline);
    return outline;
  }

  /**
   * Sets, as tinted ground under their members and the edges that join them.
   * @type {(ctx: Context, looks: Look[], placeOf: (node: number) => Point) => void}
   */
  sets(ctx, looks, placeOf) {
    const { sizes, tints } = this;
    ctx.save();
    ctx.lineCap = "round";
    for (const { id, from, to, dashes } of this.scene.edges) {
      const { group } = looks[from];
      if (dashes || !group || group !== looks[to].group || this.loose.has(id)) continue;
      this.stroke(ctx, this.curves[id], tints[group % tints.length], sizes.set_edge);
    }
    for (const { id, span } of this.scene.nodes) {
      const { group } = looks[id];
      if (!group) continue;
      const [{ x, y }, side] = [placeOf(id), (span - sizes.node) / 2 + 0.1];
      this.stroke(
        ctx,
        new Path2D(`M${x - side} ${y}H${x + side}`),
        tints[group % tints.length],
        sizes.node + sizes.set_margin,
      );
    }
    ctx.restore();
  }

  /**
   * Every edge in the plain colour. This is most of a repaint's work, so it is kept until the camera moves.
   * @type {(ctx: Context, faded: boolean) => void}
   */
  plainEdges(ctx, faded) {
    const { canvas } = this.plain;
    const key = [ctx.getTransform(), ctx.canvas.width, ctx.canvas.height, this.loose.size].join();
    if (key !== this.plain.key) {
      Object.assign(canvas, { width: ctx.canvas.width, height: ctx.canvas.height });
      const layer = /** @type {Context} */ (canvas.getContext("2d"));
      layer.setTransform(ctx.getTransform());
      this.edges(layer, this.curves.keys(), "edge", this.sizes.edge);
      this.plain.key = key;
    }
    ctx.save();
    ctx.resetTransform();
    ctx.globalAlpha = faded || this.scene.dense ? this.sizes.faint : 1;
    if (canvas.width && canvas.height) ctx.drawImage(canvas, 0, 0);
    ctx.restore();
  }

  /** @type {(ctx: Context, ids: Iterable<number>, colour: ColourName, width: number) => void} */
  edges(ctx, ids, colour, width) {
    const detailed = ctx.getTransform().a > SMALLEST_DETAIL;
    ctx.fillStyle = ctx.strokeStyle = this.colours[colour];
    ctx.lineWidth = width;
    for (const id of ids) {
      if (this.loose.has(id)) continue;
      ctx.setLineDash(this.scene.edges[id].dashes ? this.sizes.dashes : []);
      ctx.stroke(this.curves[id]);
      if (detailed) ctx.fill(this.arrowheads[id]);
    }
    ctx.setLineDash([]);
  }

  /**
   * At the origin.
   * @param {Context} ctx
   * @param {schema.Node} node
   * @param {Look} look
   * @param {{ ring?: ColourName, faded?: boolean, token: boolean }} stress
   * @param {number} scale
   */
  node(ctx, node, look, { ring, faded, token }, scale) {
    const { colours, scene, sizes } = this;
    const { fill, shape } = scene.states[look.state];
    const outline = this.outline(node, shape);
    ctx.lineJoin = "round";
    if (ring) this.stroke(ctx, outline, colours[ring], Math.max(sizes.ring, 8 / scale));
    if (faded) {
      this.fill(ctx, outline, colours.paper);
      ctx.globalAlpha = sizes.faint;
    }
    this.fill(ctx, outline, fill ?? (scale > SMALLEST_DETAIL ? colours.panel : colours.rule));
    if (scale < SMALLEST_DETAIL) return;
    ctx.setLineDash(look.supposed ? sizes.dashes : []);
    this.stroke(ctx, outline, colours.ink, sizes.outline);
    ctx.setLineDash([]);
    const [ink, room] = [fill ? scene.theme.ink_on_fills : colours.ink, node.span - sizes.text_margin];
    this.text(ctx, node.label, look.badge ? sizes.name_y : sizes.lone_name_y, `600 ${sizes.name}px`, ink, room);
    if (look.badge) this.text(ctx, look.badge, sizes.badge_y, `${sizes.badge}px`, ink, room);
    if (node.tag) this.tag(ctx, node);
    if (token) this.token(ctx, node);
  }

  /** @type {(ctx: Context, node: schema.Node) => void} */
  tag(ctx, { tag, tag_span }) {
    const { sizes, colours } = this;
    const pill = new Path2D();
    pill.roundRect(-tag_span / 2, sizes.tag_y, tag_span, sizes.tag_height, sizes.tag_height / 2);
    this.fill(ctx, pill, colours.ink);
    this.text(ctx, tag, sizes.tag_text_y, `600 ${sizes.tag}px`, colours.paper, tag_span);
  }

  /** @type {(ctx: Context, node: schema.Node) => void} */
  token(ctx, { span }) {
    const { token, node, outline } = this.sizes;
    const disc = new Path2D();
    disc.arc(span / 2 - token / 3, (token - node) / 2, token, 0, 2 * Math.PI);
    this.fill(ctx, disc, this.colours.alarm);
    this.stroke(ctx, disc, this.colours.paper, outline);
  }

  /** @type {(ctx: Context, path: Path2D, colour: string) => void} */
  fill(ctx, path, colour) {
    ctx.fillStyle = colour;
    ctx.fill(path);
  }

  /** @type {(ctx: Context, path: Path2D, colour: string, width: number) => void} */
  stroke(ctx, path, colour, width) {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.stroke(path);
  }

  /** @type {(ctx: Context, text: string, y: number, size: string, colour: string, room: number) => void} */
  text(ctx, text, y, size, colour, room) {
    Object.assign(ctx, {
      font: `${size} ${this.font}`,
      fillStyle: colour,
      textAlign: "center",
      textBaseline: "alphabetic",
    });
    ctx.fillText(text, 0, y, room);
  }
}
