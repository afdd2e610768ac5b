import { Board } from "./board.js";
import { Build } from "./build.js";
import { Colour } from "./colour.js";
import { button, fillWith, html, iconButton } from "./dom.js";
import { Draw } from "./draw.js";
import { Duel } from "./duel.js";
import { legend, nodeTable } from "./panels.js";
import { Picture } from "./picture.js";
import { Predict } from "./predict.js";
import { Run } from "./run.js";
import { Transport } from "./transport.js";
import { Walk } from "./walk.js";
import { Watch } from "./watch.js";
import { Why } from "./why.js";

const MODES = { watch: Watch, predict: Predict, draw: Draw, colour: Colour, build: Build, walk: Walk, duel: Duel };
const TAKES_KEYS = "input:not([type=range], [type=checkbox]), textarea, select, [contenteditable], [role=combobox], [role=listbox], [role=dialog], [role=grid], [role=radiogroup]";

/** The frame round every mode: the picture, the side, the sentence, the controls and the keys. */
export class Player {
  /** `send(type, detail)` reaches the server, where there is one. */
  constructor(parent, send = null) {
    this.send = send;
    this.transport = new Transport(this);
    for (const part of ["actions", "tools", "legend", "side", "bar", "sentence"]) this[part] = html("div", { class: part });
    Object.assign(this.sentence, { role: "status", ariaLive: "polite" });
    Object.assign(this.side, { role: "region", tabIndex: 0 });
    this.stage = html("div", { class: "stage" }, html("div", { class: "top" }, this.actions, this.tools), this.legend);
    this.footer = html("div", { class: "footer" });
    this.frame = html("div", { class: "frame" }, this.stage, this.side, this.sentence, this.footer);
    this.element = html("div", { class: "moonstep" }, html("style", {}, STYLE), this.frame);
    this.element.player = this;
    parent.append(this.element);
    document.addEventListener("keydown", (event) => this.press(event));
    this.element.addEventListener("fullscreenchange", () => this.present(Boolean(document.fullscreenElement)));
    // The inherited text colour has a transition, so its end tells us that the theme has changed.
    this.element.addEventListener("transitionend", ({ target }) => target === this.element && this.load(this.scene, this.cue));
    // After a click, Space should play, and not press that button again.
    this.element.addEventListener("click", ({ target, detail }) => detail && target.closest("button")?.blur());
  }

  /**
   * A cue says how to open the scene: `mode`, `step`, `why` (a node), `news` (a remark), `lesson`.
   * While its `serial` stays the same the user keeps their place, and while its `sheet` does, their zoom.
   */
  load(scene, cue) {
    const { cue: before, home, scene: last } = this;
    const fresh = !before || cue.serial !== before.serial;
    const step = fresh ? (cue.step ?? 0) : this.run.at;
    Object.assign(this, { scene, cue, lesson: cue.lesson, can: cue.can ?? {}, ending: new Run(scene).seek(Infinity) });
    this.run = new Run(scene).seek(step < 0 ? Infinity : step);
    this.news = fresh || this.news ? cue.news : null;
    if (fresh) this.shown.lesson = false;
    if (fresh || cue.mode !== before.mode) {
      this.mode = this.home = new MODES[cue.mode ?? "watch"](this, scene.start);
      if (home instanceof Draw) this.mode.carryOn?.(home, cue.sheet === before.sheet && last);
      if (fresh && cue.why) this.mode = new Why(this, scene.names.indexOf(cue.why));
    }
    this.dress(!before || cue.sheet !== before.sheet);
    this.render();
  }

