/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { lasting, mount } from "player/host/component.js";
import { connectionOf } from "player/host/connection.js";
import { copy, html } from "player/render/dom.js";

/** A share link, its QR code, and a Copy button, which waits until the link holds all that the user has typed. */
class Link {
  box = html("input", { readonly: true, onfocus: () => this.box.select() });
  button = html("button", { type: "button", onclick: () => this.copy() });
  code = html("img", {});
  where = html("p", {});
  projected = html("dialog", { onclick: () => this.projected.close() }, this.code, this.where);
  project = html("button", { type: "button", onclick: () => this.projected.showModal() });
  field = html("div", { class: "moonstep-field" }, this.box);
  element = html("div", { class: "moonstep-link" }, this.field, this.button, this.project, this.projected);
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
    this.project.textContent = this.code.alt = data.words.qr_code;
    this.where.textContent = data.words.qr_caption;
    this.project.hidden = !data.qr_code;
    if (data.qr_code) this.code.src = data.qr_code;
    this.button.textContent = data.words.copy;
    if (this.connection.isUpToDate(data.acknowledged)) this.deliver?.(data.address);
  }

  async copy() {
    this.connection.send();
    /** @type {Promise<string>} */
    const address = new Promise((resolve) => (this.deliver = resolve));
    this.show(this.data);
    this.button.textContent = this.data.words.working;
    const copied = await copy(address);
    this.button.textContent = copied ? this.data.words.copied : this.data.words.copy;
  }
}

const linkOf = lasting((page) => new Link(page));

/** @param {Component<schema.Link>} component */
export default function ({ data, parentElement }) {
  const link = linkOf(data.page);
  mount(link.element, parentElement);
  link.show(data);
}
