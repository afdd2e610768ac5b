/** @import * as schema from "player/schema.js" */
/** @import { View } from "player/modes/mode.js" */
import { Mode } from "player/modes/mode.js";
import { button, html, panel, toggle } from "player/render/dom.js";
import { chip, remarkList } from "player/render/panels.js";
import { blankLooks, painted } from "player/run.js";

/**
 * @typedef {object} Guessing
 * @property {number[]} decided by the student, in their order
 * @property {boolean[]} firstTries
 * @property {boolean} tried whether the open question has had its first try
 * @property {{ node: number, right: boolean | null, ground: number, isSettled: boolean } | null} reply to the last
 *   answer, in no language. `right` is null if the student asked to be shown, and `ground` is -1 if none held
 * @property {number | null} line of the proof beside the reply, if the student is reading it
 */

/**
 * The student decides the nodes, in any order that the rules allow. The scene's quiz says which those are.
 * @extends {Mode<Guessing>}
 */
export class Predict extends Mode {
  quiz = /** @type {schema.Quiz} */ (this.scene.quiz);

  begin() {
    return { decided: [], firstTries: [], tried: false, reply: null, line: null };
  }

  /** With those that the run has shown, unless that is all of them. */
  get known() {
    const { looks } = this.player.run;
    const shown = [...looks.keys()].filter((node) => looks[node].state !== "open");
    return new Set([...this.state.decided, ...(shown.length < looks.length ? shown : [])]);
  }

  /** @param {number} node */
  groundOf(node, known = this.known) {
    return this.quiz.clues[node].grounds.find(({ needs }) => needs.every((other) => known.has(other)));
  }

  /** The node that the algorithm would take, and whether the question is about its verdict. None at the end. */
  get question() {
    const { known, quiz } = this;
    const open = quiz.order.filter((node) => !known.has(node));
    const next = open.find((node) => this.groundOf(node, known));
    if (next === undefined) return open.length ? { node: open[0], ofVerdict: true } : null;
    return { node: next, ofVerdict: quiz.asks_verdicts && this.state.decided.length % 2 === 1 };
  }

  get isAnswered() {
    const { reply, decided } = this.state;
    return reply !== null && decided.includes(reply.node);
  }

  /** @param {number | null} node */
  click(node) {
    if (this.isAnswered) this.goOn();
    const { question } = this;
    if (node === null) return;
    if (!question) this.player.enter("why", { node });
    else if (!question.ofVerdict && !this.known.has(node)) this.answer(node, Boolean(this.groundOf(node)));
  }

  /** @type {(node: number, right: boolean | null) => void} */
  answer(node, right) {
    const { state, known, quiz } = this;
    const ground = this.groundOf(node);
    const isOfVerdict = this.question?.ofVerdict;
    if (!state.tried) state.firstTries.push(Boolean(right));
    // A wrong verdict is put right at once, since the reason gives the right one away.
    const isSettled = right !== false || Boolean(isOfVerdict);
    if (isSettled) state.decided.push(...(ground ? [node] : quiz.order.filter((other) => !known.has(other))));
    const reply = { node, right, ground: ground ? quiz.clues[node].grounds.indexOf(ground) : -1, isSettled };
    this.set({ tried: true, reply, line: null });
  }

  /** What is said of the last answer. */
  get reply() {
    const { reply } = this.state;
    if (!reply) return null;
    const { grounds, objection, left_over } = this.quiz.clues[reply.node];
    const ground = reply.isSettled ? grounds[reply.ground] : undefined;
    const remark = reply.isSettled ? (ground?.remark ?? left_over ?? objection) : objection;
    return { ...reply, remark, argued: Boolean(ground?.argued) };
  }

  goOn() {
    this.set({ tried: false, reply: null, line: null });
  }

  /** @param {number} by */
  turn(by) {
    const [{ reply }, { line }] = [this, this.state];
    const next = (line ?? -1) + by;
    if (reply?.argued && this.scene.proofs[reply.node][next]) this.set({ line: next });
    else if (by > 0 && this.isAnswered) this.goOn();
  }

  restart() {
    this.player.run.seek(0);
    this.set(this.begin());
  }

  /** @returns {View} */
  view() {
    const { scene, words, player, known, question, reply } = this;
    const { line } = this.state;
    const looks = blankLooks(scene);
    for (const node of known)
      looks[node] = { state: this.quiz.clues[node].value, badge: scene.states[this.quiz.clues[node].value].letter };
    const chips = [...known].map((node) => chip(scene, scene.nodes[node].label, looks[node].state));
    const soFar = panel(words.so_far, html("div", { class: "chips" }, chips, !known.size && words.empty));
    const controls = { actions: this.actions(), bar: this.bar(), side: soFar };
    if (!reply && !question) {
      return { say: player.join(words.all_decided, player.ending.step.say), looks: player.ending.looks, ...controls };
    }
    if (!reply && question) {
      const say = question.ofVerdict ? player.say("ask_how", { node: scene.names[question.node] }) : this.quiz.which;
      return { say, looks, nodes: question.ofVerdict ? [question.node] : [], ...controls };
    }
    const { node, right, remark, argued } = /** @type {NonNullable<Predict["reply"]>} */ (reply);
    const proof = argued ? scene.proofs[node] : [];
    const side =
      argued &&
      panel(
        player.say("why_title", { node: scene.names[node] }),
        remarkList(proof, line ?? -1, (line) => this.set({ line })),
      );
    if (line !== null)
      return { ...proof[line], looks: painted(looks, proof[line], scene), ...controls, side: [side, soFar] };
    const say = player.join(right !== null && (right ? words.right : words.wrong), remark.say);
    return {
      say,
      looks,
      edges: remark.edges,
      [right === false ? "alarms" : "nodes"]: [node],
      ...controls,
      side: [side, soFar],
    };
  }

  actions() {
    const { firstTries } = this.state;
    const watch = () => this.player.switchTo("watch");
    const score = this.player.say("score", { right: firstTries.filter(Boolean).length, asked: firstTries.length });
    return [
      this.player.cue.mode === "predict" ? button(this.words.to_run, watch) : toggle(this.words.predict, true, watch),
      html("span", { class: "score" }, score),
    ];
  }

  bar() {
    const { question, words, scene, quiz } = this;
    const again = button(words.again, () => this.restart());
    if (this.isAnswered) return [button(words.go_on, () => this.goOn(), { class: "primary" }), again];
    if (!question) return [again];
    const { node, ofVerdict } = question;
    const verdicts = quiz.verdicts.map((state) =>
      button(scene.states[state].name, () => this.answer(node, state === quiz.clues[node].value)),
    );
    return [ofVerdict && verdicts, button(words.show_me, () => this.answer(node, null)), again];
  }
}
