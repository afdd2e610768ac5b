import { button, html, panel, toggle } from "./dom.js";
import { Duel } from "./duel.js";
import { Mode } from "./mode.js";
import { algorithmPanels } from "./panels.js";
import { painted } from "./run.js";
import { Why } from "./why.js";
import { World } from "./world.js";

/** The run, step by step. */
export class Watch extends Mode {
  chosen = null;

  go(step) {
    this.player.news = null;
    this.player.run.seek(step);
    this.set({ chosen: null });
  }

  click(node) {
    const { run } = this.player;
    if (node !== null && run.at === run.last) this.player.enter(new Why(this.player, node));
    else this.set({ chosen: node === this.chosen ? null : node });
  }

  view() {
    const { scene, player } = this;
    const { step, looks, kept } = player.run;
    const { news } = player;
    return {
      say: player.join(news?.say, step.say),
      looks: painted(looks, step, scene.states),
      kept,
      nodes: this.chosen === null ? (news ?? step).nodes : [this.chosen],
      edges: step.edges,
      actions: this.actions(),
      side: [algorithmPanels(scene, step, this.say), this.lesson()],
    };
  }

  /** It may give the answer away, so it is folded until the end. */
  lesson() {
    const { lesson, shown, run } = this.player;
    if (!lesson) return null;
    if (shown.lesson || run.at === run.last) return panel(this.words.lesson, html("p", {}, lesson));
    const unfold = () => {
      shown.lesson = true;
      this.player.render();
    };
    return html("div", {}, button(this.words.lesson, unfold));
  }

  actions() {
    const { scene, player, words, chosen } = this;
    const enter = (Next, ...args) => () => player.enter(new Next(player, ...args));
    if (chosen !== null) return [html("b", {}, scene.nodes[chosen].label), button(words.why, enter(Why, chosen)), player.nodeActions(chosen)];
    if (!scene.nodes.length) return [];
    const ended = player.run.at === player.run.last;
    return [
      Object.keys(scene.questions).length > 0 && toggle(words.predict, false, () => player.switchTo("predict")),
      scene.positions && button(words.play_start, enter(Duel, scene.start)),
      player.send && scene.roles.length > 0 && button(words.try_world, enter(World)),
      ended && scene.afterword.length > 0 && button(words.afterword, enter(Why, null)),
      ended && html("span", { class: "tip" }, words.click_for_why),
    ];
  }
}
