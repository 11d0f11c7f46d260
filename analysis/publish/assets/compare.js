// Topics by sites. The table is one stop for Tab, and the arrow keys move between its links.

import { cellOf, comparedTopics, data, lineage, roots, sites, soleRoot } from "./data.js";
import { el } from "./dom.js";
import { searchTerms } from "./fold.js";
import { batched, heading, meter, notice, reach, scope, topicLabel, topicLink } from "./parts.js";
import { topicHref, viewHref } from "./routes.js";
import { figure, t } from "./wording.js";

const COLUMNS = 25;
const FEW_COLUMNS = 12; // up to here, sites' names fit across their columns
const MARKS = { page: "", section: "§", document: "▤", below: "↳" }; // so that colour is never the only sign
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// Kept while the reader looks at a cell's pages and comes back.
const columnChoice = { filter: "", start: 0 };
let lastScroll = {};

export function compareView(topic) {
  const rows = comparedTopics(topic ? [topic] : roots);
  if (topic && topic !== soleRoot && rows[0] !== topic) rows.unshift(topic);
  if (!rows.length) return [heading(t("compare")), notice(t("noTopics"))];
  const [pager, holder] = [el("div", { class: "pager" }), el("div")];
  function redraw() {
    const matching = sitesMatching(columnChoice.filter);
    const columns = matching.slice(columnChoice.start, columnChoice.start + COLUMNS);
    pager.replaceChildren(...(matching.length > COLUMNS ? pagerParts(matching.length, pager, redraw) : []));
    holder.replaceChildren(columns.length ? matrix(rows, columns) : notice(t("noSuchSite")));
  }
  const oninput = (event) => {
    Object.assign(columnChoice, { filter: event.target.value, start: 0 });
    redraw();
  };
  redraw();
  const filter = el("input", {
    type: "search",
    value: columnChoice.filter,
    placeholder: t("filterSites"),
    "aria-label": t("filterSites"),
    oninput,
  });
  return [
    heading(t("compare"), t("compareLead")),
    scope("compare", topic),
    el(
      "div",
      { class: "toolbar" },
      cellLegend(),
      sites.length > FEW_COLUMNS && el("div", { class: "pager" }, filter, pager),
    ),
    holder,
  ];
}

// Commas part the sites that a reader wants side by side.
function sitesMatching(filter) {
  const wanted = filter
    .split(/[,，、]/)
    .map(searchTerms)
    .filter((terms) => terms.length);
  if (!wanted.length) return sites;
  return sites.filter((site) => wanted.some((terms) => terms.every((term) => site.folded.includes(term))));
}

function pagerParts(total, pager, redraw) {
  const { start } = columnChoice;
  const turn = (name, to) => {
    const onclick = () => {
      columnChoice.start = to;
      redraw();
      (pager.querySelector(`[name=${name}]:enabled`) ?? pager.querySelector("button:enabled")).focus();
    };
    return el("button", { class: "button", type: "button", name, disabled: to < 0 || to >= total, onclick }, t(name));
  };
  const range = t("siteRange", { first: start + 1, last: Math.min(total, start + COLUMNS), n: total });
  return [turn("previous", start - COLUMNS), el("span", {}, range), turn("next", start + COLUMNS)];
}

function cellLegend() {
  const item = (kind, sample, text) =>
    el("li", {}, el("span", { class: `cell ${kind}`, "aria-hidden": "true" }, sample), text);
  return el(
    "ul",
    { class: "legend" },
    Object.entries(MARKS).map(([kind, mark]) => item(kind, `${mark}1`, t(kind))),
    item("stale", "!", t("stale", { n: data.staleYears })),
    item("none", "–", t("none")),
  );
}

function matrix(rows, columns) {
  const top = lineage(rows[0]).length;
  const [body, more] = batched(
    el("tbody"),
    rows,
    (topic) => matrixRow(topic, columns, lineage(topic).length - top),
    80,
  );
  const header = (site) =>
    el("th", { scope: "col", title: site.label }, el("a", { href: viewHref("sites", site), tabindex: -1 }, site.label));
  const table = el(
    "table",
    {
      class: columns.length > FEW_COLUMNS ? "matrix many" : "matrix",
      "aria-label": t("compare"),
      style: { "--columns": columns.length },
      onkeydown: onMatrixKey,
    },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, t("topic")), columns.map(header))),
    body,
  );
  body.querySelector("a").tabIndex = 0;
  const onscroll = () => (lastScroll = { hash: location.hash, top: frame.scrollTop, left: frame.scrollLeft });
  const frame = el("div", { class: "matrix-frame", onscroll }, table, more);
  if (lastScroll.hash === location.hash) requestAnimationFrame(() => frame.scrollTo(lastScroll));
  return frame;
}

function matrixRow(topic, columns, depth) {
  const link = topicLink(topic);
  link.tabIndex = -1;
  return el(
    "tr",
    { class: depth ? null : "first-level" },
    el(
      "th",
      { scope: "row", style: { "--level": depth } },
      el("div", {}, link, meter(topic.siteCount / sites.length, reach(topic))),
    ),
    columns.map((site) => el("td", {}, matrixCell(topic, site))),
  );
}

function matrixCell(topic, site) {
  const cell = cellOf(topic, site);
  if (!cell) return el("span", { class: "cell none", role: "img", "aria-label": t("none") }, "–");
  const { found, pages, newest, stale } = cell;
  const notes = [
    t("pageCount", { n: pages }),
    found !== "page" && t(found),
    newest && t("newest", { date: newest }),
    stale && t("stale", { n: data.staleYears }),
  ];
  return el(
    "a",
    {
      class: `cell ${stale ? "stale" : found}`,
      href: topicHref(topic, site),
      tabindex: -1,
      title: `${site.label} · ${topicLabel(topic)}\n${notes.filter(Boolean).join(" · ")}`,
    },
    MARKS[found] + figure(pages),
    stale && el("small", {}, newest.slice(0, 4)),
  );
}

function onMatrixKey(event) {
  if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, right] = ARROWS[event.key];
  const from = event.target.closest("td, th");
  for (let step = 1; ; step++) {
    const cell =
      event.currentTarget.rows[from.parentElement.rowIndex + down * step]?.cells[from.cellIndex + right * step];
    if (!cell) return;
    const link = cell.querySelector("a");
    if (!link) continue;
    event.currentTarget.querySelector("[tabindex='0']").tabIndex = -1;
    link.tabIndex = 0;
    return link.focus();
  }
}
