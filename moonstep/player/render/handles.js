/** @import { Picture } from "player/render/picture.js" */
import { fillWith, html } from "player/render/dom.js";

/** An unseen button over each node, for the keyboard and for screen readers. A pointer goes through to the canvas. */
export class Handles {
  element = html("div", { class: "handles" });

  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
  }

  load() {
    const { picture } = this;
    const handle = (/** @type {number} */ node) =>
      html("button", { type: "button", onclick: () => picture.player.mode.click(node) });
    fillWith(this.element, [...picture.scene.nodes.keys()].map(handle));
  }

  show() {
    const { scene, view, network, brush } = this.picture;
    const scale = network.getScale();
    for (const { id, label, span, tag, x, y } of scene.nodes) {
      const handle = /** @type {HTMLElement} */ (this.element.children[id]);
      const place = network.canvasToDOM({ x, y });
      const arrows = scene.edges
        .filter(({ from }) => from === id)
        .map(({ to, kind }) => `${scene.kinds[kind]} ${scene.names[to]}`);
      handle.ariaLabel = label;
      handle.ariaDescription = [tag, scene.states[view?.looks[id].state ?? "open"].name, ...arrows]
        .filter(Boolean)
        .join(", ");
      handle.style.cssText = `left:${place.x}px;top:${place.y}px;width:${span * scale}px;height:${brush.sizes.node * scale}px`;
    }
  }
}
