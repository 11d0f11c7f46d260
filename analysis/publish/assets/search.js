// Search as you type, over topics, sites and pages.

import { entries, readableAddress, sites, soleRoot, topics } from "./data.js";
import { el } from "./dom.js";
import { entryItem, entryTitle } from "./entries.js";
import { fold, searchTerms } from "./fold.js";
import { batched, block, chipList, heading, notice, topicTrail } from "./parts.js";
import { topicHref, viewHref } from "./routes.js";
import { figure, t } from "./wording.js";

const FOLDED_AT_ONCE = 1500;
let foldedCount = 0;

for (const topic of topics.values()) {
  topic.folded = fold(topic.label);
  topic.foldedTrail = topic === soleRoot ? "" : `${topic.parent?.foldedTrail ?? ""} ${topic.folded}`;
}

function foldEntries(count) {
  for (const entry of entries.slice(foldedCount, (foldedCount += count))) {
    entry.folded = fold(entry.title);
    entry.foldedAddress = fold(readableAddress(entry.address));
  }
}

// In slices after the page has opened, so that neither opening nor the first keystroke waits for it.
export function prepareSearch() {
  foldEntries(FOLDED_AT_ONCE);
  if (foldedCount < entries.length) setTimeout(prepareSearch);
}

// Best first: titles that begin with the query, titles that hold it, then pages found with the help of their
// topic, site or address.
function matchingEntries(terms) {
  foldEntries(entries.length);
  const tiers = [[], [], [], []];
  for (const entry of entries) {
    const { folded, foldedAddress, topic, site } = entry;
    const absent = terms.filter((term) => !folded.includes(term));
    if (!absent.length) tiers[folded.startsWith(terms[0]) ? 0 : 1].push(entry);
    else if (
      absent.every(
        (term) => topic?.foldedTrail.includes(term) || site?.folded.includes(term) || foldedAddress.includes(term),
      )
    ) {
      tiers[absent.length < terms.length ? 2 : 3].push(entry);
    }
  }
  const seen = new Set();
  return [].concat(...tiers).filter((entry) => seen.size < seen.add(entry.url || entry).size);
}

// Folding changes lengths, so matches are found in the folded text and mapped back letter by letter.
function marked(text, terms) {
  const letters = text.match(/.[\p{M}\uff9e\uff9f]*/gsu) ?? [];
  const pieces = letters.map(fold);
  const owners = pieces.flatMap((piece, place) => Array(piece.length).fill(place));
  const hits = letters.map(() => false);
  for (const term of terms) {
    const at = pieces.join("").indexOf(term);
    if (at >= 0) hits.fill(true, owners[at], owners[at + term.length - 1] + 1);
  }
  const runs = [];
  letters.forEach((letter, place) => {
    if (hits[place] !== hits[place - 1]) runs.push({ hit: hits[place], text: "" });
    runs.at(-1).text += letter;
  });
  return runs.map((run) => (run.hit ? el("mark", {}, run.text) : run.text));
}

export function searchView(query) {
  const terms = searchTerms(query);
  const matches = ({ folded }) => terms.length && terms.every((term) => folded.includes(term));
  const foundTopics = [...topics.values()]
    .filter((topic) => topic !== soleRoot && matches(topic))
    .sort((a, b) => a.folded.length - b.folded.length);
  const foundSites = sites.filter(matches);
  const foundEntries = terms.length ? matchingEntries(terms) : [];
  const total = foundTopics.length + foundSites.length + foundEntries.length;

  const chip = (href, ...content) => el("a", { href }, content);
  const topicChip = (topic) => {
    const parent = topic.parent !== soleRoot && topic.parent;
    return chip(
      topicHref(topic),
      parent && el("span", { class: "count" }, `${parent.label} › `),
      marked(topic.label, terms),
      el("span", { class: "count" }, ` ${figure(topic.count)}`),
    );
  };
  const result = (entry) => {
    const context = [
      entry.site && el("span", {}, entry.site.label),
      entry.topic ? topicTrail(entry.topic) : el("span", {}, t("unfiled")),
    ];
    return entryItem(entry, marked(entryTitle(entry), terms), context);
  };
  return [
    heading(t("resultsFor", { query }), t("resultCount", { n: total })),
    foundTopics.length > 0 && block(t("topics"), chipList(foundTopics, topicChip, 12)),
    foundSites.length > 0 &&
      block(
        t("sites"),
        chipList(foundSites, (site) => chip(viewHref("sites", site), marked(site.label, terms)), 12),
      ),
    foundEntries.length > 0 &&
      block(
        t("pages"),
        el("div", { class: "panel" }, batched(el("ul", { class: "entries" }), foundEntries, result, 40)),
      ),
    total === 0 && notice(t("noResults")),
  ];
}
