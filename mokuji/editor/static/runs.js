// A list of pages falls into runs under one heading each. A long run of like pages is folded to its first few.

import { pathText, topicById } from "./store.js";
import { say } from "./wording.js";

const FOLDED = 3;
const LONG = 6;

function headingOf(kind, { site, topics, aside }) {
  const topic = topicById(topics[0]);
  if (kind === "uncertain" && topic) return `${site} → ${pathText(topic)}`;
  if (kind === "unfiled" && aside) return `${say(`aside.${aside}`)} · ${site}`;
  return kind === "search" ? "" : site;
}

// Each is {heading, pages, shown}. `unfolded` holds the headings of those that the editor has opened.
export function runsOf(kind, pages, unfolded) {
  const runs = [];
  for (const page of pages) {
    const heading = headingOf(kind, page);
    if (runs.at(-1)?.heading !== heading) runs.push({ heading, pages: [] });
    runs.at(-1).pages.push(page);
  }
  return runs.map(({ heading, pages }) => {
    const alike = kind === "uncertain" || (kind === "unfiled" && pages[0].aside);
    const folds = alike && pages.length > LONG && !unfolded.has(heading);
    return { heading, pages, shown: folds ? pages.slice(0, FOLDED) : pages };
  });
}
