// What can be done to pages. `from` is the topic whose list they were chosen in, if any.

import { edit } from "./changes.js";
import { askText, pickTopic } from "./dialogs.js";
import { editRule } from "./rules.js";
import { topicById } from "./store.js";
import { say } from "./wording.js";

const LIFTED_BY = { hidden: "show", rule: "show", former_topic: "show", page: "show", copy: "show", held: "admit" };

export function pageActions(pages, from) {
  const only = pages.length === 1 && pages[0];
  const some = (test) => pages.filter(test);
  const doubtful = some((page) => page.uncertain && !page.withheld);
  const liftable = some((page) => LIFTED_BY[page.withheld]);
  const hideable = some((page) => ["", "held"].includes(page.withheld));
  const filed = some((page) => page.topics.length);
  const lift = liftable.every((page) => page.withheld === "held") ? "admit" : "show";
  return [
    doubtful.length && { name: "keep", key: "K", primary: true, run: () => keep(doubtful) },
    liftable.length && { name: lift, key: "K", primary: true, run: () => show(liftable, lift) },
    { name: "move", key: "M", run: () => withPicked("move_pages", pages, from, movePages) },
    filed.length && { name: "list", key: "C", run: () => withPicked("list_pages", filed, from, listPages) },
    only && { name: "retitle", key: "R", run: () => retitle(only) },
    filed.length && { name: "unlist", key: "U", run: () => unlistPages(filed, from) },
    hideable.length && { name: "hide", key: "H", run: () => hidePages(hideable) },
    only?.siteId && { name: "rule", key: "P", run: () => ruleLike(only) },
  ].filter(Boolean);
}

function about(pages, other = {}) {
  const what = pages.length === 1 ? say("pages.one", pages[0]) : say("pages.count", { count: pages.length });
  return { what, other: other.label };
}

async function withPicked(question, pages, from, act) {
  const allowed = (topic) => topic.id && topic.id !== from?.id;
  const picked = await pickTopic(say(`ask.${question}`, about(pages)), { allowed, creatable: true });
  if (picked) act(pages, picked.topic, from, picked.edits);
}

export function movePages(pages, topic, from, first = []) {
  // Without "from" it leaves wherever a later build files it, which is what moving its one listing means.
  const source = (page) => from && page.topics.length > 1 && { from: from.name };
  const items = pages.map((page) => ({ move: page.name, ...source(page), to: topic.name }));
  edit(say("done.moved_pages", about(pages, topic)), ...first, ...items);
}

export function listPages(pages, topic, from, first = []) {
  const items = pages.map((page) => ({ list: page.name, under: topic.name }));
  edit(say("done.listed", about(pages, topic)), ...first, ...items);
}

export function unlistPages(pages, from) {
  const places = (page) => (from ? [from] : page.topics.map(topicById));
  const items = pages.flatMap((page) => places(page).map((topic) => ({ unlist: page.name, from: topic.name })));
  edit(say("done.unlisted", about(pages)), ...items);
}

export function hidePages(pages) {
  edit(say("done.hidden", about(pages)), ...pages.map((page) => ({ hide: page.name })));
}

function show(pages, verb) {
  edit(say(`done.${verb}`, about(pages)), ...pages.map((page) => ({ [LIFTED_BY[page.withheld]]: page.name })));
}

function keep(pages) {
  const items = pages.map((page) => ({ keep: page.name, under: topicById(page.topics[0]).name }));
  edit(say("done.kept", about(pages)), ...items);
}

async function retitle(page) {
  const title = await askText(say("ask.retitle"), say("field.title"), page.title);
  if (title) edit(say("done.retitled", { title }), { retitle: page.name, to: title });
}

// A rule for the page's folder or, at the top of a site, for pages that are named like it.
function ruleLike({ path, siteId, topics }) {
  const address = path.split(/[?#]/)[0];
  const folder = address.replace(/[^/]+\/?$/, "");
  const stem = address.replace(/[\d_-]*(\.\w+)?$/, "");
  const subject = folder !== "/" ? `${folder}**` : address.endsWith("/") ? `${address}**` : `${stem}*`;
  editRule({ edit: { verb: "file", subject }, siteId, topic: topics[0] });
}
