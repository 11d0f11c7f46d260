// What most needs an editor's eye.

import { el } from "/shared/dom.js";
import { obstacleText } from "./api.js";
import { editCard } from "./history.js";
import { pageList } from "./page_list.js";
import { actionButton, empty, heading, topicLink } from "./parts.js";
import { link, store, topicById } from "./store.js";
import { keepSeparate, mergeTopic } from "./topic_actions.js";
import { say } from "./wording.js";

const MOST_CARDS = 100;

export function reviewCounts() {
  const { counts, merges, problems } = store.overview;
  return { uncertain: counts.uncertain, merges: merges.length, held: counts.held, problems: problems.length };
}

export async function reviewView(wanted) {
  const counts = reviewCounts();
  const queues = Object.keys(counts);
  const queue = queues.includes(wanted) ? wanted : (queues.find((name) => counts[name]) ?? queues[0]);
  if (queue !== wanted) history.replaceState(null, "", link("review", queue));
  const tab = (name) => {
    const attributes = { href: link("review", name), "aria-current": name === queue && "page", "data-focus": name };
    return el("a", attributes, say(`review.${name}`), el("span", { class: "count" }, counts[name].toLocaleString()));
  };
  return [
    heading(say("view.review")),
    el("nav", { class: "tabs" }, queues.map(tab)),
    el("p", { class: "lead" }, say(`lead.${queue}`)),
    queue in CARDS ? cards(queue) : await pageList(queue),
  ];
}

const CARDS = { merges: mergeCard, problems: (problem) => editCard(problem, obstacleText(problem)) };

function cards(queue) {
  const items = store.overview[queue].slice(0, MOST_CARDS);
  return items.length ? el("ul", { class: "cards" }, items.map(CARDS[queue])) : empty(say(`empty.${queue}`));
}

function mergeCard(merge) {
  const [topic, into] = [merge.topic, merge.into].map(topicById);
  const side = (each, titles) => el("div", {}, topicLink(each), el("div", { class: "detail" }, titles.join(" · ")));
  const actions = [
    { name: "accept_merge", primary: true, run: () => mergeTopic(topic, into) },
    { name: "separate", run: () => keepSeparate(topic, into) },
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("div", { class: "pair" }, side(topic, merge.titles[0]), el("span", {}, "→"), side(into, merge.titles[1])),
      el("div", { class: "detail" }, say(`clue.${merge.clue}`)),
    ),
    el("div", { class: "quick" }, actions.map((action) => actionButton(action, topic.id))),
  );
}
