import { button, fillWith, html, icon, iconButton } from "./dom.js";

const SPEEDS = [1, 2, 4, 16, 0.5];
const PAUSE = 1600; // between steps at speed 1, in milliseconds

/** The controls that move through the steps. They are built once for a scene, so they keep the focus. */
export class Transport {
  constructor(player) {
    this.player = player;
    this.element = html("div", { class: "transport" });
    this.speed = 1;
  }

  load({ words, steps, phases }) {
    const { player } = this;
    const go = (step) => () => player.go(step());
    this.playButton = html("button", { type: "button", class: "primary", onclick: () => this.toggle() });
    this.scrub = html("input", { type: "range", min: 0, max: steps.length - 1, "aria-label": words.step, oninput: go(() => +this.scrub.value) });
    this.counter = html("span", { class: "counter" });
    const speed = button(`${this.speed}×`, () => (speed.textContent = `${this.faster()}×`), { title: words.speed, class: "speed" });
    this.phases = Object.entries(phases).map(([phase, name]) =>
      button(name, go(() => steps.findIndex((step) => step.phase === phase)), { "data-phase": phase }),
    );
    fillWith(this.element, [
      iconButton("first", words.first, go(() => 0)),
      iconButton("back", words.back, go(() => player.run.at - 1)),
      this.playButton,
      iconButton("next", words.next, go(() => player.run.at + 1)),
      iconButton("last", words.last, go(() => Infinity)),
      this.scrub,
      this.counter,
      speed,
      html("div", { class: "phases", role: "group", "aria-label": words.phases }, this.phases),
    ]);
    this.pause();
  }

  show({ at, last, step }) {
    this.scrub.value = at;
    this.counter.textContent = `${at} / ${last}`;
    for (const jump of this.phases) jump.ariaCurrent = jump.dataset.phase === step.phase ? "step" : null;
  }

  faster() {
    return (this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]);
  }

  toggle() {
    const { player } = this;
    if (this.timer) return this.pause();
    if (player.run.at === player.run.last) player.go(0);
    const tick = () => {
      const { at } = player.run;
      player.mode.go(at + 1);
      if (player.run.at === at || player.run.at === player.run.last || !this.element.isConnected) this.pause();
      else this.timer = setTimeout(tick, PAUSE / this.speed);
    };
    this.timer = setTimeout(tick, 200);
    this.label("pause");
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.label("play");
  }

  label(name) {
    if (this.playButton) fillWith(this.playButton, [icon(name), this.player.scene.words[name]]);
  }
}
