// Keys that are pressed while the player loads are kept, and pressed again when it is ready.
{
  const STEPPING = ["ArrowRight", "ArrowLeft", "PageDown", "PageUp", "Home", "End", " "];
  /** @type {string[]} */
  const pressed = [];
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    "keydown",
    ({ key, target }) => target === document.body && STEPPING.includes(key) && pressed.push(key),
    { signal },
  );
  addEventListener("pointerdown", () => pressed.splice(0), { signal }); // the user has gone on to something else
  const ready = () => {
    listening.abort();
    for (const key of pressed) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  };
  document.addEventListener("moonstep-ready", ready, { signal });
}
