// Every view has a link: #TOPIC, #TOPIC?site=SITE, #/compare/TOPIC, #/map/TOPIC, #/sites/SITE, #/changes, #/search?q=TEXT

export function topicHref(topic, site) {
  return `#${encodeURIComponent(topic.id)}${site ? `?${new URLSearchParams({ site: site.id })}` : ""}`;
}

export function viewHref(view, subject) {
  return view === "browse" ? "#/" : `#/${view}${subject ? `/${encodeURIComponent(subject.id)}` : ""}`;
}

export function searchHref(query) {
  return `#/search?${new URLSearchParams({ q: query })}`;
}

export function currentRoute() {
  const [, view, id, query] = location.hash.match(/^#?(?:\/(\w*)\/?)?([^?]*)\??(.*)$/);
  // URLSearchParams decodes a mangled link without throwing.
  const decoded = new URLSearchParams(`id=${id}`).get("id");
  return { view: view || "browse", id: decoded, parameters: new URLSearchParams(query) };
}
