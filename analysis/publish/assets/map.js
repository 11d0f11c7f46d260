// The whole tree as a picture, or each of the subgraphs.

import { roots } from "./data.js";
import { el } from "./dom.js";
import { batched, heading, notice, scope } from "./parts.js";
import { picture } from "./picture.js";
import { t } from "./wording.js";

export function mapView(topic, width) {
  const shown = topic ? [topic] : roots;
  return [
    heading(t("map"), t("mapLead")),
    scope("map", topic),
    shown.length
      ? batched(el("div", { class: "gallery" }), shown, (root) => picture(root, width), 24)
      : notice(t("noTopics")),
  ];
}
