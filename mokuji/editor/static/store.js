// The directory as the server last described it, and which part of it is on show.

import { get } from "./api.js";

export const store = { topics: new Map(), overview: null };

export async function refresh() {
  const overview = await get("overview");
  const topics = new Map([["", { id: "", name: "/", label: "", children: [], path: [] }]]);
  for (const topic of overview.topics) {
    const above = topics.get(topic.parent);
    const path = [...(above.id === overview.top ? [] : above.path), topic.label];
    topics.set(topic.id, { ...topic, above, path, children: [] });
    above.children.push(topics.get(topic.id));
  }
  Object.assign(store, { overview, topics });
  dispatchEvent(new Event("directorychange"));
}

export function topicById(id) {
  return store.topics.get(store.overview.merged[id] ?? id);
}

// The item of the edits file that an edit or rule comes from, as it is written there.
export function itemOf({ edit }) {
  return store.overview.items[edit.section][edit.index];
}

export function topTopic() {
  return store.topics.get(store.overview.top);
}

export function pathText(topic) {
  return topic.path.join(" › ");
}

export function isInside(topic, other) {
  return topic === other || Boolean(topic.above && isInside(topic.above, other));
}

// "#topic/t1a2b" is {view: "topic", of: "t1a2b"}.
export function route() {
  const query = new URLSearchParams(`of=${location.hash.split("/")[1] ?? ""}`);
  return { view: location.hash.slice(1).split("/")[0] || "topic", of: query.get("of") };
}

export function link(view, of = "") {
  return `#${view}/${encodeURIComponent(of)}`;
}

// Walking the tree or typing a search leaves no trail for the Back button.
export function go(view, of, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", link(view, of));
  dispatchEvent(new Event("hashchange"));
}

export function shownTopic() {
  const { view, of } = route();
  return view === "topic" ? (of && topicById(of)) || store.topics.get("").children[0] : undefined;
}
