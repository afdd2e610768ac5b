/** @import * as schema from "player/schema.js" */
/** @import { Point } from "player/render/picture.js" */
/** @import { Look } from "player/run.js" */

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {keyof schema.Colours} ColourName */

const SMALLEST_DETAIL = 0.25; // below this scale, outlines, words and arrowheads cannot be seen

/** Paints nodes and edges on vis-network's canvas, from the paths and sizes that came with the scene. */
export class Brush {
  /** @type {Map<string, Path2D>} */
  paths = new Map();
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
    this.underTags = scene.edges.filter(({ to, arrowhead }) => {
      const [{ tag, x, y, tag_span }, [tipX, tipY]] = [scene.nodes[to], arrowhead.slice(1).split(" ", 2).map(Number)];
      return tag && !scene.dense && tipY > y + this.sizes.tag_y && Math.abs(tipX - x) < tag_span / 2;
    });
    this.arrowheads = scene.edges.map((edge) => new Path2D(edge.arrowhead));
  }

  /** @param {string} drawing in SVG's notation */
  path(drawing) {
    const path = this.paths.get(drawing) ?? new Path2D(drawing);
    this.paths.set(drawing, path);
    return path;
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

  /** @type {(ctx: Context, ids: Iterable<number>, colour: ColourName, width: number, turned?: boolean) => void} */
  edges(ctx, ids, colour, width, turned = false) {
    const detailed = ctx.getTransform().a > SMALLEST_DETAIL;
    ctx.fillStyle = ctx.strokeStyle = this.colours[colour];
    ctx.lineWidth = width;
    for (const id of ids) {
      if (this.loose.has(id)) continue;
      const edge = this.scene.edges[id];
      ctx.setLineDash(edge.dashes ? this.sizes.dashes : []);
      ctx.stroke(this.curves[id]);
      if (detailed) ctx.fill(turned ? new Path2D(edge.turned) : this.arrowheads[id]);
    }
    ctx.setLineDash([]);
  }

  /**
   * Those that come from below are drawn again, over the tag.
   * @type {(ctx: Context, lit: number[]) => void}
   */
  arrowheadsUnderTags(ctx, lit) {
    for (const { id } of this.underTags.filter(({ id }) => !this.loose.has(id))) {
      this.stroke(ctx, this.arrowheads[id], this.colours.paper, this.sizes.outline);
      this.fill(ctx, this.arrowheads[id], this.colours[lit.includes(id) ? "accent" : "edge"]);
    }
  }

  /** @type {(ctx: Context, ids: Iterable<number>) => void} */
  crosses(ctx, ids) {
    const { cross: arm, kept_edge, supposed } = this.sizes;
    if (ctx.getTransform().a < SMALLEST_DETAIL) return;
    const all = new Path2D();
    for (const id of ids) {
      const [x, y] = this.scene.edges[id].middle;
      for (const slant of this.loose.has(id) ? [] : [arm, -arm]) {
        all.moveTo(x - arm, y - slant);
        all.lineTo(x + arm, y + slant);
      }
    }
    ctx.globalAlpha = this.scene.dense ? supposed : 1;
    this.stroke(ctx, all, this.colours.alarm, kept_edge);
    ctx.globalAlpha = 1;
  }

  /**
   * At the origin.
   * @param {Context} ctx
   * @param {schema.Node} node
   * @param {Look} look
   * @param {{ ring?: ColourName, faded?: boolean }} stress
   * @param {number} scale
   */
  node(ctx, node, look, { ring, faded }, scale) {
    const { colours, scene, sizes } = this;
    const { fill, shape, emblem } = scene.states[look.state];
    const outline = this.path(scene.outlines[node.span][shape]);
    ctx.lineJoin = "round";
    if (ring) this.stroke(ctx, outline, colours[ring], Math.max(sizes.ring, 8 / scale));
    // A node that is faded or only supposed has a wash of its colour, and the ink of the page.
    const wash = faded ? sizes.faint : look.supposed ? sizes.supposed : 1;
    if (wash < 1) this.fill(ctx, outline, colours.paper);
    ctx.globalAlpha = wash;
    this.fill(ctx, outline, fill ?? (scale > SMALLEST_DETAIL ? colours.panel : colours.rule));
    ctx.globalAlpha = 1;
    if (scale < SMALLEST_DETAIL) return;
    ctx.setLineDash(look.supposed ? sizes.dashes : []);
    this.stroke(ctx, outline, faded ? colours.rule : colours.ink, sizes.outline);
    ctx.setLineDash([]);
    const ink = faded ? colours.quiet : fill && wash === 1 ? scene.theme.ink_on_fills : colours.ink;
    this.words(ctx, node, look.badge, emblem, ink, sizes.legible / scale);
    if (node.tag) this.tag(ctx, node, Math.min(Math.max(sizes.legible / scale / sizes.tag, 1), 2.4));
  }

  /**
   * Where the picture is small, the name grows to stay legible, and takes the room of what is round it.
   * @type {(ctx: Context, node: schema.Node, badge: string, emblem: string, ink: string, legible: number) => void}
   */
  words(ctx, { label, span }, badge, emblem, ink, legible) {
    const { sizes } = this;
    const room = span - sizes.text_margin;
    if (legible > sizes.name) {
      const size = Math.min(legible, sizes.node * 0.7);
      return this.text(ctx, label, size * 0.36, `600 ${size}px`, ink, span - 2);
    }
    const badgeSize = Math.max(sizes.badge, legible);
    this.text(ctx, label, badge || emblem ? sizes.name_y : sizes.lone_name_y, `600 ${sizes.name}px`, ink, room);
    if (badge) this.text(ctx, badge, sizes.badge_y + (badgeSize - sizes.badge) / 3, `${badgeSize}px`, ink, room);
    if (emblem) this.fill(ctx, this.path(emblem), ink);
  }

  /** @type {(ctx: Context, node: schema.Node, enlarged: number) => void} */
  tag(ctx, { tag, tag_span }, enlarged) {
    const { sizes, colours } = this;
    const pill = new Path2D();
    pill.roundRect(-tag_span / 2, 0, tag_span, sizes.tag_height, sizes.tag_height / 2);
    ctx.translate(0, sizes.tag_y);
    ctx.scale(enlarged, enlarged);
    this.fill(ctx, pill, colours.ink);
    this.text(ctx, tag, sizes.tag_text_y - sizes.tag_y, `600 ${sizes.tag}px`, colours.paper, tag_span);
  }

  /** @type {(ctx: Context, at: Point, radius: number, colour: ColourName) => void} */
  disc(ctx, { x, y }, radius, colour) {
    const disc = new Path2D();
    disc.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(ctx, disc, this.colours[colour]);
    this.stroke(ctx, disc, this.colours.paper, this.sizes.outline);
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
