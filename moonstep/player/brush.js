/** Paints nodes and edges on vis-network's canvas, from the paths that came with the scene. */
export class Brush {
  constructor(scene, theme, font) {
    Object.assign(this, { scene, font, colours: scene.themes[theme], tints: scene.groups[theme] });
    this.curves = scene.edges.map((edge) => new Path2D(edge.curve));
    this.arrowheads = scene.edges.map((edge) => new Path2D(edge.arrowhead));
    this.outlines = new Map();
    this.plain = { canvas: document.createElement("canvas"), key: "" };
  }

  outline(node, shape) {
    const path = this.scene.outlines[node.span][shape];
    if (!this.outlines.has(path)) this.outlines.set(path, new Path2D(path));
    return this.outlines.get(path);
  }

  /** Sets, as tinted ground under their members and the edges that join them. */
  groups(ctx, looks, placeOf, loose) {
    const tint = (group) => (ctx.fillStyle = ctx.strokeStyle = this.tints[group % this.tints.length]);
    ctx.save();
    ctx.lineCap = "round";
    ctx.lineWidth = 44;
    for (const { id, from, to, dashes } of this.scene.edges) {
      if (dashes || !looks[from].group || looks[from].group !== looks[to].group || loose.has(id)) continue;
      tint(looks[from].group);
      ctx.stroke(this.curves[id]);
    }
    ctx.lineWidth = this.scene.sizes.height + 28;
    for (const node of this.scene.nodes.filter(({ id }) => looks[id].group)) {
      const [{ x, y }, side] = [placeOf(node.id), (node.span - this.scene.sizes.height) / 2 + 0.1];
      tint(looks[node.id].group);
      ctx.beginPath();
      ctx.moveTo(x - side, y);
      ctx.lineTo(x + side, y);
      ctx.stroke();
    }
    ctx.restore();
  }

  /** Every edge in the plain colour. This is most of a frame's work, so it is kept until the view moves. */
  plainEdges(ctx, loose, faded) {
    const { canvas } = this.plain;
    const key = [ctx.getTransform(), ctx.canvas.width, ctx.canvas.height, loose.size].join();
    if (key !== this.plain.key) {
      Object.assign(canvas, { width: ctx.canvas.width, height: ctx.canvas.height });
      const layer = canvas.getContext("2d");
      layer.setTransform(ctx.getTransform());
      this.edges(layer, this.curves.keys(), "edge", 2, loose);
      this.plain.key = key;
    }
    ctx.save();
    ctx.resetTransform();
    ctx.globalAlpha = faded || this.scene.dense ? 0.18 : 1;
    if (canvas.width && canvas.height) ctx.drawImage(canvas, 0, 0);
    ctx.restore();
  }

  edges(ctx, ids, colour, width, loose) {
    const large = ctx.getTransform().a > 0.25;
    ctx.fillStyle = ctx.strokeStyle = this.colours[colour];
    ctx.lineWidth = width;
    for (const id of ids) {
      if (loose.has(id)) continue;
      ctx.setLineDash(this.scene.edges[id].dashes ? [6, 5] : []);
      ctx.stroke(this.curves[id]);
      if (large) ctx.fill(this.arrowheads[id]);
    }
    ctx.setLineDash([]);
  }

  node(ctx, node, look, { ring, faded, token }, scale) {
    const { colours, scene } = this;
    const { fill, shape } = scene.states[look.state];
    const outline = this.outline(node, shape);
    ctx.lineJoin = "round";
    if (ring) this.stroke(ctx, outline, colours[ring], Math.max(14, 8 / scale));
    if (faded) {
      ctx.fillStyle = colours.paper;
      ctx.fill(outline);
      ctx.globalAlpha = 0.22;
    }
    ctx.fillStyle = fill ?? (scale > 0.25 ? colours.panel : colours.rule);
    ctx.fill(outline);
    if (scale < 0.25) return; // too small for outlines and words to be seen
    ctx.setLineDash(look.supposed ? [6, 4] : []);
    this.stroke(ctx, outline, colours.ink, 2);
    ctx.setLineDash([]);
    const ink = fill ? "#000" : colours.ink;
    this.text(ctx, node.label, look.badge ? 1 : 8, `600 ${scene.sizes.name}px`, ink, node.span - 12);
    if (look.badge) this.text(ctx, look.badge, 19, `${scene.sizes.badge}px`, ink, node.span - 14);
    if (node.marks.length) this.tag(ctx, node.marks.map((mark) => scene.marks[mark]).join(" · "));
    if (token) this.token(ctx, node);
  }

  stroke(ctx, path, colour, width) {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.stroke(path);
  }

  text(ctx, text, y, size, colour, room) {
    Object.assign(ctx, { font: `${size} ${this.font}`, fillStyle: colour, textAlign: "center", textBaseline: "alphabetic" });
    ctx.fillText(text, 0, y, room);
  }

  tag(ctx, text) {
    const [size, top] = [`600 ${this.scene.sizes.tag}px`, this.scene.sizes.height / 2 - 5];
    ctx.font = `${size} ${this.font}`;
    const width = ctx.measureText(text).width + 12;
    ctx.fillStyle = this.colours.ink;
    ctx.beginPath();
    ctx.roundRect(-width / 2, top, width, 18, 9);
    ctx.fill();
    this.text(ctx, text, top + 13, size, this.colours.paper, width);
  }

  token(ctx, node) {
    const disc = new Path2D();
    disc.arc(node.span / 2 - 4, 6 - this.scene.sizes.height / 2, 13, 0, 2 * Math.PI);
    ctx.fillStyle = this.colours.alarm;
    ctx.fill(disc);
    this.stroke(ctx, disc, this.colours.paper, 3);
  }
}
