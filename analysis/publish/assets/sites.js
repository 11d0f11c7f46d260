// The sites side by side, and one site: its anchor roles, its topics, and its unfiled pages.

import { cellOf, comparedTopics, data, readableAddress, sites } from "./data.js";
import { el } from "./dom.js";
import { entryList } from "./entries.js";
import { batched, block, chipList, facts, heading, leader, outsideLink, topicLink } from "./parts.js";
import { viewHref } from "./routes.js";
import { dateText, figure, t } from "./wording.js";

function roleShares(site) {
  const total = site.roles.reduce((sum, count) => sum + count, 0) || 1;
  return data.roles.map((role, place) => {
    const count = site.roles[place];
    return { role, count, percent: `${Math.round((100 * count) / total)}%` };
  });
}

export function sitesView() {
  const swatch = (role) =>
    el("li", { title: t(`${role}Means`) }, el("span", { class: `swatch role-${role}` }), t(role));
  return [
    heading(t("sites"), t("sitesLead")),
    el(
      "div",
      { class: "toolbar" },
      el("ul", { class: "legend", "aria-label": t("anchorRoles") }, data.roles.map(swatch)),
    ),
    batched(el("ul", { class: "site-list" }), sites, siteRow, 200),
  ];
}

function siteRow(site) {
  const shares = roleShares(site).filter(({ count }) => count);
  const name = ({ role, percent }) => `${t(role)} ${percent}`;
  const segment = (share) =>
    el(
      "span",
      { class: `role-${share.role}`, title: name(share), style: { "flex-grow": share.count } },
      parseInt(share.percent) >= 10 && share.percent,
    );
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("a", { href: viewHref("sites", site) }, site.label),
      facts([
        t("pageCount", { n: site.pages }),
        site.unfiled.length > 0 && t("unfiledCount", { n: site.unfiled.length }),
      ]),
    ),
    el("div", { class: "stack", role: "img", "aria-label": shares.map(name).join(", ") }, shares.map(segment)),
  );
}

export function siteView(site) {
  const { found = [], missing = [] } = Object.groupBy(comparedTopics(), (topic) =>
    cellOf(topic, site) ? "found" : "missing",
  );
  const foundItem = (topic) => el("li", {}, leader(topicLink(topic, site), cellOf(topic, site).pages));
  return [
    el("nav", { class: "breadcrumb", "aria-label": t("breadcrumb") }, el("a", { href: viewHref("sites") }, t("sites"))),
    heading(
      site.label,
      outsideLink(site.url, readableAddress(site.url)),
      t("pageCount", { n: site.pages }),
      t("crawled", { date: dateText(site.crawled) }),
    ),
    block(t("anchorRoles"), facts([t("anchorRolesLead")]), roleChart(site)),
    found.length > 0 && block(t("siteTopics"), batched(el("ul", { class: "columns" }), found, foundItem, 90)),
    missing.length > 0 && block(t("none"), chipList(missing, topicLink, 40, "missing")),
    site.unfiled.length > 0 &&
      block(
        t("unfiledPages"),
        facts([t("pageCount", { n: site.unfiled.length }), t("unfiledLead")]),
        el("div", { class: "panel" }, entryList(site.unfiled, 50)),
      ),
  ];
}

function roleChart(site) {
  const most = Math.max(1, ...site.roles);
  const row = ({ role, count, percent }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, t(role), el("small", {}, t(`${role}Means`))),
      el("td", { class: "bar" }, el("span", { class: `role-${role}`, style: { width: `${(100 * count) / most}%` } })),
      el("td", {}, figure(count)),
      el("td", { class: "count" }, percent),
    );
  return el(
    "div",
    { class: "panel" },
    el("table", { class: "role-chart", "aria-label": t("anchorRoles") }, el("tbody", {}, roleShares(site).map(row))),
  );
}
