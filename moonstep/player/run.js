/** How every node looks at a step. Steps hold only what changed, so going back is a replay. */
export class Run {
  constructor(scene) {
    this.steps = scene.steps ?? [];
    this.count = scene.names.length;
    this.last = this.steps.length - 1;
    this.rewind();
  }

  rewind() {
    this.at = -1;
    this.looks = Array.from({ length: this.count }, () => ({ state: "open", badge: "", group: 0 }));
    this.kept = new Set();
  }

  seek(step) {
    const wanted = Math.min(Math.max(step, 0), this.last);
    if (wanted < this.at) this.rewind();
    while (this.at < wanted) {
      const { looks, kept } = this.steps[++this.at];
      for (const [node, state, badge, group] of looks) this.looks[node] = { state, badge, group };
      for (const edge of kept) this.kept.add(edge);
    }
    return this;
  }

  get step() {
    return this.steps[this.at];
  }
}

/** The looks, with what a remark supposes painted over them. */
export function painted(looks, { paint, rest }, states) {
  if (!paint) return looks;
  const masks = Object.entries(paint).map(([state, mask]) => [state, BigInt(mask)]);
  return looks.map((look, node) => {
    const state = masks.find(([, mask]) => (mask >> BigInt(node)) & 1n)?.[0] ?? rest;
    return !state || state === look.state ? look : { ...look, state, badge: states[state].letter, supposed: true };
  });
}
