/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { lasting, mount } from "player/host/component.js";
import { connectionOf } from "player/host/connection.js";
import { html } from "player/render/dom.js";

/** A share link and its Copy button, which waits until the link holds all that the user has typed. */
class Link {
  box = html("input", { readonly: true, onfocus: () => this.box.select() });
  button = html("button", { type: "button", onclick: () => this.copy() });
  element = html("div", { class: "moonstep-link" }, html("div", { class: "moonstep-field" }, this.box), this.button);
  /** @type {schema.Link} */ data;
  /** @type {((address: string) => void) | undefined} */ deliver;

  /** @param {string} page */
  constructor(page) {
    this.connection = connectionOf(page);
    document.addEventListener("input", () => (this.button.textContent = this.data.words.copy)); // what was copied is now old
  }

  /** @param {schema.Link} data */
  show(data) {
    this.data = data;
    this.box.value = data.address;
    this.box.ariaLabel = data.words.link;
    this.button.textContent = data.words.copy;
    if (this.connection.isUpToDate(data.acknowledged)) this.deliver?.(data.address);
  }

  async copy() {
    this.connection.send();
    /** @type {Promise<string>} */
    const address = new Promise((resolve) => (this.deliver = resolve));
    this.show(this.data);
    this.button.textContent = this.data.words.working;
    const copied = await this.write(address);
    this.button.textContent = copied ? this.data.words.copied : this.data.words.copy;
  }

  /** @param {Promise<string>} address */
  async write(address) {
    try {
      // Safari allows a write only during the click, so the clipboard is given the promise.
      const blob = address.then((text) => new Blob([text], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      return true;
    } catch {
      await address; // plain http, as in a classroom, has no navigator.clipboard
      this.box.select();
      return document.execCommand("copy");
    }
  }
}

const linkOf = lasting((page) => new Link(page));

/** @param {Component<schema.Link>} component */
export default function ({ data, parentElement }) {
  const link = linkOf(data.page);
  mount(link.element, parentElement);
  link.show(data);
}
