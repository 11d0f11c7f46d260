// Saving, undo and redo. Each tab keeps the way back from its own changes, so it cannot undo another's.

import { Refusal, post } from "./api.js";
import { notify } from "./notice.js";
import { refresh } from "./store.js";
import { say } from "./wording.js";

const KEPT = 200;

// A duplicated tab inherits sessionStorage, but not the right to undo; only a reload does.
const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
export const stacks = (reloaded && JSON.parse(sessionStorage.getItem("stacks"))) || { undo: [], redo: [] };
addEventListener("pagehide", () => {
  sessionStorage.removeItem("stacks");
  const text = JSON.stringify({ undo: stacks.undo.slice(-KEPT), redo: stacks.redo.slice(-KEPT) });
  if (text.length < 2e6) sessionStorage.setItem("stacks", text);
});

let queue = Promise.resolve();
let waiting = 0;

// One at a time, so that each change is worked out from the result of the last, however fast keys are pressed.
export function inTurn(work) {
  document.body.setAttribute("aria-busy", ++waiting > 0);
  const result = queue.then(work).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message, { failed: true });
    return false;
  });
  queue = result.catch(reportError).finally(() => document.body.setAttribute("aria-busy", --waiting > 0));
  return result;
}

// `steps` is a list, or a function that gives one when its turn comes. Resolves to whether it was saved.
export function change(message, steps) {
  return inTurn(async () => {
    const wanted = typeof steps === "function" ? await steps() : steps;
    if (!wanted.length) return false;
    const { inverse } = await post("change", { steps: wanted });
    stacks.undo.push({ message, steps: inverse });
    stacks.redo.length = 0;
    await refresh();
    notify(message, { undo });
    return true;
  });
}

export function appending(items) {
  return items.map((insert) => ({ section: "edits", insert }));
}

// Items that differ only in their subject become one that lists the subjects, which keeps the file short.
function gathered(items) {
  const groups = new Map();
  for (const item of items) {
    const [[verb, subject], ...options] = Object.entries(item);
    const key = JSON.stringify([verb, options]);
    if (!groups.has(key)) groups.set(key, { item, verb, subjects: [] });
    groups.get(key).subjects.push(subject);
  }
  return [...groups.values()].map(({ item, verb, subjects }) => (subjects.length > 1 ? { ...item, [verb]: subjects } : item));
}

export function edit(message, ...items) {
  return change(message, appending(gathered(items)));
}

// The step that takes one subject out of an item, which may list several; or, for `whole`, the item itself.
export function removal({ edit: { section, index, verb, subject }, whole }, item) {
  const key = Object.keys(item).find((word) => word.normalize("NFKC").trim().toLowerCase() === verb);
  const tidy = (text) => text.replace(/[ \t\n\u00a0]+/g, " ").trim();
  const others = Array.isArray(item[key]) && !whole ? item[key].filter((each) => tidy(each) !== subject) : [];
  return { section, index, remove: item, insert: others.length ? { ...item, [key]: others } : null };
}

function travel(from, to, wording) {
  return inTurn(async () => {
    const last = from.pop();
    if (!last) return;
    try {
      const { inverse } = await post("change", { steps: last.steps, undoing: true });
      to.push({ message: last.message, steps: inverse });
    } catch (error) {
      if (!error.conflict) from.push(last); // one that others have built on is passed over; any other may be retried
      throw error;
    }
    await refresh();
    notify(say(wording, last));
  });
}

export function undo() {
  return travel(stacks.undo, stacks.redo, "done.undone");
}

export function redo() {
  return travel(stacks.redo, stacks.undo, "done.redone");
}
