// Starts the editor, draws the view that the address names, and follows changes made elsewhere.

import { Refusal, get } from "./api.js";
import { categoriesView } from "./categories.js";
import { inTurn, redo, undo } from "./changes.js";
import { hiddenView, searchView, topicView, unfiledView } from "./directory.js";
import { isDragging, watchDrags } from "./drag.js";
import { historyView } from "./history.js";
import { drawMasthead, masthead, search, showHelp, showState } from "./masthead.js";
import { warn } from "./notice.js";
import { redraw } from "./parts.js";
import { reviewCounts, reviewView } from "./review.js";
import { rulesView } from "./rules.js";
import { link, refresh, route, store } from "./store.js";
import { focusTree, revealShown, treePane } from "./tree.js";
import { language, say } from "./wording.js";

const LOOK_EVERY = 1000; // milliseconds
const VIEWS = new Map([
  ["topic", topicView],
  ["unfiled", unfiledView],
  ["hidden", hiddenView],
  ["search", searchView],
  ["review", reviewView],
  ["rules", rulesView],
  ["categories", categoriesView],
  ["history", historyView],
]);

const main = document.getElementById("main");
let drawing; // the latest; a slower, earlier one is dropped
let drawnFor;

function drawView() {
  const { view, of } = route();
  main.setAttribute("aria-busy", true);
  const own = Promise.resolve((VIEWS.get(view) ?? topicView)(of)).then((content) => {
    if (drawing !== own) return;
    redraw(main, content);
    if (drawnFor !== location.hash) main.scrollTop = 0;
    drawnFor = location.hash;
    main.setAttribute("aria-busy", false);
  }, complain);
  drawing = own;
}

function draw() {
  if (!store.overview) return;
  if (!location.hash) history.replaceState(null, "", link(Object.values(reviewCounts()).some(Boolean) ? "review" : "topic"));
  drawMasthead();
  revealShown();
  drawView();
}

async function enterView() {
  await drawing;
  document.body.classList.remove("tree-open");
  (main.querySelector('.page[tabindex="0"]') ?? main.querySelector("textarea, button") ?? main).focus();
}

function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  warn(error.answered ? say("refused.file", error) : error.message);
  showState("stopped");
}

async function look() {
  try {
    const { revision, publishing, failure } = await get("status");
    if (revision !== store.overview?.revision && !isDragging()) {
      const refusal = await inTurn(() => refresh().catch((error) => error));
      if (refusal) throw refusal;
    }
    warn(failure && !publishing ? say("refused.publishing", { failure }) : "");
    showState(publishing ? "publishing" : failure ? "stopped" : "published");
  } catch (error) {
    complain(error);
  } finally {
    setTimeout(look, LOOK_EVERY);
  }
}

function onkeydown(event) {
  const typing = event.target.matches("input:not([type=checkbox]), textarea, select");
  if (typing || event.altKey || event.defaultPrevented || document.querySelector("dialog")) return;
  const commands = { z: event.shiftKey ? redo : undo, y: redo };
  const plain = { "/": () => search.select(), "?": showHelp, t: focusTree, l: enterView };
  const act = (event.ctrlKey || event.metaKey ? commands : plain)[event.key.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  act();
}

document.documentElement.lang = language;
document.title = say("frame.title");
document.getElementById("masthead").append(...masthead());
document.getElementById("side").append(...treePane());
addEventListener("hashchange", draw);
addEventListener("directorychange", draw);
addEventListener("directorychange", () => showState("publishing"));
addEventListener("viewchange", drawView);
addEventListener("enterview", enterView);
addEventListener("keydown", onkeydown);
watchDrags();
look();
