// A tree as a picture, in which every topic is a link.

import { lineage, sites } from "./data.js";
import { el, svg } from "./dom.js";
import { DOT_CENTRE, inReadingOrder, layOut } from "./layout.js";
import { reach, topicLabel } from "./parts.js";
import { topicHref, viewHref } from "./routes.js";
import { figure, t } from "./wording.js";

const DOT = 22; // room for the largest dot, before the text
const MOST_NODES = 160;
const MOST_LETTERS = 16; // full-width ones
const FRAME = 34; // the padding and borders around a picture
const LETTER = 13.5;
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text) {
  return ruler.measureText(text).width;
}

function shortened(label) {
  const letters = [...label].slice(0, MOST_LETTERS * 3);
  while (textWidth(letters.join("")) > MOST_LETTERS * LETTER) letters.pop();
  return letters.join("") === label ? label : `${letters.slice(0, -1).join("")}…`;
}

// The part that is drawn: breadth first while there is room, and always the way to the chosen topic.
function drawnTree(root, chosen) {
  const way = new Set(lineage(chosen));
  const shapes = [{ topic: root, depth: 0 }];
  for (const shape of shapes) {
    const { children, count } = shape.topic;
    const fits = shape.depth === 0 || shapes.length + children.length <= MOST_NODES;
    const drawn = children.filter((child, place) => (fits && place < MOST_NODES) || way.has(child));
    shape.children = drawn.map((topic) => ({ topic, depth: shape.depth + 1 }));
    shape.left = children.length - drawn.length;
    shape.label = shortened(topicLabel(shape.topic));
    shape.width = DOT + textWidth(`${shape.label} ${figure(count)}`) + 12;
    shapes.push(...shape.children);
  }
  return shapes;
}

function drawnNode(shape, chosen) {
  const { topic, x, y, side, width, left } = shape;
  const anchor = side > 0 ? "start" : "end";
  const name = `${topicLabel(topic)}: ${t("pageCount", { n: topic.count })}, ${reach(topic)}`;
  const onward = shape.depth ? viewHref("map", topic) : topicHref(topic);
  return [
    svg(
      "a",
      {
        href: topicHref(topic),
        class: `node depth-${shape.depth} ${topic.kind}`,
        "aria-label": name,
        "aria-current": topic === chosen && "page",
      },
      svg("title", {}, name),
      svg("rect", { x: side > 0 ? x : x - width, y: y - DOT_CENTRE, width, height: 2 * DOT_CENTRE, rx: DOT_CENTRE }),
      svg("circle", {
        cx: x + side * DOT_CENTRE,
        cy: y,
        r: 2 + 4.5 * Math.sqrt(topic.siteCount / (sites.length || 1)),
      }),
      svg(
        "text",
        { x: x + side * DOT, y, "text-anchor": anchor },
        shape.label,
        " ",
        svg("tspan", {}, figure(topic.count)),
      ),
    ),
    left > 0 &&
      svg(
        "a",
        {
          href: onward,
          class: "onward",
          "aria-label": t("openBranch", { n: topic.children.length, label: topicLabel(topic) }),
        },
        svg(
          "text",
          { x: x + side * (width + 5), y: shape.children.length ? y - 10 : y, "text-anchor": anchor },
          `+${figure(left)}`,
        ),
      ),
  ];
}

export function picture(root, room, chosen = null) {
  ruler.font = `${LETTER}px ${getComputedStyle(document.body).fontFamily}`;
  const shapes = drawnTree(root, chosen);
  const { x, y, width, height, edge } = layOut(shapes[0], room - FRAME);
  const drawing = svg(
    "svg",
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      role: "group",
      "aria-label": t("pictureOf", { label: topicLabel(root) }),
      style: { "font-size": `${LETTER}px` },
    },
    svg(
      "g",
      { class: "edges" },
      shapes.map((shape) => shape.children.map((child) => svg("path", { d: edge(shape, child) }))),
    ),
    inReadingOrder(shapes[0]).map((shape) => drawnNode(shape, chosen)),
  );
  const frame = el("div", { class: "picture", style: { "--width": `${width}px` } }, drawing);
  const target = shapes.find((shape) => shape.topic === chosen);
  if (target)
    requestAnimationFrame(() =>
      frame.scrollTo(
        target.x - x + (target.side * target.width - frame.clientWidth) / 2,
        target.y - y - frame.clientHeight / 2,
      ),
    );
  return frame;
}
