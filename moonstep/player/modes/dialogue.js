/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button } from "player/render/dom.js";
import { painted, Run } from "player/run.js";

/**
 * @typedef {object} Talk
 * @property {number[]} given the right answers so far, each by its place in its stage
 * @property {number | null} slip a wrong answer that has been given since
 * @property {number} slips at this stage
 * @property {boolean} hinted
 */

const NEW_STAGE = { slip: null, slips: 0, hinted: false };

/**
 * A task of the course. The cue has every stage, and the reply to every answer.
 * @extends {Mode<Talk>}
 */
export class Dialogue extends Mode {
  dialogue = /** @type {schema.Dialogue} */ (this.player.cue.dialogue);

  begin() {
    return { given: [], ...NEW_STAGE };
  }

  /** The right answers, and the stage that they have led to. */
  get path() {
    const { stages } = this.dialogue;
    let [stage] = stages;
    const answers = this.state.given.map((number) => {
      const answer = stage.answers[number];
      stage = stages[answer.then ?? 0];
      return answer;
    });
    return { answers, stage };
  }

  /** @param {number | null} node */
  click(node) {
    const number = this.path.stage.answers.findIndex(({ choice }) => choice === node);
    if (number >= 0) this.answer(number);
    else if (node !== null) this.changeMind(node);
  }

  /**
   * A node that has only been chosen gives way to another.
   * @param {number} node
   */
  changeMind(node) {
    const last = this.path.answers.at(-1);
    if (!last || last.steps.length || last.reply !== null) return;
    this.set({ given: this.state.given.slice(0, -1), ...NEW_STAGE });
    this.click(node);
  }

  /** @param {number} number */
  answer(number) {
    const { given, slips, hinted } = this.state;
    const { then, steps, reply } = this.path.stage.answers[number];
    if (then === null) return this.set({ slip: number, slips: slips + 1, hinted: hinted || slips > 0 });
    const last = this.scene.steps[steps[0]];
    if (last?.pulse) this.player.motion.pulse(last.edges, last.pulse, [...this.player.run.looks]);
    this.set({ given: [...given, number], ...NEW_STAGE, hinted: hinted && reply === null });
  }

  /** As far as the next thing that has a reason. */
  showAnswer() {
    const { best, answers } = this.path.stage;
    if (best === null) return;
    this.answer(best);
    if (answers[best].reply === null) this.showAnswer();
  }

  /** @returns {View} */
  view() {
    const { scene, words, player, dialogue } = this;
    const [{ answers, stage }, { slip, hinted }] = [this.path, this.state];
    const steps = [...dialogue.opening, ...answers.flatMap((answer) => answer.steps)].map((at) => scene.steps[at]);
    const run = (player.run = new Run({ ...scene, steps }).seek(Infinity));
    const [isWrong, done] = [slip !== null, !stage.answers.length];
    const reply = dialogue.remarks[(slip === null ? answers.at(-1) : stage.answers[slip])?.reply ?? -1];
    const ask = dialogue.remarks[stage.ask];
    const shown = isWrong || !ask.say ? (reply ?? ask) : ask;
    const choices = stage.answers.map(
      ({ choice }, number) =>
        typeof choice === "string" &&
        button(choice, () => this.answer(number), { class: number === slip ? "choice refuted" : "choice" }),
    );
    return {
      say: player.join(isWrong && words.wrong, reply?.say),
      ask: player.join(ask.say, hinted && stage.hint && player.say("hinting", { hint: stage.hint })),
      looks: painted(run.looks, shown, scene),
      supposing: shown.supposing,
      kept: run.kept,
      crossed: run.crossed,
      [isWrong ? "alarms" : "nodes"]: shown.nodes,
      [isWrong ? "wrong" : "edges"]: shown.edges.length ? shown.edges : reply?.edges,
      turned: !isWrong && run.step?.turned && answers.length > 0,
      trail: scene.board ? [scene.start] : undefined,
      step: run.step,
      done,
      bar: [
        choices,
        !done &&
          (hinted || !stage.hint
            ? button(words.show_me, () => this.showAnswer(), { class: "aid" })
            : button(words.hint, () => this.set({ hinted: true }), { class: "aid" })),
        answers.length > 0 && button(words.again, () => this.set(this.begin()), { class: "aid" }),
      ],
    };
  }
}
