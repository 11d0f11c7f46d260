// A tree drawn from left to right. With room enough, a large one spreads to both sides of its root.

import { lineage, sites } from "./data.js";
import { el, svg } from "./dom.js";
import { reach, topicLabel } from "./parts.js";
import { topicHref, viewHref } from "./routes.js";
import { figure, t } from "./wording.js";

const ROW = 27;
const GAP = 36;
const DOT = 22; // room for the largest dot, before the text
const MOST_NODES = 160;
const MOST_LETTERS = 16; // full-width ones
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

function leaves(shape) {
  return shape.children.reduce((sum, child) => sum + leaves(child), 0) || 1;
}

// Leaves take one row each from `top` down, and a parent stands midway. `x` is the edge nearest the root.
function arrange(siblings, x, top, side) {
  const column = Math.max(0, ...siblings.filter((shape) => shape.children.length).map((shape) => shape.width));
  for (const shape of siblings) {
    const rows = leaves(shape);
    Object.assign(shape, { x, y: top + (rows * ROW) / 2, side, fork: x + side * column });
    arrange(shape.children, shape.fork + side * GAP, top, side);
    top += rows * ROW;
  }
}

// Places every shape about the root, with the first `split` branches on its right. Returns the bounds.
function layOut(shapes, split) {
  const [root] = shapes;
  const halfHeight = (branches) => (leaves({ children: branches }) * ROW) / 2;
  const [right, left] = [root.children.slice(0, split), root.children.slice(split)];
  const gap = left.length ? GAP * 2 : GAP;
  Object.assign(root, { x: 0, y: 0, side: 1, fork: root.width });
  arrange(right, root.width + gap, -halfHeight(right), 1);
  arrange(left, -gap, -halfHeight(left), -1);
  const edges = shapes.flatMap((shape) => [shape.x, shape.x + shape.side * (shape.width + (shape.left ? 48 : 0))]);
  const height = 2 * Math.max(halfHeight(right), halfHeight(left)) + 8;
  const x = Math.min(...edges) - 4;
  return { x, y: -height / 2, width: Math.ceil(Math.max(...edges) - x + 4), height };
}

function bestLayout(shapes, room) {
  const [root] = shapes;
  const total = leaves(root);
  let rows = 0;
  const half = root.children.findIndex((shape) => (rows += leaves(shape)) >= total / 2) + 1;
  const bounds = total > 16 && layOut(shapes, half);
  return bounds && bounds.width * 0.85 <= room ? bounds : layOut(shapes, Infinity);
}

function edge(parent, child) {
  const outward = parent.side === child.side;
  const start = outward ? parent.x + parent.side * parent.width : parent.x;
  const fork = outward ? parent.fork : start;
  const middle = (fork + child.x) / 2;
  return svg("path", { d: `M${start} ${parent.y}H${fork}C${middle} ${parent.y} ${middle} ${child.y} ${child.x} ${child.y}` });
}

function drawnNode(shape, chosen) {
  const { topic, x, y, side, width, left } = shape;
  const anchor = side > 0 ? "start" : "end";
  const name = `${topicLabel(topic)}: ${t("pageCount", { n: topic.count })}, ${reach(topic)}`;
  const onward = shape.depth ? viewHref("map", topic) : topicHref(topic);
  return [
    svg(
      "a",
      { href: topicHref(topic), class: `node depth-${shape.depth} ${topic.kind}`, "aria-label": name, "aria-current": topic === chosen && "page" },
      svg("title", {}, name),
      svg("rect", { x: side > 0 ? x : x - width, y: y - 11.5, width, height: 23, rx: 11.5 }),
      svg("circle", { cx: x + side * 11.5, cy: y, r: 2 + 4.5 * Math.sqrt(topic.siteCount / (sites.length || 1)) }),
      svg("text", { x: x + side * DOT, y, "text-anchor": anchor }, shape.label, " ", svg("tspan", {}, figure(topic.count))),
    ),
    left > 0 &&
      svg(
        "a",
        { href: onward, class: "onward", "aria-label": t("openBranch", { n: topic.children.length, label: topicLabel(topic) }) },
        svg("text", { x: x + side * (width + 5), y: shape.children.length ? y - 10 : y, "text-anchor": anchor }, `+${figure(left)}`),
      ),
  ];
}

function inReadingOrder(shape) {
  return [shape, ...shape.children.flatMap(inReadingOrder)];
}

export function picture(root, room, chosen = null) {
  ruler.font = `${LETTER}px ${getComputedStyle(document.body).fontFamily}`;
  const shapes = drawnTree(root, chosen);
  const { x, y, width, height } = bestLayout(shapes, room - 34);
  const drawing = svg(
    "svg",
    { viewBox: `${x} ${y} ${width} ${height}`, role: "group", "aria-label": t("pictureOf", { label: topicLabel(root) }), style: { "--width": `${width}px`, "font-size": `${LETTER}px` } },
    svg("g", { class: "edges" }, shapes.map((shape) => shape.children.map((child) => edge(shape, child)))),
    inReadingOrder(shapes[0]).map((shape) => drawnNode(shape, chosen)),
  );
  const frame = el("div", { class: "picture" }, drawing);
  const target = shapes.find((shape) => shape.topic === chosen);
  if (target) requestAnimationFrame(() => frame.scrollTo(target.x - x + (target.side * target.width - frame.clientWidth) / 2, target.y - y - frame.clientHeight / 2));
  return frame;
}
