/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { html } from "player/render/dom.js";

const KEPT_FOR = 60_000; // milliseconds, for the browser to start saving
let started = "";

/** @param {Component<schema.Download>} component */
export default function ({ data: { serial, name, base64 } }) {
  if (serial === started) return;
  started = serial;
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
