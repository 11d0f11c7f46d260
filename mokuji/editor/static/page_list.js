// A list of pages, with its selection and the bar of actions on it.

import { el } from "/shared/dom.js";
import { get } from "./api.js";
import { startDrag } from "./drag.js";
import { pageActions } from "./page_actions.js";
import { actionButton, badge, empty, redraw, runShortcut, topicLink } from "./parts.js";
import { runsOf } from "./runs.js";
import { store, topicById } from "./store.js";
import { language, say } from "./wording.js";

const PAGE = 100; // rows; all are drawn again after each edit
const FOLDING_PAGE = 400; // of a list whose long runs are folded
const QUICK = { uncertain: ["keep", "move", "unlist"], held: ["admit", "hide"], hidden: ["show"], unfiled: ["move", "hide"] };
const OUTSIDE = { target: "_blank", rel: "noopener noreferrer", tabindex: -1, draggable: "false" };

// What the editor has done to the list on show; it outlasts redrawing.
let state = {};

export async function pageList(kind, of = "") {
  const limit = ["uncertain", "unfiled"].includes(kind) ? FOLDING_PAGE : PAGE;
  if (state.list !== `${kind}/${of}`) state = { list: `${kind}/${of}`, limit, site: "", ticked: new Set(), unfolded: new Set() };
  const own = state;
  const { rows, total } = await get(`pages/${kind}`, { of, language, limit: own.limit, site: own.site });
  if (!total && !own.site) return empty(say(`empty.${kind}`));
  return new PageList(kind, kind === "topic" && topicById(of), rows, own).draw(total);
}

class PageList {
  constructor(kind, from, loaded, state) {
    Object.assign(this, { kind, from, loaded, state });
    state.ticked = new Set(loaded.map((page) => page.key).filter((key) => state.ticked.has(key)));
    this.runs = runsOf(kind, loaded, state.unfolded);
    this.pages = this.runs.flatMap((run) => run.shown);
    this.items = this.pages.map((page, index) => this.item(page, index));
    this.actions = el("div", { class: "actions", role: "toolbar", "aria-label": say("pages.actions") });
    this.all = el("input", { type: "checkbox", "data-focus": "all", onchange: () => this.tickAll(this.all.checked) });
    this.summary = el("span");
  }

  draw(total) {
    const waiting = [...this.items];
    const rows = this.runs.map((run) => this.rowsOf(run, waiting.splice(0, run.shown.length)));
    const more = () => this.reload({ limit: this.state.limit + 5 * PAGE });
    this.total = total;
    this.showSelection();
    return el(
      "section",
      { class: "page-list" },
      el("div", { class: "bar" }, el("label", {}, this.all, this.summary), this.siteFilter(), this.actions),
      el("ul", { class: "pages" }, rows),
      total > this.loaded.length &&
        el("button", { "data-focus": "more", onclick: more }, say("pages.more", { count: total - this.loaded.length })),
    );
  }

  rowsOf({ heading, pages }, items) {
    const tick = () => {
      const action = pages.every(({ key }) => this.state.ticked.has(key)) ? "delete" : "add";
      for (const { key } of pages) this.state.ticked[action](key);
      items[0].focus();
      this.showSelection();
    };
    const unfold = () => this.reload({ unfolded: this.state.unfolded.add(heading) });
    const button = (onclick, wording, count) => el("button", { onclick, "data-focus": wording + heading }, say(wording, { count }));
    const folded = pages.length - items.length;
    return [
      heading && el("li", { class: "group" }, el("span", {}, heading), pages.length > 1 && button(tick, "pages.select", pages.length)),
      items,
      folded > 0 && el("li", { class: "fold" }, button(unfold, "pages.folded", folded)),
    ];
  }

  reload(wish) {
    Object.assign(this.state, wish);
    dispatchEvent(new Event("viewchange"));
  }

  siteFilter() {
    const option = ({ id, label }) => el("option", { value: id, selected: id === this.state.site }, label);
    const onchange = (event) => this.reload({ site: event.target.value });
    const sites = [{ id: "", label: say("field.every_site") }, ...store.overview.sites];
    // Filled when it is reached, since a thousand options would double the time of every redraw.
    const fill = () => select.length < sites.length && select.replaceChildren(...sites.map(option));
    const attributes = { "aria-label": say("field.site"), "data-focus": "site", onchange, onfocus: fill, onpointerdown: fill };
    const select = el("select", attributes, sites.filter(({ id }) => id === this.state.site).map(option));
    return select;
  }

