// The directory, unpacked from what payload.py wrote into the page.

import { fold } from "./fold.js";

export const data = JSON.parse(document.getElementById("payload").textContent);
export const { sites, roots } = data;
export const isPaper = data.method === "paper";
export const topics = new Map();
export const entries = [];
// The default method gives one tree. The paper's gives many subgraphs, and then there is no single root.
export const soleRoot = roots.length === 1 ? roots[0] : null;
export const topLevel = soleRoot ? soleRoot.children : roots;

function unpackEntries(packed, topic) {
  return packed.map(([number, address, title, kind, date, confidence, reason]) => {
    const site = sites[number] ?? null;
    const url = address.startsWith("/") ? site.base + address : address;
    const entry = { site, address, url, title, kind, date, confidence, reason: data.reasons[reason], topic };
    entries.push(entry);
    return entry;
  });
}

function unpackTopic(topic, parent) {
  topic.parent = parent;
  topic.entries = unpackEntries(topic.entries, topic);
  topic.siteCount = Object.keys(topic.cells).length;
  topics.set(topic.id, topic);
  for (const child of topic.children) unpackTopic(child, topic);
}

for (const root of roots) unpackTopic(root, null);
sites.forEach((site, number) => {
  site.number = number;
  site.folded = `${fold(site.label)} ${fold(readableAddress(site.url))}`;
  site.unfiled = unpackEntries(site.unfiled, null);
});

// A link to a topic that was merged away leads to the topic that took it.
export function topicWithId(id) {
  return topics.get(id) ?? topics.get(data.merged[id]);
}

export function siteWithId(id) {
  return sites.find((site) => site.id === id);
}

// From the root down to the topic itself.
export function lineage(topic) {
  return topic ? [...lineage(topic.parent), topic] : [];
}

export function subtree(topic) {
  return [topic, ...topic.children.flatMap(subtree)];
}

// What sites are compared on. Lists of single items count in their topic, and a sole root is no topic.
export function comparedTopics(within = roots) {
  return within.flatMap(subtree).filter((topic) => topic !== soleRoot && (topic.kind === "topic" || !topic.parent));
}

export function cellOf(topic, site) {
  const cell = topic.cells[site.number];
  return cell && { found: cell[0], pages: cell[1], newest: cell[2], stale: cell[3] };
}

export function readableAddress(address) {
  const short = address.replace(/^https?:\/\/|#?:~:text=.*/gi, "");
  try {
    return decodeURI(short).replace(/\p{C}/gu, encodeURIComponent);
  } catch {
    return short; // not UTF-8: an older site's address stays as it is written
  }
}
