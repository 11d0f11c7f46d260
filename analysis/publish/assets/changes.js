// What each build or edit changed.

import { data, readableAddress, soleRoot, topics } from "./data.js";
import { el } from "./dom.js";
import { batched, block, facts, heading, notice, outsideLink, topicLink, trail } from "./parts.js";
import { topicHref } from "./routes.js";
import { dateText, figure, t } from "./wording.js";

export function changesView() {
  return [
    heading(t("changes"), t("changesLead"), el("a", { href: "feed.atom" }, t("feed"))),
    data.updates.length ? batched(el("div"), data.updates, updateBlock, 10) : notice(t("noChanges")),
  ];
}

function updateBlock({ time, changes, omitted }) {
  const tally = [...Map.groupBy(changes, (change) => change.action)].map(
    ([action, list]) => `${t(action)} ${figure(list.length)}`,
  );
  return block(
    dateText(time, "short"),
    facts([...tally, omitted > 0 && t("omitted", { n: omitted })]),
    el("div", { class: "panel" }, batched(el("ul", { class: "entries" }), changes, changeItem, 30)),
  );
}

// A topic of the past is a link only while it still exists.
function pastTopic({ id, label }) {
  if (id === soleRoot?.id && !data.title) return topicLink(soleRoot);
  return topics.has(id) ? el("a", { href: topicHref({ id }) }, label) : label;
}

function changeItem({ subject, action, id, kind, title, oldTitle, url, oldUrl, site, path, oldPath }) {
  const refiled = action === "moved" && !(oldUrl && oldPath.at(-1)?.id === path.at(-1)?.id);
  const place = (steps) =>
    steps.length ? trail(steps, pastTopic) : t(subject === "page" ? "unfiled" : "wholeDirectory");
  const name =
    subject === "topic"
      ? pastTopic({ id, label: title })
      : outsideLink(action === "removed" ? "" : url, title || readableAddress(url));
  return el(
    "li",
    { class: "entry change" },
    el("span", { class: `tag ${action}` }, t(action)),
    el(
      "div",
      {},
      name,
      kind !== "page" && el("span", { class: "tag" }, t(kind)),
      el(
        "div",
        { class: "detail" },
        site && el("span", {}, site),
        el("span", {}, refiled && [place(oldPath), " → "], place(path)),
        action === "retitled" && el("span", {}, t("was", { title: oldTitle })),
        oldUrl && el("span", {}, t("wasAt", { address: readableAddress(oldUrl) })),
      ),
    ),
  );
}
