// Drag and drop. Each drop is an action that also has a key and a button.

import { hidePages, listPages, movePages, unlistPages } from "./page_actions.js";
import { isInside, topTopic, topicById } from "./store.js";
import { addAddress, graftTopic, mergeTopic, moveTopic, placeTopic, setVisibility } from "./topic_actions.js";

const EDGE = 0.25; // of a row's height: a drop this near its top or bottom goes before or after it
const OPENS_AFTER = 700; // milliseconds over a closed topic

let dragged = null; // {topic} or {pages, from}; null for a link from another window
let marked = null;
let opening;

export function startDrag(event, what) {
  dragged = what;
  event.dataTransfer.setData("application/x-mokuji", "");
  event.dataTransfer.effectAllowed = "copyMove";
  document.body.dataset.dragging = what.topic ? "topic" : "pages";
}

export function isDragging() {
  return dragged !== null;
}

function mark(row, zone) {
  if (marked !== row) {
    marked?.removeAttribute("data-zone");
    clearTimeout(opening);
    const open = () => row.querySelector(".twisty").click();
    if (row?.getAttribute("aria-expanded") === "false") opening = setTimeout(open, OPENS_AFTER);
  }
  marked = row;
  row?.setAttribute("data-zone", zone);
}

function finish() {
  dragged = null;
  mark(null);
  delete document.body.dataset.dragging;
}

function zoneOf(event, row) {
  const named = event.target.closest("[data-drop]")?.dataset.drop;
  if (named || !dragged?.topic) return named ?? (event.ctrlKey || event.altKey ? "list" : "inside");
  const { top, height } = row.getBoundingClientRect();
  const down = (event.clientY - top) / height;
  if (row.dataset.topic === topTopic().id) return "inside";
  // Below an open topic come its children, so there is no "after" there.
  return down < EDGE ? "before" : down > 1 - EDGE && row.getAttribute("aria-expanded") !== "true" ? "after" : "inside";
}

// What dropping here would do, if anything.
function outcome(event, row, zone) {
  const target = row.dataset.topic && topicById(row.dataset.topic);
  if (!dragged) {
    const link = target && event.dataTransfer.types.includes("text/uri-list");
    return link && (() => addAddress(target, event.dataTransfer.getData("URL")));
  }
  const { pages, from } = dragged;
  if (pages) {
    if (target && target.id === from?.id) return null;
    return {
      inside: () => movePages(pages, target, from),
      list: () => listPages(pages, target),
      unfiled: () => unlistPages(pages, from),
      hidden: () => hidePages(pages),
    }[zone];
  }
  const topic = topicById(dragged.topic.id);
  if (!topic || target === topic || (target && zone !== "merge" && isInside(target, topic))) return null;
  return {
    inside: () => moveTopic(topic, target),
    before: () => placeTopic(topic, "before", target),
    after: () => placeTopic(topic, "after", target),
    merge: () => mergeTopic(topic, target),
    graft: () => graftTopic(topic, target),
    hidden: () => setVisibility(topic, "hide"),
  }[zone];
}

function aim(event) {
  const row = event.target.closest?.("[data-topic], a[data-drop]");
  const zone = row && zoneOf(event, row);
  const act = row && outcome(event, row, zone);
  mark(row, act ? zone : "none");
  if (act) event.preventDefault();
  return act;
}

export function watchDrags() {
  addEventListener("dragenter", aim);
  addEventListener("dragover", aim);
  addEventListener("dragend", finish);
  addEventListener("drop", (event) => {
    const act = aim(event);
    finish();
    if (act) act();
  });
}
