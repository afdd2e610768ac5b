/** @import { Player } from "player/player.js" */
import { button, fillWith, html, icon, iconButton, toggle } from "player/render/dom.js";

const SPEEDS = [1, 2, 4, 16, 0.5];
const PAUSE = 1600; // between steps at speed 1, in milliseconds
const FASTEST_MOVING = 2; // at a higher speed there is no motion
const LONG_RUN = 30; // steps

/** The controls that move through the steps. They are built once for a scene, so they keep the focus. */
export class Transport {
  element = html("div", { class: "transport" });
  playButton = html("button", { type: "button", class: "primary", onclick: () => this.toggle() });
  scrub = html("input", { type: "range", min: 0 });
  counter = html("span", { class: "counter" });
  /** @type {HTMLButtonElement[]} */
  phases = [];
  speed = 1;
  wantsDepths = false;
  /** @type {number | undefined} */
  timer;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.scrub.addEventListener("input", () => player.go(this.scrub.valueAsNumber));
  }

  load() {
    const { player } = this;
    const { words, steps, phases } = player.scene;
    Object.assign(this.scrub, { max: steps.length - 1, ariaLabel: words.step });
    const speed = button(`${this.speed}×`, () => (speed.textContent = `${this.faster()}×`), {
      title: words.speed,
      class: "speed",
    });
    const depths = toggle(words.by_depth, this.wantsDepths, () => {
      depths.ariaPressed = String((this.wantsDepths = !this.wantsDepths));
      player.render();
    });
    this.phases = Object.entries(phases).map(([phase, name]) =>
      button(name, () => player.go(steps.findIndex((step) => step.phase === phase)), { "data-phase": phase }),
    );
    fillWith(this.element, [
      iconButton("first", words.first, () => player.go(0)),
      iconButton("back", words.back, () => player.mode.turn(-1)),
      this.playButton,
      iconButton("next", words.next, () => player.mode.turn(1)),
      iconButton("last", words.last, () => player.go(Infinity)),
      this.scrub,
      this.counter,
      speed,
      this.hasDepths && depths,
      html("div", { class: "phases", role: "group", "aria-label": words.phases }, this.phases),
    ]);
    this.pause();
  }

  show() {
    const { at, last, step } = this.player.run;
    this.scrub.valueAsNumber = at;
    this.counter.textContent = `${at} / ${last}`;
    for (const jump of this.phases) jump.ariaCurrent = jump.dataset.phase === step.phase ? "step" : null;
  }

  get hasDepths() {
    const { steps } = this.player.scene;
    return steps.length > LONG_RUN && Boolean(steps[0].wave);
  }

  /** Whether the run goes a whole depth at a time. */
  get byDepth() {
    return this.wantsDepths && this.hasDepths;
  }

  /** @param {number} by 1 or -1 */
  stepAfter(by) {
    const { run, scene } = this.player;
    let step = run.at + by;
    while (this.byDepth && scene.steps[step] && !scene.steps[step].wave) step += by;
    return step;
  }

  faster() {
    return (this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]);
  }

  toggle() {
    const { player } = this;
    if (this.timer) return this.pause();
    if (player.run.ended) player.go(0);
    const tick = () => {
      const { at } = player.run;
      player.mode.go(this.stepAfter(1), this.speed <= FASTEST_MOVING);
      if (player.run.at === at || player.run.ended || !this.element.isConnected) this.pause();
      else this.timer = setTimeout(tick, PAUSE / this.speed);
    };
    this.timer = setTimeout(tick, 200);
    this.label("pause");
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.label("play");
  }

  /** @param {"play" | "pause"} name */
  label(name) {
    fillWith(this.playButton, [icon(name), this.player.scene.words[name]]);
  }
}