  item(page, index) {
    const quick = pageActions([page], this.from).filter((action) => QUICK[this.kind]?.includes(action.name));
    const headed = this.kind === "uncertain" ? page.topics[0] : this.from?.id;
    const elsewhere = page.topics.filter((id) => id !== headed).map(topicById).filter(Boolean);
    const details = [
      this.kind === "search" && el("span", {}, page.site),
      el(page.url ? "a" : "span", page.url ? { href: page.url, ...OUTSIDE } : {}, page.path),
      page.reason && el("span", {}, page.reason),
    ];
    return el(
      "li",
      {
        class: `page ${page.withheld ? "withheld" : ""}`,
        tabindex: index ? -1 : 0,
        draggable: "true",
        "data-focus": page.key,
        onclick: (event) => this.clicked(event, index),
        onkeydown: (event) => this.pressed(event, index),
        onfocus: () => this.items.forEach((item, n) => (item.tabIndex = n === index ? 0 : -1)),
        ondragstart: (event) => startDrag(event, { pages: this.chosen(page), from: this.from }),
      },
      el("input", { type: "checkbox", tabindex: -1, "aria-label": page.title }),
      el(
        "div",
        {},
        el("div", { class: "title" }, el("strong", {}, page.title || page.path), badges(page, this.kind)),
        el("div", { class: "detail" }, details),
        elsewhere.length > 0 && el("div", { class: "detail" }, say(headed ? "pages.also_in" : "pages.in"), elsewhere.map(topicLink)),
      ),
      quick.length > 0 && el("div", { class: "quick" }, quick.map((action) => quickButton(action, page))),
    );
  }

  // The ticked pages if this is one of them, and else this page alone.
  chosen(page) {
    const { ticked } = this.state;
    return !page || ticked.has(page.key) ? this.loaded.filter((each) => ticked.has(each.key)) : [page];
  }

  clicked(event, index) {
    if (event.target.closest("a, button")) return;
    const { ticked, anchor = index } = this.state;
    const { key } = this.pages[index];
    if (event.shiftKey) this.tickRange(anchor, index);
    else if (event.target.matches("input") || event.ctrlKey || event.metaKey) ticked.delete(key) || ticked.add(key);
    else this.state.ticked = new Set([key]);
    this.state.anchor = index;
    this.items[index].focus();
    this.showSelection();
  }

  pressed(event, index) {
    const page = this.pages[index];
    const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: this.pages.length - 1 }[event.key];
    if (event.target.matches("a, button") && next === undefined) return;
    if (next !== undefined) {
      if (event.shiftKey && this.items[next]) this.tickRange(index, next);
      this.items[next]?.focus();
    } else if (event.key === " ") this.state.ticked.delete(page.key) || this.state.ticked.add(page.key);
    else if (event.key === "Escape") this.tickAll(false);
    else if (event.key === "a" && (event.ctrlKey || event.metaKey)) this.tickAll(true);
    else if (event.key === "Enter") this.items[index].querySelector("a[target]")?.click();
    else return runShortcut(event, pageActions(this.chosen(this.state.ticked.size ? null : page), this.from));
    event.preventDefault();
    this.showSelection();
  }

  tickRange(one, other) {
    for (const page of this.pages.slice(Math.min(one, other), Math.max(one, other) + 1)) this.state.ticked.add(page.key);
  }

  tickAll(ticked) {
    this.state.ticked = new Set(ticked ? this.loaded.map((page) => page.key) : []);
    this.showSelection();
  }

  showSelection() {
    const chosen = this.chosen();
    this.items.forEach((item, index) => {
      item.firstChild.checked = this.state.ticked.has(this.pages[index].key);
      item.classList.toggle("ticked", item.firstChild.checked);
    });
    this.all.checked = chosen.length > 0 && chosen.length === this.loaded.length;
    this.all.indeterminate = chosen.length > 0 && !this.all.checked;
    this.summary.textContent = say(chosen.length ? "pages.selected" : "pages.count", { count: chosen.length || this.total });
    const buttons = chosen.length > 0 && pageActions(chosen, this.from).map((action) => actionButton(action, "pages"));
    redraw(this.actions, buttons);
  }
}

// For the pointer. From the keyboard, the row answers the same keys.
function quickButton(action, page) {
  const button = actionButton({ ...action, key: null, primary: false }, page.key);
  button.tabIndex = -1;
  return button;
}

function badges(page, kind) {
  return [
    page.kind !== "page" && badge(say(`badge.${page.kind}`)),
    page.withheld === "held" && badge(say("badge.held", page), "warn"),
    page.withheld && page.withheld !== "held" && badge(say(`badge.${page.withheld}`), "bad"),
    page.uncertain && !page.withheld && kind !== "uncertain" && badge(say("badge.uncertain"), "warn"),
  ];
}
