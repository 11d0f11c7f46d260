// What can be done to a topic. Buttons, keys and drops all end here.

import { appending, change, edit } from "./changes.js";
import { askFor, askText, newTopic, pickTopic } from "./dialogs.js";
import { go, isInside, itemOf, store, topTopic, topicById } from "./store.js";
import { say } from "./wording.js";

export function topicActions(topic) {
  const movable = topic !== topTopic();
  const visibility = topic.hidden ? "show" : "hide";
  return [
    { name: "rename", key: "R", run: () => rename(topic) },
    movable && { name: "move", key: "M", run: () => withPicked("move", topic, moveTopic) },
    movable && { name: "merge", key: "J", run: () => withPicked("merge", topic, mergeTopic) },
    movable && { name: "graft", key: "G", run: () => withPicked("graft", topic, graftTopic) },
    (movable || topic.hidden) && { name: visibility, key: "H", run: () => setVisibility(topic, visibility) },
    { name: "subtopic", key: "N", run: () => createTopic(topic) },
    { name: "add", key: "A", run: () => addAddress(topic) },
  ].filter(Boolean);
}

async function withPicked(verb, topic, act) {
  const allowed = (other) => (verb === "merge" ? other.id && other !== topic : !isInside(other, topic));
  const picked = await pickTopic(say(`ask.${verb}`, topic), { allowed, creatable: verb === "move" });
  if (picked) act(topic, picked.topic, picked.edits);
}

function done(what, topic, other) {
  return say(`done.${what}`, { label: topic.label, other: other.label || say("pick.top") });
}

async function rename(topic) {
  const label = await askText(say("ask.rename", topic), say("field.label"), topic.label);
  if (label) edit(done("renamed", topic, { label }), { rename: topic.name, to: label });
}

export function moveTopic(topic, parent, first = []) {
  edit(done("moved", topic, parent), ...first, { move: topic.name, to: parent.name });
}

export function mergeTopic(topic, into) {
  edit(done("merged", topic, into), { merge: topic.name, into: into.name });
}

export function graftTopic(topic, onto) {
  edit(done("grafted", topic, onto), { graft: topic.name, onto: onto.name });
}

// The parent is named too, so that the move outlasts the neighbour.
function beside(topic, side, neighbour) {
  return { move: topic.name, to: neighbour.above.name, [side]: neighbour.name };
}

export function placeTopic(topic, side, neighbour) {
  edit(say("done.reordered", topic), beside(topic, side, neighbour));
}

// One step up or down among its siblings, out of its parent, or into the sibling above.
export function nudgeTopic({ id, label }, direction) {
  change(say("done.reordered", { label }), () => {
    const topic = topicById(id);
    if (!topic || topic === topTopic()) return [];
    const siblings = topic.above.children;
    const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(topic) + step]);
    const item = {
      up: previous && beside(topic, "before", previous),
      down: next && beside(topic, "after", next),
      in: previous && { move: topic.name, to: previous.name },
      out: topic.above !== topTopic() && beside(topic, "after", topic.above),
    }[direction];
    return item ? [superseding(item)] : [];
  });
}

// A run of nudges among the same siblings is one edit in the file.
function superseding(insert) {
  const [newest] = store.overview.history;
  const last = newest && itemOf(newest);
  const same = last?.move === insert.move && last.to === insert.to && (last.before || last.after);
  return same ? { section: "edits", index: newest.edit.index, remove: last, insert } : appending([insert])[0];
}

export function setVisibility(topic, verb) {
  edit(say(`done.${verb}_topic`, topic), { [verb]: topic.name });
}

export async function createTopic(parent = topTopic()) {
  const label = await askText(say(parent === topTopic() ? "ask.topic" : "ask.subtopic", parent), say("field.label"));
  if (!label) return;
  const { topic, edits } = newTopic(label, parent);
  if (await edit(say("done.created", topic), ...edits)) go("topic", topic.id);
}

export async function addAddress(topic, value = "") {
  const answers = await askFor(say("ask.add", topic), [
    { name: "url", label: say("field.url"), value, pattern: "\\s*[Hh][Tt][Tt][Pp][Ss]?://.+", title: say("field.url_hint") },
    { name: "title", label: say("field.title"), hint: say("field.never_fetched"), required: false },
  ]);
  if (!answers) return;
  const { url, title } = answers;
  edit(done("added", { label: title || url }, topic), { add: url, ...(title && { title }), under: topic.name });
}

export function keepSeparate(topic, other) {
  edit(done("separate", topic, other), { separate: topic.name, from: other.name });
}
