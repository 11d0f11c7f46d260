// The front page, and each topic's pages by site.

import { cellOf, comparedTopics, data, isPaper, lineage, roots, sites, soleRoot, subtree, topLevel } from "./data.js";
import { el } from "./dom.js";
import { entryList } from "./entries.js";
import { fold } from "./fold.js";
import {
  batched,
  block,
  chipList,
  heading,
  leader,
  meter,
  notice,
  outsideLink,
  reach,
  topicLabel,
  topicLink,
  topicTrail,
} from "./parts.js";
import { picture } from "./picture.js";
import { topicHref, viewHref } from "./routes.js";
import { figure, t } from "./wording.js";

const CARD_LINES = 6;
const LONGEST_NAME = 24;

export function browseView(topic, site, width) {
  if (site && topic) return siteInTopic(topic, site);
  if (!topic || topic === soleRoot) return frontPage(width);
  const bySite = pagesBySite(topic);
  return [
    topicHeading(topic, t("pageCount", { n: topic.count }), reach(topic)),
    subgraphPicture(topic, width),
    soleRoot &&
      topic.children.length > 0 &&
      block(t("subtopics"), bySite.length ? chipList(topic.children, subtopicLink, 20) : cards(topic.children)),
    bySite.length > 0 && block(t("pages"), bySite),
    topic.count === 0 && notice(t("nothingFiled")),
    missingSites(topic),
  ];
}

// Figure 4 of the directory paper: the roots stand in the tree beside it, and the chosen directory's pages below.
function subgraphPicture(topic, width) {
  return (isPaper || !soleRoot) && block(t("subgraph"), picture(lineage(topic)[0], width, topic));
}

function frontPage(width) {
  const count = soleRoot ? t("topicCount", { n: comparedTopics().length }) : t("subgraphCount", { n: roots.length });
  return [
    heading(t(soleRoot ? "topics" : "subgraphs"), count),
    soleRoot && subgraphPicture(soleRoot, width),
    topLevel.length ? cards(topLevel) : notice(t("noTopics")),
    soleRoot?.entries.length > 0 && block(t(isPaper ? "pages" : "homePages"), pagesBySite(soleRoot)),
  ];
}

function subtopicLink(topic) {
  return el(
    "a",
    { href: topicHref(topic) },
    topicLabel(topic),
    " ",
    el("span", { class: "count" }, figure(topic.count)),
  );
}

// What the sites themselves call a topic.
function otherNames(topic) {
  const sameAsLabel = fold(topic.label);
  const names = new Set(topic.entries.slice(0, 40).map((entry) => entry.title.trim()));
  return [...names]
    .filter((name) => name && name.length <= LONGEST_NAME && fold(name) !== sameAsLabel)
    .slice(0, CARD_LINES);
}

function cards(list) {
  return batched(el("div", { class: "cards" }), list, card, 60);
}

function card(topic) {
  const rest = topic.children.length - CARD_LINES;
  return el(
    "article",
    { class: "card" },
    el("h2", {}, leader(topicLink(topic), topic.count)),
    el("p", { class: "names" }, otherNames(topic).join(" · ")),
    el(
      "ul",
      {},
      topic.children.slice(0, CARD_LINES).map((child) => el("li", {}, leader(topicLink(child), child.count))),
      rest > 0 && el("li", {}, el("a", { class: "rest", href: topicHref(topic) }, t("omitted", { n: rest }))),
    ),
    el("footer", {}, meter(topic.siteCount / sites.length), reach(topic)),
  );
}

function topicHeading(topic, ...lead) {
  const above = lineage(topic.parent).filter((step) => step !== soleRoot);
  const action = (view) => el("a", { class: "button", href: viewHref(view, topic) }, t(view));
  return [
    el(
      "nav",
      { class: "breadcrumb", "aria-label": t("breadcrumb") },
      el("a", { href: viewHref("browse") }, t(soleRoot ? "topics" : "subgraphs")),
      above.map((step) => [" › ", topicLink(step)]),
    ),
    el(
      "div",
      { class: "titled" },
      heading(topicLabel(topic), ...lead),
      el("div", { class: "actions" }, action("compare"), topic.children.length > 0 && action("map"), copyButton()),
    ),
  ];
}

function copyButton() {
  const onclick = async ({ currentTarget }) => {
    await navigator.clipboard.writeText(location.href);
    currentTarget.textContent = t("copied");
  };
  // Browsers give no clipboard to a plain http page; the address bar has the same link.
  return (
    navigator.clipboard &&
    el("button", { class: "button", type: "button", "aria-live": "polite", onclick }, t("copyLink"))
  );
}

function group(title, list, batch) {
  return el("section", { class: "group" }, el("h3", {}, title), el("div", {}, entryList(list, batch)));
}

function pagesBySite(topic) {
  if (!topic.entries.length) return [];
  const grouped = Map.groupBy(topic.entries, (entry) => entry.site);
  const present = [...sites, null].filter((site) => grouped.has(site));
  const render = (site) =>
    group(site ? siteTitle(topic, site) : t("otherLinks"), grouped.get(site), present.length > 3 ? 8 : 50);
  return batched(el("div", { class: "groups" }), present, render, 40);
}

function siteTitle(topic, site) {
  return [el("a", { href: viewHref("sites", site) }, site.label), staleTag(cellOf(topic, site))];
}

function staleTag(cell) {
  return (
    cell?.stale &&
    el(
      "span",
      { class: "tag stale", title: t("stale", { n: data.staleYears }) },
      t("newest", { date: cell.newest.slice(0, 4) }),
    )
  );
}

// Where a cell of the comparison leads: all that one site has on a topic, subtopics included.
function siteInTopic(topic, site) {
  const cell = cellOf(topic, site);
  const found = subtree(topic)
    .map((below) => [below, below.entries.filter((entry) => entry.site === site)])
    .filter(([, list]) => list.length);
  return [
    topicHeading(topic, t("pageCount", { n: cell?.pages ?? 0 }), staleTag(cell)),
    el(
      "p",
      { class: "notice filter" },
      outsideLink(site.url, t("onlySite", { site: site.label })),
      el("a", { href: topicHref(topic) }, t("allSites")),
    ),
    cell
      ? block(
          t("pages"),
          batched(
            el("div", { class: "groups" }),
            found,
            ([below, list]) => group(topicTrail(below, site), list, 20),
            20,
          ),
        )
      : notice(t("none")),
  ];
}

function missingSites(topic) {
  const missing = sites.filter((site) => !cellOf(topic, site));
  const render = (site) => el("a", { href: viewHref("sites", site) }, site.label);
  return missing.length > 0 && block(t("noneFoundAt", { n: missing.length }), chipList(missing, render, 30, "missing"));
}
