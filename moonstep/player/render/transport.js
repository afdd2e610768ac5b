/** @import { Player } from "player/player.js" */
import { button, fillWith, html, icon, iconButton } from "player/render/dom.js";

const SPEEDS = [1, 2, 4, 16, 0.5];
const PAUSE = 1600; // between steps at speed 1, in milliseconds

/** The controls that move through the steps. They are built once for a scene, so they keep the focus. */
export class Transport {
  element = html("div", { class: "transport" });
  playButton = html("button", { type: "button", class: "primary", onclick: () => this.toggle() });
  scrub = html("input", { type: "range", min: 0 });
  counter = html("span", { class: "counter" });
  /** @type {HTMLButtonElement[]} */
  phases = [];
  speed = 1;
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
    this.phases = Object.entries(phases).map(([phase, name]) =>
      button(name, () => player.go(steps.findIndex((step) => step.phase === phase)), { "data-phase": phase }),
    );
    fillWith(this.element, [
      iconButton("first", words.first, () => player.go(0)),
      iconButton("back", words.back, () => player.go(player.run.at - 1)),
      this.playButton,
      iconButton("next", words.next, () => player.go(player.run.at + 1)),
      iconButton("last", words.last, () => player.go(Infinity)),
      this.scrub,
      this.counter,
      speed,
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

  faster() {
    return (this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]);
  }

  toggle() {
    const { player } = this;
    if (this.timer) return this.pause();
    if (player.run.ended) player.go(0);
    const tick = () => {
      const { at } = player.run;
      player.mode.go(at + 1);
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
