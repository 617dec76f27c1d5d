// Paints a drawing of cards.js on a canvas. A canvas takes SVG only as an image, which would need
// the page's styles copied into it and a looser content security policy, so this paints each shape.

/**
 * @param {CanvasRenderingContext2D} context the drawing's own units are used from its origin
 * @param {SVGElement} drawing
 */
export function paintDrawing(context, drawing) {
  // It has styles only while it is in the page, which it leaves before the next frame.
  document.body.append(drawing);
  try {
    for (const part of drawing.children) paint(context, part);
  } finally {
    drawing.remove();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Element} part
 */
function paint(context, part) {
  if (!(part instanceof SVGGraphicsElement) || part.tagName === "clipPath") return;
  context.save();
  const matrix = part.transform.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  const clipId = part.getAttribute("clip-path")?.match(/#[\w-]+/)?.[0];
  const clip = clipId && part.ownerSVGElement?.querySelector(`${clipId} > *`);
  if (clip) context.clip(outlineOf(clip));

  if (part instanceof SVGTextElement) paintText(context, part);
  else if (part instanceof SVGGeometryElement) paintShape(context, part);
  else for (const child of part.children) paint(context, child);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SVGGeometryElement} shape
 */
function paintShape(context, shape) {
  const style = getComputedStyle(shape);
  const outline = outlineOf(shape);
  if (style.fill !== "none") {
    context.fillStyle = style.fill;
    context.fill(outline);
  }
  if (style.stroke !== "none") {
    context.strokeStyle = style.stroke;
    context.lineWidth = Number.parseFloat(style.strokeWidth);
    context.lineCap = /** @type {CanvasLineCap} */ (style.strokeLinecap);
    context.lineJoin = /** @type {CanvasLineJoin} */ (style.strokeLinejoin);
    const unit = shape.getTotalLength() / (numberOf(shape, "pathLength") || shape.getTotalLength());
    const dashes = style.strokeDasharray.match(/[\d.]+/g) ?? [];
    context.setLineDash(dashes.map((length) => Number(length) * unit));
    context.stroke(outline);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SVGTextElement} text
 */
function paintText(context, text) {
  const { fill, fontWeight, fontFamily } = getComputedStyle(text);
  context.fillStyle = fill;
  context.font = `${fontWeight} ${numberOf(text, "font-size")}px ${fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  const [x, y, width] = ["x", "y", "textLength"].map((name) => numberOf(text, name));
  context.fillText(text.textContent ?? "", x, y, width || undefined);
}

/** @param {Element} shape a path, a rectangle, a circle or an ellipse */
function outlineOf(shape) {
  const outline = new Path2D(shape.getAttribute("d") ?? "");
  const names = ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"];
  const [x, y, width, height, cx, cy, r, rx, ry] = names.map((name) => numberOf(shape, name));
  if (shape.tagName === "rect") return roundedBox(x, y, width, height, rx);
  if (shape.tagName !== "path") outline.ellipse(cx, cy, r || rx, r || ry, 0, 0, 2 * Math.PI);
  return outline;
}

/**
 * Safari 15 has no `roundRect`.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export function roundedBox(x, y, width, height, radius) {
  const box = new Path2D();
  box.moveTo(x + radius, y);
  box.arcTo(x + width, y, x + width, y + height, radius);
  box.arcTo(x + width, y + height, x, y + height, radius);
  box.arcTo(x, y + height, x, y, radius);
  box.arcTo(x, y, x + width, y, radius);
  box.closePath();
  return box;
}

/**
 * @param {Element} shape
 * @param {string} name of an attribute, which counts as 0 if it is missing
 */
function numberOf(shape, name) {
  return Number(shape.getAttribute(name));
}
