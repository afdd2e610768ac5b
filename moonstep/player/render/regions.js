/** @import { View } from "player/modes/mode.js" */
/** @import { Player } from "player/player.js" */
import { data } from "player/render/data.js";
import { fillWith, html, iconButton } from "player/render/dom.js";
import { Listing } from "player/render/listing.js";
import { legend, nodeTable } from "player/render/panels.js";
import style from "player/style.js";

const ZOOM = 1.3;
const FIGURE_MARGIN = 20;
const TALLEST_FIGURE = 340;

/** The player's part of the page: the picture between its controls and its legend, the data, the side and the sentence. */
export class Regions {
  actions = html("div", { class: "actions" });
  tip = html("div", { class: "tip" });
  tools = html("div", { class: "tools" });
  notice = html("div", { class: "notice", role: "status" });
  surface = html("div", { class: "surface" });
  legend = html("div", { class: "legend" });
  top = html("div", { class: "top" }, this.actions, this.tip, this.notice, this.tools);
  viewport = html("div", { class: "viewport" }, this.top, this.surface, this.legend);
  data = html("div", { class: "data", role: "group", tabindex: 0 });
  listing = new Listing();
  panels = html("div", { class: "panels", tabindex: 0 });
  side = html("div", { class: "side", role: "region" }, this.panels, this.listing.element);
  sentence = html("div", { class: "sentence", role: "status", "aria-live": "polite" });
  moral = html("div", { class: "moral" });
  bar = html("div", { class: "bar" });
  footer = html("div", { class: "footer" });
  grid = html("div", { class: "regions" }, this.viewport, this.sentence, this.footer, this.data, this.side, this.moral);
  element = html("div", { class: "moonstep" }, html("style", {}, style), this.grid);
  /** @type {import("player/schema.js").Palette} */ palette;
  shown = { table: false, side: true, code: false };

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const { element } = this;
    element.classList.toggle("figure", player.isFigure);
    element.addEventListener("fullscreenchange", () => this.present(Boolean(document.fullscreenElement)));
    // The inherited text colour has a transition, so its end tells us that the theme has changed.
    element.addEventListener("transitionend", ({ target }) => {
      if (target !== element || !player.scene) return;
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

  get isPresenting() {
    return this.element.classList.contains("present");
  }

  /** Returns the palette that suits the page round the player. */
  dress() {
    const { scene, picture, board } = this.player;
    const { words, theme } = scene;
    const [red, green, blue] = (getComputedStyle(this.element).color.match(/[\d.]+/g) ?? []).map(Number);
    const palette = (this.palette = red + green + blue > 384 ? theme.dark : theme.light);
    for (const [name, colour] of Object.entries({ ...palette.colours, "ink-on-fills": theme.ink_on_fills })) {
      this.grid.style.setProperty(`--${name}`, colour);
    }
    this.element.lang = scene.lang;
    [this.side.ariaLabel, this.data.ariaLabel] = [words.side, words.data];
    const { element } = scene.board ? board : picture;
    if (!element.parentNode) fillWith(this.surface, [element, !scene.board && picture.handles?.element]);
    if (this.player.isFigure) this.fitFigure();
    this.grid.classList.toggle("with-forest", scene.forest !== null);
    this.listing.load(scene);
    fillWith(this.legend, !scene.board && legend(scene));
    this.fillTools();
    return palette;
  }

  /** The picture is as tall as its graph needs at this width, and keeps room for a supposition if there can be one. */
  fitFigure() {
    const { nodes, board, box, roles } = this.player.scene;
    const [, , width, height] = box;
    const scale = Math.min(1, (this.element.clientWidth - 2 * FIGURE_MARGIN) / width);
    const tall = board ? TALLEST_FIGURE : Math.min(height * scale + FIGURE_MARGIN, TALLEST_FIGURE);
    this.grid.style.setProperty("--picture-height", `${Math.round(tall)}px`);
    this.viewport.hidden = !nodes.length && !board;
    this.viewport.classList.toggle("supposes", roles.length > 0);
  }

  fillTools() {
    const { player } = this;
    const { scene, picture, cue } = player;
    const { words } = scene;
    const forPresenting = [
      !scene.board && this.switchFor("code", words.with_code),
      cue.can_edit && iconButton("following", words.next_example, () => player.send({ type: "next_example" })),
    ];
    const otherwise = !scene.board && [
      iconButton("zoom_out", words.zoom_out, () => picture.zoom(1 / ZOOM)),
      iconButton("zoom_in", words.zoom_in, () => picture.zoom(ZOOM)),
      iconButton("fit", words.fit, () => picture.fit()),
      this.switchFor("table", words.table),
      this.switchFor("side", words.side),
    ];
    fillWith(this.tools, [
      this.isPresenting ? forPresenting : otherwise,
      iconButton("present", words.present, () => this.present()),
    ]);
  }

  /** @type {(name: "table" | "side" | "code", label: string) => HTMLElement} */
  switchFor(name, label) {
    return Object.assign(
      iconButton(name, label, () => this.flip(name)),
      { ariaPressed: String(this.shown[name]) },
    );
  }

  /** @param {"table" | "side" | "code"} name */
  flip(name) {
    this.shown[name] = !this.shown[name];
    this.keepingFocus(() => this.fillTools());
    this.player.render();
  }

  toggleCode() {
    this.flip(this.isPresenting ? "code" : "side");
  }

  /** @param {View} view */
  show(view) {
    const { player, shown } = this;
    const { scene, transport, cue, place, run } = player;
    const hasDetail = this.isPresenting ? shown.code : shown.side;
    fillWith(this.actions, view.actions);
    setText(this.tip, view.tip ?? "");
    setText(this.notice, cue.outdated ? scene.words.outdated : (view.supposing ?? ""));
    this.viewport.classList.toggle("outdated", Boolean(cue.outdated));
    const table = shown.table && !this.isPresenting && nodeTable(scene, view.looks, (node) => player.mode.click(node));
    fillWith(this.panels, [table, hasDetail && view.side]);
    this.listing.element.hidden = !(hasDetail && view.step && scene.listings.length);
    this.listing.show(view.step?.kind ?? null);
    this.side.hidden = this.listing.element.hidden && !this.panels.firstChild;
    // The data keeps its room while another mode is open over the run, so that no node moves.
    this.data.hidden = !(
      hasDetail &&
      scene.panels.length + scene.arrays.length &&
      (player.isFigure || [place.cued, place.home].includes("watch"))
    );
    fillWith(this.data, !this.data.hidden && view.step && data(player, view.step));
    this.moral.hidden = !(this.isPresenting && cue.lesson?.opens_at_end && !hasDetail);
    setText(this.moral, view.step && run.ended ? (cue.lesson?.text ?? "") : "");
    if (this.sentence.textContent !== view.say + (view.ask ?? ""))
      fillWith(this.sentence, [view.say, view.ask && html("b", {}, view.ask)]);
    if (view.bar) fillWith(this.bar, view.bar);
    else transport.show();
    const controls = view.bar ? this.bar : transport.element;
    if (!controls.parentNode) fillWith(this.footer, controls);
    requestAnimationFrame(() => this.showChangedCell());
  }

  showChangedCell() {
    const [cell, arrays] = [this.data.querySelector(".changed"), this.data.querySelector(".arrays")];
    if (cell instanceof HTMLElement && arrays) arrays.scrollLeft = cell.offsetLeft - arrays.clientWidth / 2;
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

  present(on = !this.isPresenting) {
    const { element } = this;
    if (on === this.isPresenting) return;
    element.classList.toggle("present", on);
    // Where there is no full screen, as on an iPhone, the top layer puts the player over the page.
    const cover = () => Object.assign(element, { popover: "manual" }).showPopover?.();
    if (on) (element.requestFullscreen?.() ?? Promise.reject()).catch(() => this.isPresenting && cover());
    else element.popover = null;
    if (!on && document.fullscreenElement) document.exitFullscreen();
    this.keepingFocus(() => this.fillTools());
    this.player.render();
  }
}

/**
 * A screen reader repeats a status whenever it is written.
 * @type {(element: Element, text: string) => void}
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
