/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { Article } from "player/course/article.js";
import { connectionOf } from "player/host/connection.js";
import { html } from "player/render/dom.js";

/** @type {WeakMap<Element | ShadowRoot, schema.Article>} */
const shown = new WeakMap();

/** @param {Component<schema.HostedArticle>} component */
export default function ({ data: { page, acknowledged, article, style }, parentElement }) {
  const before = shown.get(parentElement);
  if (connectionOf(page).lastVisit > acknowledged || JSON.stringify(before) === JSON.stringify(article)) return;
  shown.set(parentElement, article);
  const [element] = new DOMParser().parseFromString(article.markup, "text/html").body.children;
  const scroller = document.querySelector("[data-testid=stMain]");
  const top = before?.name === article.name ? (scroller?.scrollTop ?? 0) : 0;
  parentElement.replaceChildren(html("style", {}, style), element);
  new Article(/** @type {HTMLElement} */ (element), article);
  scroller?.scrollTo({ top });
}
