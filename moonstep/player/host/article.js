/** @import * as schema from "player/schema.js" */
/** @import { Component } from "player/host/component.js" */
import { Article } from "player/course/article.js";
import { connectionOf } from "player/host/connection.js";
import { html } from "player/render/dom.js";

/** @type {WeakMap<Element | ShadowRoot, schema.Article>} */
const shown = new WeakMap();

/** @type {Map<string, number>} how far down each article was left */
const depths = new Map();
let isReturning = false; // by Back or Forward, and not by a link
addEventListener("popstate", ({ isTrusted }) => (isReturning = isTrusted));

/** @param {Component<schema.HostedArticle>} component */
export default function ({ data: { page, acknowledged, article, style }, parentElement }) {
  const before = shown.get(parentElement);
  if (connectionOf(page).lastVisit > acknowledged || JSON.stringify(before) === JSON.stringify(article)) return;
  shown.set(parentElement, article);
  const [element] = new DOMParser().parseFromString(article.markup, "text/html").body.children;
  const scroller = document.querySelector("[data-testid=stMain]");
  if (before) depths.set(before.name, scroller?.scrollTop ?? 0);
  const top = before?.name === article.name || isReturning ? (depths.get(article.name) ?? 0) : 0;
  parentElement.replaceChildren(html("style", {}, style), element);
  new Article(/** @type {HTMLElement} */ (element), article);
  scroller?.scrollTo({ top });
}
