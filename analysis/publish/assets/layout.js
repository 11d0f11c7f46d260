// Where the shapes of a tree stand. A shape has `children`, a `width`, and `left`: its children that are not drawn.

export const ROW = 27;
export const DOT_CENTRE = 11.5;
const GAP = 36;
const INDENT = 24;
const ONWARD = 48; // room for "+12"
const LEAST_SCALE = 0.85; // as in charts.css
const FEW_LEAVES = 16;

export function inReadingOrder(shape) {
  return [shape, ...shape.children.flatMap(inReadingOrder)];
}

// The first layout that fits: to both sides of the root, from left to right, or as an indented list.
// Places the shapes, and returns their bounds and the way to draw an edge.
export function layOut(root, room) {
  const total = leaves(root);
  let rows = 0;
  const half = root.children.findIndex((shape) => (rows += leaves(shape)) >= total / 2) + 1;
  for (const split of total > FEW_LEAVES ? [half, Infinity] : [Infinity]) {
    spread(root, split);
    const bounds = boundsOf(root);
    if (bounds.width * LEAST_SCALE <= room) return { ...bounds, edge: curve };
  }
  inReadingOrder(root).forEach((shape, row) =>
    Object.assign(shape, { x: shape.depth * INDENT, y: row * ROW, side: 1 }),
  );
  return { ...boundsOf(root), edge: elbow };
}

function leaves(shape) {
  return shape.children.reduce((sum, child) => sum + leaves(child), 0) || 1;
}

// The first `split` branches go to the root's right.
function spread(root, split) {
  const top = (branches) => -(leaves({ children: branches }) * ROW) / 2;
  const [right, left] = [root.children.slice(0, split), root.children.slice(split)];
  const gap = left.length ? GAP * 2 : GAP;
  Object.assign(root, { x: 0, y: 0, side: 1, fork: root.width });
  arrange(right, root.width + gap, top(right), 1);
  arrange(left, -gap, top(left), -1);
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

function boundsOf(root) {
  const shapes = inReadingOrder(root);
  const xs = shapes.flatMap((shape) => [shape.x, shape.x + shape.side * (shape.width + (shape.left ? ONWARD : 0))]);
  const ys = shapes.map((shape) => shape.y);
  const [x, y] = [Math.min(...xs) - 4, Math.min(...ys) - ROW / 2 - 4];
  return { x, y, width: Math.ceil(Math.max(...xs) + 4 - x), height: Math.max(...ys) + ROW / 2 + 4 - y };
}

function curve(parent, child) {
  const outward = parent.side === child.side;
  const start = outward ? parent.x + parent.side * parent.width : parent.x;
  const fork = outward ? parent.fork : start;
  const middle = (fork + child.x) / 2;
  return `M${start} ${parent.y}H${fork}C${middle} ${parent.y} ${middle} ${child.y} ${child.x} ${child.y}`;
}

function elbow(parent, child) {
  return `M${parent.x + DOT_CENTRE} ${parent.y}V${child.y}H${child.x}`;
}
