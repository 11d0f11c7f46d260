// Small pieces that several views are made of.

import { lineage, sites, soleRoot } from "./data.js";
import { el } from "./dom.js";
import { topicHref, viewHref } from "./routes.js";
import { directoryTitle, figure, t } from "./wording.js";

// Fills `list` a batch at a time, which is what keeps a directory of any size quick. Returns it with its button.
export function batched(list, items, render, batch) {
  let shown = 0;
  const button = el("button", {
    class: "more",
    type: "button",
    onclick: () => showBatch()[0].querySelector("a")?.focus(),
  });
  function showBatch() {
    const made = items.slice(shown, shown + batch).map((item) => render(item));
    list.append(...made);
    shown += made.length;
    button.textContent = t("showMore", { n: items.length - shown });
    button.hidden = shown === items.length;
    return made;
  }
  showBatch();
  return button.hidden ? [list] : [list, button];
}

export function heading(title, ...lead) {
  return el("header", { class: "heading" }, el("h1", { tabindex: -1 }, title), facts(lead));
}

export function facts(items) {
  return el(
    "p",
    { class: "facts" },
    items.filter(Boolean).map((item) => el("span", {}, item)),
  );
}

export function block(title, ...content) {
  return el("section", { class: "block" }, el("h2", {}, title), content);
}

export function notice(text) {
  return el("p", { class: "notice" }, text);
}

export function topicLabel(topic) {
  return topic === soleRoot ? directoryTitle() : topic.label.trim() || "—";
}

export function topicLink(topic, site) {
  return el("a", { href: topicHref(topic, site) }, topicLabel(topic));
}

// "News › 2024". A sole root is the directory itself, and is named only when it stands alone.
export function trail(steps, link = topicLink) {
  const named = steps.length > 1 && steps[0].id === soleRoot?.id ? steps.slice(1) : steps;
  return el(
    "span",
    { class: "trail" },
    named.map((step, place) => [place > 0 && " › ", link(step)]),
  );
}

export function topicTrail(topic, site) {
  return trail(lineage(topic), (step) => topicLink(step, site));
}

export function chipList(items, render, batch, kind = "") {
  return batched(el("ul", { class: `chips ${kind}` }), items, (item) => el("li", {}, render(item)), batch);
}

// A line of a table of contents: name, dots, number.
export function leader(link, count) {
  return el("div", { class: "leader" }, link, el("span", { class: "count" }, figure(count)));
}

export function reach(topic) {
  return t("atSites", { n: topic.siteCount, total: sites.length });
}

export function meter(share, label) {
  return el("span", {
    class: "meter",
    role: label && "img",
    "aria-label": label,
    title: label,
    style: { "--share": share },
  });
}

// An address that is not http(s) arrives empty, and its title is then plain text.
export function outsideLink(url, ...content) {
  return el(url ? "a" : "span", { href: url || null, class: "outside", dir: "auto" }, content);
}

// Says which branch a view is narrowed to, and leads back up.
export function scope(view, topic) {
  const link = (step) => el("a", { href: viewHref(view, step) }, topicLabel(step));
  return (
    topic &&
    el(
      "p",
      { class: "notice filter" },
      trail(lineage(topic), link),
      el("a", { href: viewHref(view) }, t("wholeDirectory")),
    )
  );
}
