// Puts the page together, and shows the view that the address names.

import { browseView } from "./browse.js";
import { changesView } from "./changes.js";
import { compareView } from "./compare.js";
import { siteWithId, soleRoot, topicWithId } from "./data.js";
import { el } from "./dom.js";
import { mapView } from "./map.js";
import { masthead } from "./masthead.js";
import { notice } from "./parts.js";
import { currentRoute } from "./routes.js";
import { prepareSearch, searchView } from "./search.js";
import { settings } from "./settings.js";
import { sitesView, siteView } from "./sites.js";
import { showInTree, treeElement } from "./tree.js";
import { directoryTitle, language, t } from "./wording.js";

const app = document.getElementById("app");
const main = el("main");
const announcer = el("div", { class: "unseen", role: "status" });

function viewContent({ view, id, parameters }) {
  const topic = topicWithId(id);
  if (view === "compare") return compareView(topic);
  if (view === "map") return mapView(topic, main.clientWidth);
  if (view === "sites") return siteWithId(id) ? siteView(siteWithId(id)) : sitesView();
  if (view === "changes") return changesView();
  if (view === "search") return searchView(parameters.get("q") ?? "");
  showInTree(topic);
  return browseView(topic, siteWithId(parameters.get("site")), main.clientWidth);
}

function showRoute() {
  const route = currentRoute();
  const box = app.querySelector(".search input");
  const focusStays =
    document.activeElement === box ||
    (treeElement.contains(document.activeElement) && !app.querySelector("aside.open"));
  app.dataset.view = route.view;
  setTreeOpen(false);
  for (const tab of app.querySelectorAll(".tabs a")) tab.ariaCurrent = tab.dataset.view === route.view ? "page" : null;
  const query = route.parameters.get("q") ?? "";
  if (box.value.trim() !== query.trim()) box.value = query;

  const isLost = route.id && !topicWithId(route.id) && !siteWithId(route.id);
  main.replaceChildren(el("div", {}, isLost && notice(t("lostTopic")), viewContent(route)));
  const title = main.querySelector("h1");
  document.title =
    route.view === "browse" && !route.id ? directoryTitle() : `${title.textContent} – ${directoryTitle()}`;
  announcer.textContent = focusStays
    ? [...title.parentElement.children].map((part) => part.textContent).join(": ")
    : "";
  return focusStays ? null : title;
}

// On a phone the tree folds away behind a button.
function setTreeOpen(open) {
  app.querySelector("aside").classList.toggle("open", open);
  app.querySelector("aside > button").ariaExpanded = open;
}

function buildPage() {
  document.documentElement.lang = language();
  const toggleTree = () => setTreeOpen(!app.querySelector("aside.open"));
  app.replaceChildren(
    el("button", { class: "skip button", type: "button", onclick: () => main.querySelector("h1").focus() }, t("skip")),
    masthead({ refresh: showRoute, rebuild: buildPage }),
    el(
      "div",
      { class: "body" },
      el(
        "aside",
        {},
        el("button", { class: "button", type: "button", onclick: toggleTree }, t(soleRoot ? "topics" : "subgraphs")),
        treeElement,
      ),
      main,
    ),
    el("footer", { class: "colophon" }, t("madeWith")),
    announcer,
  );
  showRoute();
}

// popstate comes before the browser restores the scroll position, which only a new step should lose.
addEventListener("popstate", () => {
  showRoute()?.focus({ preventScroll: true });
  if (!history.state) scrollTo(0, 0);
  history.replaceState({ visited: true }, "");
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  app.querySelector(".search input").focus();
});

if (settings.theme) document.documentElement.dataset.theme = settings.theme;
history.replaceState({ visited: true }, "");
buildPage();
setTimeout(prepareSearch, 100);
