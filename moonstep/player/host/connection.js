/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { Address } from "player/host/address.js";
import { lasting } from "player/host/component.js";
import { HOME } from "player/host/home.js";
import { followInPlace } from "player/host/links.js";
import { beforeLeaving, store, stored } from "player/host/storage.js";

/** Between a page in this tab and its work on the server. workspace/channel.py is the other end, and says how. */
class Connection {
  /** @type {Component<schema.Connection> | undefined} */
  component;
  /** @type {Map<string, string>} what has been typed in each field and not yet sent */
  unsent = new Map();
  /** @type {Map<string, number>} the event that last wrote each field */
  lastWrites = new Map();
  lastVisit = 0;
  storageWorks = true; // as far as the server knows

  /** @param {string} page */
  constructor(page) {
    this.page = page;
    this.address = new Address(page);
    /** @type {schema.Kept} */
    this.kept = stored(`${page} work`) ?? { work: "", acknowledged: 0 };
    /** @type {schema.Numbered[]} those that the server has yet to acknowledge */
    this.events = stored(`${page} events`) ?? [];
    this.lastId = Math.max(this.kept.acknowledged, this.events.at(-1)?.id ?? 0);
    beforeLeaving(() =>
      store(`${page} events`, [
        ...this.events,
        ...this.writes().map((event, at) => ({ id: this.lastId + 1 + at, event })),
      ]),
    );
    addEventListener("popstate", () => this.isOnScreen && this.noticeVisit() && this.post());
    // Streamlit says nothing to a server that has come back, and has dropped what was sent meanwhile.
    const app = document.querySelector("[data-test-connection-state]");
    const onState = () => app?.getAttribute("data-test-connection-state") === "CONNECTED" && this.post();
    if (app) new MutationObserver(onState).observe(app, { attributeFilter: ["data-test-connection-state"] });
  }

  get isOnScreen() {
    return Boolean(this.component?.parentElement.isConnected);
  }

  /** @param {Component<schema.Connection>} component */
  update(component) {
    const [before, { status, paths }] = [this.component, component.data];
    const isNewSession = status.session !== before?.data.status.session;
    const hasArrived = component.parentElement !== before?.parentElement;
    this.component = component;
    this.address.paths = paths;
    if (isNewSession) this.storageWorks = true;
    const { lastId } = this;
    if (status.resumed) this.keep(status.kept);
    if (hasArrived) this.noticeVisit();
    const mayBeUnheard = hasArrived || this.lastId > lastId;
    if (!status.resumed || (this.events.length && mayBeUnheard)) this.post();
    else if (!this.events.length) this.address.show(status.address);
  }

  /** @param {schema.Kept} kept */
  keep(kept) {
    this.kept = kept;
    this.events = this.events.filter(({ id }) => id > kept.acknowledged);
    const works = store(`${this.page} work`, kept);
    if (works !== this.storageWorks) this.add({ type: "storage", works: (this.storageWorks = works) });
  }

  /** Returns whether there was one. */
  noticeVisit() {
    const visit = this.address.newVisit();
    if (visit) this.lastVisit = this.add(visit);
    return Boolean(visit);
  }

  /** @returns {schema.Write[]} */
  writes() {
    return [...this.unsent].map(([field, text]) => ({ type: "write", field, text: text.toWellFormed() }));
  }

  /**
   * What was typed goes before whatever the user does next. Returns the last event's id.
   * @param {schema.Event[]} events
   */
  add(...events) {
    for (const event of [...this.writes(), ...events]) this.events.push({ id: ++this.lastId, event });
    for (const field of this.unsent.keys()) this.lastWrites.set(field, this.lastId);
    this.unsent.clear();
    return this.lastId;
  }

  /** @param {schema.Event[]} events with none, only what was typed */
  send(...events) {
    const { lastId } = this;
    if (this.add(...events) > lastId) this.post();
  }

  /**
   * Whether data that takes account of the events up to this one is all that the user has done.
   * @param {number} acknowledged
   */
  isUpToDate(acknowledged) {
    return acknowledged >= this.lastId && !this.unsent.size;
  }

  /** @type {(field: string, acknowledged: number) => boolean} */
  hasUnheardText(field, acknowledged) {
    return this.unsent.has(field) || (this.lastWrites.get(field) ?? 0) > acknowledged;
  }

  post() {
    if (!this.component || !this.isOnScreen) return;
    const { session, resumed } = this.component.data.status;
    const lang = new URLSearchParams(location.search).get("lang");
    /** @type {schema.Message} */
    const message = { session, lang, home: HOME.href, events: [...this.events], ...(!resumed && { kept: this.kept }) };
    this.component.setStateValue("message", message);
  }
}

document.addEventListener("click", followInPlace);

export const connectionOf = lasting((page) => new Connection(page));

/** @param {Component<schema.Connection>} component */
export default (component) => connectionOf(component.data.page).update(component);
