/** @import * as schema from "player/schema.js" */
import { HOME } from "player/host/home.js";
import { store, stored } from "player/host/storage.js";

// A reload may begin just before the address catches up with the work, and must not lead back to the older one.
const [loading] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let justReloaded = loading?.type === "reload";

/** @returns {schema.Visit} what the address bar says, but for the language */
function here() {
  const query = new URLSearchParams(location.search);
  query.delete("lang");
  return { type: "visit", page: location.pathname.slice(HOME.pathname.length), query: Object.fromEntries(query) };
}

/** One page's part in the address bar and the browser's history. */
export class Address {
  /** @type {string[]} those that show the page */
  paths = [];
  /** Whether the user has come to an address, which is then to be replaced by the work's own. */
  arrived = false;

  /** @param {string} page */
  constructor(page) {
    this.key = `${page} address`;
    /** @type {string | undefined} the last that was shown */
    this.shown = stored(this.key);
  }

  get isOurs() {
    return this.paths.includes(here().page);
  }

  /** The visit that the user has made since the last call, if any. */
  newVisit() {
    if (!this.isOurs) return null;
    const isReload = justReloaded && this.shown !== undefined;
    justReloaded = false;
    if (JSON.stringify(here()) === this.shown) return null;
    this.arrived = true;
    this.noteShown();
    return isReload ? null : here();
  }

  /**
   * Another puzzle is another entry in the browser's history.
   * @param {Record<string, string>} query
   */
  show(query) {
    if (!this.isOurs) return;
    const { lang, ...ofWork } = query;
    const isAnother = !this.arrived && JSON.stringify(ofWork) !== JSON.stringify(here().query);
    const url = new URL(location.href);
    url.search = String(new URLSearchParams(lang ? { ...ofWork, lang } : ofWork));
    this.arrived = false;
    this.noteShown({ ...here(), query: ofWork });
    if (url.href !== location.href) history[isAnother ? "pushState" : "replaceState"](history.state, "", url);
  }

  noteShown(visit = here()) {
    store(this.key, (this.shown = JSON.stringify(visit)));
  }
}
