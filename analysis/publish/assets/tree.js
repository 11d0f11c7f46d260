// The topic tree beside the pages. It is one stop for Tab, and the arrow keys move inside it.

import { lineage, soleRoot, topLevel } from "./data.js";
import { el } from "./dom.js";
import { topicLabel } from "./parts.js";
import { topicHref } from "./routes.js";
import { figure, t } from "./wording.js";

const SIBLINGS = 200;
const unfolded = new Set();
const siblingLimits = new Map();
let chosenTopic = null;
let treeRows = []; // what is on view, in order: {topic, link}, or {link} for "show more"

export const treeElement = el("div", { class: "tree", role: "tree", onkeydown: onTreeKey });

export function showInTree(topic) {
  chosenTopic = topic;
  for (const step of lineage(topic)) unfolded.add(step);
  drawTree(topic);
  const link = treeRows.find((row) => row.topic === topic)?.link;
  const outOfView =
    link &&
    Math.abs(link.offsetTop - treeElement.scrollTop - treeElement.clientHeight / 2) > treeElement.clientHeight / 2 - 20;
  if (outOfView) treeElement.scrollTop = link.offsetTop - treeElement.clientHeight / 2;
}

function drawTree(focused) {
  const hadFocus = treeElement.contains(document.activeElement);
  treeRows = rowsOf(topLevel, 1);
  treeElement.replaceChildren(...treeRows.map((row) => row.link));
  treeElement.setAttribute("aria-label", t(soleRoot ? "topics" : "subgraphs"));
  const stop = treeRows.find((row) => row.topic === focused) ?? treeRows[0];
  if (stop) stop.link.tabIndex = 0;
  if (hadFocus) stop?.link.focus({ preventScroll: true });
}

function rowsOf(siblings, level) {
  const limit = siblingLimits.get(siblings) ?? SIBLINGS;
  const rows = siblings.flatMap((topic, place) => {
    if (place >= limit && !unfolded.has(topic)) return [];
    const row = { topic, link: treeItem(topic, level, place, siblings.length) };
    return unfolded.has(topic) ? [row, ...rowsOf(topic.children, level + 1)] : [row];
  });
  if (siblings.length <= limit) return rows;
  const onclick = () => {
    siblingLimits.set(siblings, limit + SIBLINGS);
    drawTree(siblings[limit]);
  };
  const attributes = {
    role: "treeitem",
    type: "button",
    tabindex: -1,
    "aria-level": level,
    style: { "--level": level },
    onclick,
  };
  return [...rows, { link: el("button", attributes, t("showMore", { n: siblings.length - limit })) }];
}

function treeItem(topic, level, place, total) {
  const onclick = (event) => {
    event.preventDefault();
    setUnfolded(topic, !unfolded.has(topic));
  };
  const attributes = {
    href: topicHref(topic),
    role: "treeitem",
    tabindex: -1,
    "aria-level": level,
    "aria-posinset": place + 1,
    "aria-setsize": total,
    "aria-expanded": topic.children.length > 0 && String(unfolded.has(topic)),
    "aria-current": topic === chosenTopic && "page",
    style: { "--level": level },
  };
  return el(
    "a",
    attributes,
    el("span", topic.children.length ? { class: "twisty", onclick } : { class: "twisty" }),
    el("span", { class: "label" }, topicLabel(topic)),
    el("span", { class: "count" }, figure(topic.count)),
  );
}

function setUnfolded(topic, open) {
  if (open) unfolded.add(topic);
  else unfolded.delete(topic);
  drawTree(topic);
}

function onTreeKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const place = treeRows.findIndex((row) => row.link === event.target);
  const topic = treeRows[place]?.topic;
  const isBranch = topic?.children.length > 0;
  const go = (to) => {
    if (!treeRows[to]) return;
    event.target.tabIndex = -1;
    treeRows[to].link.tabIndex = 0;
    treeRows[to].link.focus();
  };
  const action = {
    ArrowDown: () => go(place + 1),
    ArrowUp: () => go(place - 1),
    Home: () => go(0),
    End: () => go(treeRows.length - 1),
    ArrowRight: () => isBranch && (unfolded.has(topic) ? go(place + 1) : setUnfolded(topic, true)),
    ArrowLeft: () =>
      isBranch && unfolded.has(topic)
        ? setUnfolded(topic, false)
        : go(treeRows.findIndex((row) => row.topic && row.topic === topic?.parent)),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
