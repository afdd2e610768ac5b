// Starts a page that has no server: an exported one, or one of the static site's.
/** @import * as schema from "player/schema.js" */
import { Article } from "player/course/article.js";
import { Player } from "player/player.js";
import { fillWith, toggle } from "player/render/dom.js";

const MARGIN = 10; // pixels

/** @type {(selector: string) => HTMLElement} */
const the = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {schema.Tabs} data */
function display({ scenes, tabs }) {
  const [place, ways] = [the(".stand-in"), the(".ways")];
  fillWith(place, null);
  const player = new Player(place);
  const open = (/** @type {schema.Tab} */ chosen) => {
    fillWith(ways, tabs.length > 1 && tabs.map((tab) => toggle(tab.label, tab === chosen, () => open(tab))));
    fillWindow(player.element);
    player.load(scenes[chosen.scene], chosen.cue);
  };
  addEventListener("resize", () => fillWindow(player.element));
  open(tabs[0]);
}

/** @param {HTMLElement} element */
function fillWindow(element) {
  const rest = document.body.offsetHeight - element.offsetHeight;
  element.style.setProperty("--player-height", `${innerHeight - rest - 2 * MARGIN}px`);
}

document.addEventListener("pointerdown", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]"))
    menu.toggleAttribute("open", menu.contains(/** @type {Node} */ (target)));
});

const data = JSON.parse(the("#scene").textContent);
if (data?.tabs) display(data);
else if (data) new Article(the(".article"), data);
