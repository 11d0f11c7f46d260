// Pieces that several views share.

import { el } from "/shared/dom.js";
import { link, pathText } from "./store.js";
import { say } from "./wording.js";

// An action is {name, key, run}: the same list makes the buttons and answers the keys.
export function actionButton({ name, key, run, primary }, scope = "") {
  const attributes = { class: primary && "primary", "data-focus": `${scope}:${name}`, "aria-keyshortcuts": key };
  const hint = key && el("kbd", { "aria-hidden": "true" }, key);
  return el("button", { ...attributes, type: "button", onclick: () => run() }, say(`action.${name}`), hint);
}

export function runShortcut(event, actions) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = { F2: "R", Delete: "H" }[event.key] ?? event.key.toUpperCase();
  const action = actions.find((each) => each.key === key);
  if (!action) return;
  event.preventDefault();
  action.run();
}

export function topicLink(topic) {
  return el("a", { href: link("topic", topic.id) }, pathText(topic));
}

export function badge(text, tone = "") {
  return el("span", { class: `badge ${tone}` }, text);
}

export function heading(title, lead) {
  return [el("h1", {}, title), lead && el("p", { class: "lead" }, lead)];
}

export function empty(text) {
  return el("p", { class: "empty" }, text);
}

// Replace an element's content, and put the focus back on the same thing or, if it is gone, on its successor.
export function redraw(container, ...content) {
  const had = container.contains(document.activeElement) && document.activeElement.closest("[data-focus]");
  const peers = () => [...container.querySelectorAll(`${had.tagName}[data-focus]`)];
  const position = had && peers().indexOf(had);
  container.replaceChildren(...content.flat(Infinity).filter(Boolean));
  if (!had) return;
  const now = peers();
  const same = now.find((each) => each.dataset.focus === had.dataset.focus);
  (same ?? now[Math.min(position, now.length - 1)] ?? container).focus({ preventScroll: true });
}
