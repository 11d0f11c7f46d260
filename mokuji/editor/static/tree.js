// The topic tree. Only open branches are drawn.

import { el } from "/shared/dom.js";
import { fold, searchTerms } from "/shared/fold.js";
import { startDrag } from "./drag.js";
import { actionButton, redraw, runShortcut } from "./parts.js";
import { go, link, route, shownTopic, store, topTopic, topicById } from "./store.js";
import { createTopic, nudgeTopic, topicActions } from "./topic_actions.js";
import { say } from "./wording.js";

const NUDGES = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "out", ArrowRight: "in" };

const opened = new Set();
const tree = el("ul", { role: "tree", "aria-label": say("frame.topics"), tabindex: -1, onkeydown });
const bins = el("nav", { class: "bins", "aria-label": say("frame.lists") });
const filter = el("input", { type: "search", placeholder: say("pick.filter"), "aria-label": say("pick.filter") });

export function treePane() {
  filter.addEventListener("input", () => drawTree());
  const create = actionButton({ name: "topic", run: createTopic });
  return [el("div", { class: "tree-tools" }, filter, create), tree, bins];
}

// Open the way to the topic on show, and scroll to it.
export function revealShown() {
  for (let topic = shownTopic()?.above; topic; topic = topic.above) opened.add(topic.id);
  drawTree();
  const shown = tree.querySelector('[aria-selected="true"]');
  shown?.scrollIntoView({ block: "nearest" });
  if (tree.contains(document.activeElement)) shown?.focus();
}

function drawTree() {
  const wanted = filtered();
  const shown = shownTopic();
  const rows = (topic, level) => {
    if (wanted && !wanted.has(topic)) return [];
    const open = Boolean(wanted) || isOpen(topic);
    return [row(topic, level, open, topic === shown), open ? topic.children.map((child) => rows(child, level + 1)) : []];
  };
  redraw(tree, store.topics.get("").children.map((root) => rows(root, 1)));
  (tree.querySelector('[aria-selected="true"]') ?? tree.firstChild)?.setAttribute("tabindex", 0);
  redraw(bins, ["unfiled", "hidden"].map(bin));
}

function isOpen(topic) {
  return opened.has(topic.id) || topic === topTopic();
}

// The topics that match the filter, with their ancestors.
function filtered() {
  const terms = searchTerms(filter.value);
  if (!terms.length) return null;
  const wanted = new Set();
  for (const topic of store.topics.values()) {
    if (!terms.every((term) => fold(topic.label).includes(term))) continue;
    for (let each = topic; each; each = each.above) wanted.add(each);
  }
  return wanted;
}

function row(topic, level, open, selected) {
  const chip = (zone) => el("span", { class: "chip", "data-drop": zone, "aria-hidden": "true" }, say(`drop.${zone}`));
  return el(
    "li",
    {
      role: "treeitem",
      class: `${topic.kind} ${topic.concealed ? "concealed" : ""}`,
      style: { "--level": level - 1 },
      tabindex: -1,
      draggable: String(topic !== topTopic()),
      "aria-level": level,
      "aria-selected": String(selected),
      "aria-expanded": topic.children.length > 0 && String(open),
      "data-topic": topic.id,
      "data-focus": topic.id,
      onclick: (event) => (event.target.matches(".twisty") ? toggle(topic) : select(topic)),
      ondblclick: (event) => event.target.matches(".twisty") || topicActions(topic)[0].run(),
      ondragstart: (event) => startDrag(event, { topic }),
    },
    el("span", { class: "twisty", "aria-hidden": "true" }),
    el("span", { class: "label", title: topic.label }, topic.label),
    topic.hidden && el("small", {}, say("badge.hidden")),
    el("span", { class: "count" }, topic.total.toLocaleString()),
    el("span", { class: "chips" }, ["merge", "graft", "list"].map(chip)),
  );
}

function toggle(topic) {
  if (!opened.delete(topic.id)) opened.add(topic.id);
  drawTree();
}

function select(topic, options) {
  if (!options) document.body.classList.remove("tree-open");
  go("topic", topic.id, options);
}

function bin(name) {
  const current = route().view === name && "page";
  const count = el("span", { class: "count" }, store.overview.counts[name].toLocaleString());
  const onclick = () => document.body.classList.remove("tree-open");
  const attributes = { href: link(name), "data-drop": name, "data-focus": name, "aria-current": current, onclick };
  return el("a", attributes, say(`list.${name}`), count);
}

function onkeydown(event) {
  const item = event.target.closest("[data-topic]");
  if (!item) return;
  const topic = topicById(item.dataset.topic);
  const walkTo = (other) => other && select(topicById(other.dataset.topic), { replace: true });
  const expanded = item.getAttribute("aria-expanded");
  const moves = {
    ArrowDown: () => walkTo(item.nextSibling),
    ArrowUp: () => walkTo(item.previousSibling),
    Home: () => walkTo(tree.firstChild),
    End: () => walkTo(tree.lastChild),
    ArrowRight: () => (expanded === "false" ? toggle(topic) : expanded && walkTo(item.nextSibling)),
    ArrowLeft: () =>
      opened.has(topic.id) && expanded === "true" ? toggle(topic) : topic.parent && select(topic.above, { replace: true }),
    Enter: () => {
      select(topic);
      dispatchEvent(new Event("enterview"));
    },
  };
  if (!moves[event.key] || event.altKey) return runShortcut(event, topicActions(topic));
  event.preventDefault();
  if (event.shiftKey && NUDGES[event.key]) nudgeTopic(topic, NUDGES[event.key]);
  else moves[event.key]();
}

export function focusTree() {
  document.body.classList.add("tree-open");
  tree.querySelector('[tabindex="0"]')?.focus();
}
