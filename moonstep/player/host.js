import { Player } from "./player.js";

// Streamlit draws a page anew at every change. A page's player lives here, so that it keeps its step and zoom.
const hosts = new Map();

/** Ties a player to a Streamlit component, and keeps the user's work in the tab's own storage. */
class Host {
  events = []; // sent again until the server has acknowledged them, since Streamlit keeps only the latest value
  lastId = 0;

  constructor(page) {
    this.page = page;
    // Share and Export need the step, so it is reported when the user turns to the rest of the page.
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, (event) => this.leave(event), true);
    // The server may not have heard what is in the text box when the tab is reloaded.
    document.addEventListener("input", ({ target }) => {
      if (this.player?.element.isConnected && target.matches(".st-key-editor textarea")) this.box = target;
    });
    addEventListener("pagehide", () => this.box?.checkVisibility() && this.store("typed", this.box.value));
  }

  stored(part) {
    return JSON.parse(sessionStorage.getItem(`moonstep ${this.page} ${part}`));
  }

  store(part, value) {
    try {
      sessionStorage.setItem(`moonstep ${this.page} ${part}`, JSON.stringify(value));
    } catch {
      sessionStorage.removeItem(`moonstep ${this.page} ${part}`); // full: older work must not come back in its place
    }
  }

  send(type, detail = null) {
    this.events.push({ id: ++this.lastId, session: this.session, type, detail });
    this.post("events", this.events);
    return this.lastId;
  }

  leave(event) {
    const { player } = this;
    if (!player?.element.isConnected || event.composedPath().includes(player.element)) return;
    if (event.target.closest?.(".st-key-share, .st-key-export") && player.run.at !== this.reported) this.send("step", player.run.at);
  }

  update({ data, parentElement, setStateValue }) {
    const { scene, cue, work, acknowledged, reply, step, session } = data;
    Object.assign(this, { post: setStateValue, reported: step });
    this.events = this.events.filter(({ id }) => id > acknowledged);
    if (session !== this.session) {
      Object.assign(this, { session, events: [], lastId: acknowledged });
      const kept = { work: this.stored("work"), step: this.stored("step"), typed: this.stored("typed") };
      this.restoring = kept.work ? this.send("restore", kept) : 0;
    }
    if (this.restoring > acknowledged) return;
    this.store("typed", null);
    this.store("work", work);
    if (!scene) return this.player?.element.remove();
    this.player ??= new Player(parentElement, (...event) => this.send(...event));
    const { player } = this;
    if (player.element.parentNode !== parentElement) parentElement.append(player.element);
    player.onrender = () => this.store("step", player.run.at);
    if (scene !== this.scene || JSON.stringify(cue) !== JSON.stringify(player.cue)) player.load(JSON.parse(scene), cue);
    this.scene = scene;
    if (reply) player.mode.reply?.(reply.id, reply.remark);
  }
}

// After a choice by mouse the keys belong to the player, not to the list.
document.addEventListener("pointerup", ({ target }) => target.closest?.("[role=option]") && setTimeout(() => document.activeElement.blur(), 50), true);

export function host(component) {
  const { page } = component.data;
  if (!hosts.has(page)) hosts.set(page, new Host(page));
  hosts.get(page).update(component);
}
