import { button, html, toggle } from "./dom.js";
import { Watch } from "./watch.js";

/** The run stops before each deduction and asks for it. The answers come with the questions. */
export class Predict extends Watch {
  firstTries = new Map();
  asking = null; // the step that is being asked for
  given = null;

  constructor(player) {
    super(player);
    if (player.run.at === player.run.last) player.run.seek(0);
    player.run.seek(this.ask(Infinity));
  }

  go(step) {
    super.go(this.ask(step));
  }

  /** How far the run may go towards a step before its next question. */
  ask(step) {
    const { run } = this.player;
    const steps = Object.keys(this.scene.questions).map(Number);
    const next = steps.find((asked) => asked > run.at && asked <= step && !this.firstTries.has(asked)) ?? null;
    Object.assign(this, { asking: next, given: null });
    return next === null ? step : next - 1;
  }

  get question() {
    return this.scene.questions[this.asking];
  }

  click(node) {
    const { question, player } = this;
    if (player.run.at === player.run.last) super.click(node);
    else if (!question || question.answers[this.given]?.[0]) player.go(Infinity);
    else if (question.node === null && node in question.answers) this.answer(node);
  }

  answer(given) {
    if (!this.firstTries.has(this.asking)) this.firstTries.set(this.asking, this.question.answers[given][0]);
    this.set({ given });
  }

  view() {
    const { question, given, words } = this;
    const view = super.view();
    if (!question) return view;
    const [right, reason] = question.answers[given] ?? [];
    const about = question.node ?? given;
    const stress = about === null ? { nodes: [] } : right === false ? { nodes: [], alarms: [about] } : { nodes: [about] };
    return { ...view, ...stress, edges: [], say: given === null ? question.ask : this.player.join(right ? words.right : words.wrong, reason) };
  }

  actions() {
    const { question, words, player } = this;
    if (this.chosen !== null) return super.actions();
    const tries = [...this.firstTries.values()];
    const states = question && question.node !== null ? Object.keys(question.answers) : [];
    return [
      toggle(words.predict, true, () => player.switchTo("watch")),
      states.map((state) => toggle(this.scene.states[state].name, state === this.given, () => this.answer(state))),
      this.given !== null && button(words.go_on, () => player.go(this.asking), { class: "primary" }),
      html("span", { class: "tip score" }, this.say("score", { right: tries.filter(Boolean).length, asked: tries.length })),
    ];
  }
}
