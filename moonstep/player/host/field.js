/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { mount } from "player/host/component.js";
import { connectionOf } from "player/host/connection.js";
import { html } from "player/render/dom.js";

const LONG_JOB = "[class*=st-key-waiting-]";

/** A text box. Its text is sent when the user leaves it, and is never replaced while the server has yet to hear it. */
class Field {
  caption = html("span", {});

  /** @param {schema.Field} data */
  constructor({ page, name, kind }) {
    const connection = (this.connection = connectionOf(page));
    const onkeydown = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, isComposing }) => {
      const applies = key === "Escape" || (key === "Enter" && (kind === "line" || ctrlKey || metaKey));
      if (applies && !isComposing) connection.send();
    };
    const listeners = {
      oninput: () => {
        connection.unsent.set(name, this.box.value);
        if (document.querySelector(LONG_JOB)) connection.send(); // before that job replaces the puzzle that this is about
      },
      onblur: () => connection.send(),
      onkeydown,
    };
    /** @type {HTMLInputElement | HTMLTextAreaElement} */
    this.box =
      kind === "line"
        ? html("input", listeners)
        : html("textarea", { class: kind, spellcheck: String(kind === "prose"), autocapitalize: "off", ...listeners });
    this.element = html("label", { class: "moonstep-field" }, this.caption, this.box);
  }

  /** @param {schema.Field} data */
  show({ name, label, value, placeholder, acknowledged }) {
    const { box, connection } = this;
    this.caption.textContent = label;
    box.placeholder = placeholder;
    if (!connection.hasUnheardText(name, acknowledged) && box.value !== value) box.value = value;
  }
}

/** @type {Map<string, Field>} */
const fields = new Map();

/** @param {Component<schema.Field>} component */
export default function ({ data, parentElement }) {
  const key = `${data.page} ${data.name}`;
  const field = fields.get(key) ?? new Field(data);
  fields.set(key, field);
  mount(field.element, parentElement);
  field.show(data);
}
