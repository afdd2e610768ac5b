// A link to another page of the app is followed as Back and Forward are, with no reload.

import { HOME } from "player/host/home.js";

/** @param {MouseEvent} click */
export function followInPlace(click) {
  const link = click.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
  const written = link?.getAttribute("href");
  if (!isPlain || !written?.startsWith("./")) return;
  click.preventDefault();
  const address = new URL(written, HOME);
  const lang = new URLSearchParams(location.search).get("lang");
  if (!lang) address.searchParams.delete("lang");
  if (address.href !== location.href) history.pushState(history.state, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