  dress(refit) {
    const { scene } = this;
    const { words } = scene;
    const [red, green, blue] = getComputedStyle(this.element).color.match(/[\d.]+/g).map(Number);
    const theme = red + green + blue > 384 ? "dark" : "light";
    for (const [name, colour] of Object.entries(scene.themes[theme])) this.frame.style.setProperty(`--${name}`, colour);
    this.element.lang = scene.lang;
    this.side.ariaLabel = words.side;
    this.picture ??= scene.board ? new Board(this) : new Picture(this);
    if (!this.picture.element.parentNode) this.stage.prepend(this.picture.element);
    this.picture.load(scene, theme, refit);
    if (scene.board) return fillWith(this.tools, [iconButton("present", words.present, () => this.present())]);
    this.transport.load(scene);
    fillWith(this.legend, legend(scene));
    const switchFor = (name) => {
      const control = iconButton(name, words[name], () => {
        this.shown[name] = !this.shown[name];
        control.ariaPressed = this.shown[name];
        this.render();
      });
      return Object.assign(control, { ariaPressed: this.shown[name] });
    };
    fillWith(this.tools, [
      iconButton("zoom_out", words.zoom_out, () => this.picture.zoom(1 / 1.3)),
      iconButton("zoom_in", words.zoom_in, () => this.picture.zoom(1.3)),
      iconButton("fit", words.fit, () => this.picture.fit()),
      switchFor("table"),
      switchFor("side"),
      iconButton("present", words.present, () => this.present()),
    ]);
  }

  shown = { table: false, side: true, lesson: false };

  render() {
    const focused = this.element.getRootNode().activeElement;
    const [key, hadFocus] = [focused?.dataset?.key, this.element.contains(focused)];
    const view = this.mode.view();
    const table = this.shown.table && nodeTable(this.scene, view.looks, (node) => this.mode.click(node));
    fillWith(this.actions, [view.actions]);
    fillWith(this.side, [table, this.shown.side && view.side]);
    if (this.sentence.textContent !== view.say) this.sentence.textContent = view.say;
    if (view.bar) fillWith(this.bar, view.bar);
    else this.transport.show(this.run);
    const controls = view.bar ? this.bar : this.transport.element;
    if (!controls.parentNode) fillWith(this.footer, [controls]);
    this.picture.show(view);
    if (hadFocus && !focused.isConnected) {
      const same = [...this.element.querySelectorAll("[data-key]")].find((control) => control.dataset.key === key);
      if (this.byKeyboard) (same ?? this.footer.querySelector("button:enabled"))?.focus();
    } else if (hadFocus) focused.focus({ preventScroll: true }); // being moved takes the focus away
    this.onrender?.();
  }

  say(key, values) {
    return this.scene.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  join(...sentences) {
    return sentences.flat().filter(Boolean).join(this.scene.words.between_sentences);
  }

  go(step) {
    this.transport.pause();
    this.mode.go(step);
  }

  enter(mode) {
    this.transport.pause();
    this.mode = mode;
    this.render();
  }

  switchTo(name) {
    this.enter((this.home = new MODES[name](this)));
  }

  moved(node, { x, y }) {
    this.send?.("move", [this.scene.names[node], x, y]);
  }

  /** What can be done with one node, in any mode that has one chosen. */
  nodeActions(node) {
    const { scene } = this;
    const pin = (mark) => button(this.say("pin_here", { pin: scene.marks[mark] }), () => this.send("pin", [mark, scene.names[node]]));
    return [scene.positions && button(scene.words.play_here, () => this.enter(new Duel(this, node))), this.can.pin && scene.pins.map(pin)];
  }

  present(on = !this.frame.classList.contains("present")) {
    this.frame.classList.toggle("present", on);
    // Where full screen is refused, as on an iPhone, the class alone fills the window.
    if (on && !document.fullscreenElement) this.element.requestFullscreen?.().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
  }

  press(event) {
    const [target] = event.composedPath();
    const idleList = target.matches?.("[role=combobox][aria-expanded=false]") && /^(Page|Arrow)/.test(event.key);
    if (!this.element.isConnected || event.defaultPrevented || (target.closest?.(TAKES_KEYS) && !idleList) || event.altKey) return;
    this.byKeyboard = true;
    if (event.ctrlKey || event.metaKey) {
      const order = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (order && this.cue.mode === "draw") this.send(order);
      return;
    }
    const [forward, back] = [() => this.mode.turn(1), () => this.mode.turn(-1)];
    const stepping = this.transport.element.isConnected;
    const action = {
      ArrowRight: forward,
      PageDown: forward,
      ArrowLeft: back,
      PageUp: back,
      Home: stepping && (() => this.go(0)),
      End: stepping && (() => this.go(Infinity)),
      " ": stepping && !target.closest?.("button, a, summary, input, [role=button]") && (() => this.transport.toggle()),
      f: () => this.present(),
      F: () => this.present(),
      Escape: () => (this.mode === this.home ? this.present(false) : this.enter(this.home)),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
