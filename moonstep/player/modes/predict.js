/** @import { View } from "player/modes/mode.js" */
import { Watch } from "player/modes/watch.js";
import { button, html, toggle } from "player/render/dom.js";

/** @typedef {{ firstTries: Record<number, boolean>, asking: number | null, given: string | null }} Guessing */

/**
 * The run stops before each deduction and asks for it. The answers come with the questions.
 * `asking` is the step that is being asked for.
 * @extends {Watch<Guessing>}
 */
export class Predict extends Watch {
  begin() {
    const { run } = this.player;
    if (run.ended) run.seek(0);
    const asking = this.nextQuestion(Infinity, {});
    run.seek(asking === null ? Infinity : asking - 1);
    return { firstTries: {}, asking, given: null };
  }

  /** @type {(upTo: number, answered: object) => number | null} */
  nextQuestion(upTo, answered) {
    const steps = Object.keys(this.scene.questions).map(Number);
    return steps.find((step) => step > this.player.run.at && step <= upTo && !(step in answered)) ?? null;
  }

  /** @param {number} step */
  go(step) {
    const asking = this.nextQuestion(step, this.state.firstTries);
    Object.assign(this.state, { asking, given: null });
    super.go(asking === null ? step : asking - 1);
  }

  get question() {
    return this.state.asking === null ? null : this.scene.questions[this.state.asking];
  }

  /** @param {number | null} node */
  click(node) {
    const { question, player } = this;
    if (player.run.ended) super.click(node);
    else if (!question || question.answers[this.state.given ?? ""]?.right) player.go(Infinity);
    else if (question.node === null && `${node}` in question.answers) this.answer(`${node}`);
  }

  /** @param {string} given */
  answer(given) {
    const { asking, firstTries } = this.state;
    if (asking !== null) firstTries[asking] ??= this.scene.questions[asking].answers[given].right;
    this.set({ given });
  }

  /** @returns {View} */
  view() {
    const { question, words } = this;
    const { given } = this.state;
    const view = { ...super.view(), ...(question && { nodes: [], edges: [] }) };
    if (!question) return view;
    if (given === null) return { ...view, say: question.ask, nodes: question.node === null ? [] : [question.node] };
    const { right, why } = question.answers[given];
    const say = this.player.join(right ? words.right : words.wrong, why);
    return { ...view, say, [right ? "nodes" : "alarms"]: [question.node ?? Number(given)] };
  }

  actions() {
    const { question, words, player } = this;
    const { firstTries, given, asking } = this.state;
    if (this.chosen !== null) return super.actions();
    const tries = Object.values(firstTries);
    const states = question && question.node !== null ? Object.keys(question.answers) : [];
    return [
      toggle(words.predict, true, () => player.switchTo("watch")),
      states.map((state) => toggle(this.scene.states[state].name, state === given, () => this.answer(state))),
      given !== null && button(words.go_on, () => player.go(asking ?? 0), { class: "primary" }),
      html(
        "span",
        { class: "tip score" },
        player.say("score", { right: tries.filter(Boolean).length, asked: tries.length }),
      ),
    ];
  }
}
