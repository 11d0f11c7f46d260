// The views of the directory itself: a topic, the unfiled and hidden pages, and a search.

import { el } from "/shared/dom.js";
import { pageList } from "./page_list.js";
import { actionButton, badge, empty, heading, topicLink } from "./parts.js";
import { link, shownTopic, store, topTopic } from "./store.js";
import { nudgeTopic, setVisibility, topicActions } from "./topic_actions.js";
import { say } from "./wording.js";

export async function topicView() {
  const topic = shownTopic();
  if (!topic) return [heading(say("view.topic")), empty(say("empty.directory"))];
  const isTop = topic === topTopic();
  const nudges = isTop ? [] : ["up", "down"].map((name) => ({ name, run: () => nudgeTopic(topic, name) }));
  const buttons = [...topicActions(topic), ...nudges].map((action) => actionButton(action, "topic"));
  return [
    topic.parent && el("p", { class: "trail" }, topicLink(topic.above)),
    el("h1", {}, topic.label, topic.concealed && badge(say(topic.hidden ? "badge.hidden" : "badge.topic"), "bad")),
    (isTop || !store.overview.edits) && el("p", { class: "lead" }, say("lead.start"), isTop && say("lead.top")),
    el("div", { class: "actions", role: "toolbar", "aria-label": say("frame.topic_actions") }, buttons),
    !isTop && topic.children.length > 0 && el("nav", { class: "subtopics" }, topic.children.map(subtopic)),
    await pageList("topic", topic.id),
  ];
}

function subtopic({ id, label, total }) {
  return el("a", { href: link("topic", id) }, label, el("span", { class: "count" }, total.toLocaleString()));
}

export async function unfiledView() {
  return [heading(say("list.unfiled"), say("lead.unfiled")), await pageList("unfiled")];
}

export async function hiddenView() {
  const topics = [...store.topics.values()].filter((topic) => topic.hidden);
  const card = (topic) => {
    const show = actionButton({ name: "show", run: () => setVisibility(topic, "show") }, topic.id);
    return el("li", {}, el("div", {}, topicLink(topic), " ", badge(say("pages.count", { count: topic.total }))), show);
  };
  return [
    heading(say("list.hidden"), say("lead.hidden")),
    topics.length > 0 && el("ul", { class: "cards" }, topics.map(card)),
    await pageList("hidden"),
  ];
}

export async function searchView(query) {
  return [heading(say("view.search", { query })), await pageList("search", query)];
}
