// A reader who does every task of the chapter on the page, by its buttons, after making each mistake that there is.
// It returns what went wrong.
async (article) => {
  const faults = [];
  const expect = (holds, what) => holds || faults.push(what);
  const press = (within, label) =>
    [...within.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === label).click();

  function dialogue(figure, player) {
    const { names, words } = player.scene;
    const choose = (choice) => press(figure, names[choice] ?? choice);
    for (let { stage } = player.mode.path; stage.answers.length; { stage } = player.mode.path) {
      for (const { choice, reply } of stage.answers.filter(({ then }) => then === null)) {
        choose(choice);
        const { say } = player.cue.dialogue.remarks[reply];
        expect(say && player.mode.view().say === player.join(words.wrong, say), `no refutation of ${choice}`);
        expect(player.mode.path.stage === stage, `${choice} was accepted`);
      }
      choose(stage.answers[stage.best].choice);
    }
  }

  function match(figure, player) {
    const { mode, scene } = player;
    const playOut = (pick) => {
      while (!mode.result) {
        const after = pick(mode.here);
        if (scene.board)
          figure.querySelectorAll(".move")[mode.here.moves.indexOf(after)].dispatchEvent(new Event("click"));
        else press(figure, scene.names[after]);
      }
    };
    for (const { label, is_sound, wanted } of mode.wagers.toSorted((one, other) => one.is_sound - other.is_sound)) {
      for (const slipping of wanted && is_sound ? [true, false] : [false]) {
        if (mode.state.wager !== null) press(figure, scene.words.again);
        if (mode.wagers.length > 1) press(figure, label);
        let slipped = false;
        playOut(({ blunders, best }) => (slipping && blunders.length ? ((slipped = true), blunders[0]) : best));
        expect(mode.view().done === (is_sound && !slipped), `the wager ${label} was misjudged`);
      }
    }
  }

  function loop(figure, player, { lines, solution, trials }, words) {
    const run = (order) => {
      press(figure, words.js_clear);
      expect(!player.element.offsetHeight, "the last trial is still shown");
      for (const line of order) press(figure, lines[line].text);
      press(figure, words.js_run);
      return figure.querySelector(".loop > p").textContent;
    };
    for (const [line, { stands_for, mistake }] of lines.entries()) {
      const isRight = stands_for === line;
      const said = run(solution.flatMap((other) => (other !== stands_for ? other : isRight ? [] : line)));
      expect(said !== words.js_right, `line ${line} makes no difference`);
      if (mistake) expect(said.endsWith(trials[mistake].say) && player.scene === trials[mistake].scene, mistake);
    }
    expect(run(solution.toReversed()).includes(lines[solution.at(-1)].text), "the order is not checked");
    run(solution.toReversed());
    solution.forEach(() => press(figure, words.js_next_line));
    press(figure, words.js_run);
    expect(figure.textContent.includes(words.js_right), "hints do not mend it");
    const swapped = (at) => solution.toSpliced(at, 2, solution[at + 1], solution[at]);
    const free = [...solution.keys()]
      .slice(0, -1)
      .filter((at) => !lines[solution[at + 1]].after.includes(solution[at]));
    for (const order of [solution, ...free.map(swapped)]) expect(run(order) === words.js_right, `refused ${order}`);
  }

  const { figures, words } = article.article;
  for (const [at, { element, data }] of figures.entries()) {
    expect(element.offsetHeight && !figures[at + 1]?.element.offsetHeight, `figure ${at} does not open in turn`);
    const { player } = figures[at];
    if (data.loop) loop(element, player, data.loop, words);
    else if (data.cue.mode === "dialogue") dialogue(element, player);
    else if (data.cue.mode === "match") match(element, player);
    else while (!player.run.ended) press(element, player.scene.words.next);
    expect(element.nextElementSibling.textContent === words.js_done, `figure ${at} is not done`);
  }
  return faults;
};
