// The top of the page: title, search box, language and theme, and the views.

import { data, sites } from "./data.js";
import { el } from "./dom.js";
import { facts } from "./parts.js";
import { currentRoute, searchHref, viewHref } from "./routes.js";
import { choose } from "./settings.js";
import { dateText, directoryTitle, language, t } from "./wording.js";

const TABS = ["browse", "compare", "map", "sites", "changes"];
let beforeSearch = viewHref("browse");

// `refresh` draws the current route again; `rebuild` draws the whole page again.
export function masthead({ refresh, rebuild }) {
  return el(
    "header",
    { class: "masthead" },
    el(
      "div",
      { class: "brand" },
      el("img", { src: document.querySelector("link[rel=icon]").href, alt: "" }),
      el(
        "div",
        {},
        el("a", { href: viewHref("browse") }, directoryTitle()),
        facts([
          t("siteCount", { n: sites.length }),
          t("pageCount", { n: data.pages }),
          data.built && t("updated", { date: dateText(data.built) }),
        ]),
      ),
    ),
    el("div", { class: "switches" }, languageButton(rebuild), themeButton()),
    el(
      "nav",
      { class: "tabs", "aria-label": t("views") },
      TABS.map((view) => el("a", { href: viewHref(view), "data-view": view }, t(view))),
    ),
    searchBox(refresh),
  );
}

function languageButton(rebuild) {
  const other = language() === "ja" ? "en" : "ja";
  const onclick = () => {
    choose("language", other);
    rebuild();
    document.querySelector(".switches button").focus();
  };
  return el("button", { class: "button", type: "button", lang: other, onclick }, t("otherLanguage"));
}

function themeButton() {
  const root = document.documentElement;
  const isDark = () =>
    root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const onclick = (event) => {
    root.dataset.theme = isDark() ? "light" : "dark";
    choose("theme", root.dataset.theme);
    event.currentTarget.setAttribute("aria-pressed", isDark());
  };
  return el("button", {
    class: "button theme",
    type: "button",
    title: t("darkMode"),
    "aria-label": t("darkMode"),
    "aria-pressed": String(isDark()),
    onclick,
  });
}

function searchBox(refresh) {
  // A whole search is one step in the browser's history, however many letters it takes.
  const oninput = () => {
    const searching = currentRoute().view === "search";
    if (!searching) beforeSearch = location.hash || viewHref("browse");
    const href = box.value.trim() ? searchHref(box.value) : beforeSearch;
    history[searching || !box.value.trim() ? "replaceState" : "pushState"](null, "", href);
    refresh();
  };
  const onkeydown = (event) => {
    // While a Japanese input method is composing, these keys are its own.
    if (event.isComposing || event.keyCode === 229 || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (currentRoute().view === "search") document.querySelector("main a")?.focus();
  };
  const box = el("input", {
    type: "search",
    placeholder: t("searchHint"),
    "aria-label": t("search"),
    "aria-keyshortcuts": "/",
    autocomplete: "off",
    maxlength: 200,
    oninput,
    onkeydown,
  });
  return el("div", { class: "search", role: "search" }, box, el("kbd", { "aria-hidden": "true" }, "/"));
}
