/** @import { View } from "player/modes/mode.js" */
/** @import { Player } from "player/player.js" */
import { fillWith, html, iconButton } from "player/render/dom.js";
import { legend, nodeTable } from "player/render/panels.js";
import style from "player/style.js";

const ZOOM = 1.3;

/** The player's part of the page: the picture with what lies over it, the side, the sentence and the controls. */
export class Regions {
  actions = html("div", { class: "actions" });
  tools = html("div", { class: "tools" });
  legend = html("div", { class: "legend" });
  outdated = html("div", { class: "outdated", role: "status" });
  viewport = html(
    "div",
    { class: "viewport" },
    html("div", { class: "top" }, this.actions, this.tools),
    this.outdated,
    this.legend,
  );
  side = html("div", { class: "side", role: "region", tabindex: 0 });
  sentence = html("div", { class: "sentence", role: "status", "aria-live": "polite" });
  bar = html("div", { class: "bar" });
  footer = html("div", { class: "footer" });
  grid = html("div", { class: "regions" }, this.viewport, this.side, this.sentence, this.footer);
  element = html("div", { class: "moonstep" }, html("style", {}, style), this.grid);
  shown = { table: false, side: true };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const { element } = this;
    element.addEventListener("fullscreenchange", () => this.present(Boolean(document.fullscreenElement)));
    // The inherited text colour has a transition, so its end tells us that the theme has changed.
    element.addEventListener("transitionend", ({ target }) => {
      if (target !== element) return;
      player.remember();
      player.dress();
      player.render();
    });
    // After a click, Space should play, and not press that button again.
    element.addEventListener(
      "click",
      ({ target, detail }) => detail && target instanceof Element && target.closest("button")?.blur(),
    );
  }

  /** Returns the palette that suits the page round the player. */
  dress() {
    const { scene, picture, board } = this.player;
    const { words, theme } = scene;
    const [red, green, blue] = (getComputedStyle(this.element).color.match(/[\d.]+/g) ?? []).map(Number);
    const palette = red + green + blue > 384 ? theme.dark : theme.light;
    for (const [name, colour] of Object.entries({ ...palette.colours, "ink-on-fills": theme.ink_on_fills })) {
      this.grid.style.setProperty(`--${name}`, colour);
    }
    this.element.lang = scene.lang;
    this.side.ariaLabel = words.side;
    const { element: surface } = scene.board ? board : picture;
    if (!surface.parentNode) this.viewport.prepend(surface);
    fillWith(this.legend, !scene.board && legend(scene));
    fillWith(this.tools, [
      !scene.board && [
        iconButton("zoom_out", words.zoom_out, () => picture.zoom(1 / ZOOM)),
        iconButton("zoom_in", words.zoom_in, () => picture.zoom(ZOOM)),
        iconButton("fit", words.fit, () => picture.fit()),
        this.switchFor("table"),
        this.switchFor("side"),
      ],
      iconButton("present", words.present, () => this.present()),
    ]);
    return palette;
  }

  /** @param {"table" | "side"} name */
  switchFor(name) {
    const control = iconButton(name, this.player.scene.words[name], () => {
      control.ariaPressed = String((this.shown[name] = !this.shown[name]));
      this.player.render();
    });
    control.ariaPressed = String(this.shown[name]);
    return control;
  }

  /** @param {View} view */
  show(view) {
    const { player, shown } = this;
    const { scene, transport } = player;
    fillWith(this.actions, view.actions);
    fillWith(this.side, [
      shown.table && nodeTable(scene, view.looks, (node) => player.mode.click(node)),
      shown.side && view.side,
    ]);
    setText(this.outdated, player.cue.outdated ? scene.words.outdated : "");
    setText(this.sentence, view.say);
    if (view.bar) fillWith(this.bar, view.bar);
    else transport.show();
    const controls = view.bar ? this.bar : transport.element;
    if (!controls.parentNode) fillWith(this.footer, controls);
  }

  /**
   * Do something that makes controls anew, and give the focus back to the one that had it.
   * @param {() => void} redraw
   */
  keepingFocus(redraw) {
    const focused = this.element.querySelector(":focus");
    const byKeyboard = focused?.matches(":focus-visible");
    redraw();
    if (!(focused instanceof HTMLElement || focused instanceof SVGElement)) return;
    if (focused.isConnected) return focused.focus({ preventScroll: true }); // being moved takes the focus away
    const same = `[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`;
    const next = /** @type {HTMLElement | null} */ (
      this.element.querySelector(same) ?? this.footer.querySelector("button:enabled")
    );
    if (byKeyboard) next?.focus();
  }

  present(on = !this.grid.classList.contains("present")) {
    this.grid.classList.toggle("present", on);
    // Where full screen is refused, as on an iPhone, the class alone fills the window.
    if (on && !document.fullscreenElement) this.element.requestFullscreen?.().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
  }
}

/**
 * A screen reader repeats a status whenever it is written.
 * @type {(element: Element, text: string) => void}
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
