// A filed page: its link, what kind it is, its date, and why it is where it is.

import { data, isPaper, readableAddress } from "./data.js";
import { el } from "./dom.js";
import { batched, outsideLink } from "./parts.js";
import { reasonClauses, t } from "./wording.js";

const justAdded = new Set(
  data.updates[0]?.changes.filter((change) => change.action === "added").map((change) => change.url),
);

export function entryTitle(entry) {
  return entry.title.trim() || readableAddress(entry.url) || "—";
}

function whyButton(entry) {
  const clauses = entry.reason ? reasonClauses(entry.reason) : [t(isPaper ? "paperReason" : "noReason")];
  const explanation = el(
    "div",
    { class: "explanation", hidden: true },
    el(
      "ul",
      {},
      clauses.map((clause) => el("li", {}, clause)),
    ),
    entry.topic && entry.reason && el("span", {}, t("confidence", { n: entry.confidence })),
  );
  const toggle = (event) => {
    explanation.hidden = !explanation.hidden;
    event.currentTarget.setAttribute("aria-expanded", !explanation.hidden);
  };
  const label = t("whyLabel", { title: entryTitle(entry) });
  return [
    el(
      "button",
      { class: "why", type: "button", "aria-expanded": "false", "aria-label": label, onclick: toggle },
      t("why"),
    ),
    explanation,
  ];
}

// `title` and `context` are for a search result, which marks its matches and says where it is filed.
export function entryItem(entry, title = entryTitle(entry), context = null) {
  return el(
    "li",
    { class: "entry" },
    el(
      "div",
      {},
      el("span", { lang: data.language }, outsideLink(entry.url, title)),
      entry.kind && el("span", { class: "tag" }, t(entry.kind)),
      entry.url && justAdded.has(entry.url) && el("span", { class: "tag added" }, t("new")),
      el(
        "div",
        { class: "detail" },
        entry.date && el("time", {}, entry.date),
        context ?? el("span", { class: "address" }, readableAddress(entry.address)),
      ),
    ),
    (entry.topic || entry.reason) && whyButton(entry),
  );
}

export function entryList(list, batch) {
  return batched(el("ul", { class: "entries" }), list, entryItem, batch);
}
