/** A plot as SVG elements. They are plain data, so the app and the report draw the same picture without a DOM. */
import { extent, nice, ticks } from "d3-array";
import type { Plot, Series } from "../engine/view.ts";
import { numberText } from "./figure.ts";

export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly (Shape | string)[];
}

export const shape = (tag: string, attributes: Shape["attributes"], ...children: (Shape | string)[]): Shape => ({
  tag,
  attributes,
  children,
});

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM, LEGEND, LEGEND_ROW] = [420, 40, 402, 30, 190, 244, 18];

/** Dashes tell series apart as well as colours do. Each colour shows on both light and dark paper. */
const COLOURS = ["#c2601c", "#3f78d1", "#1d9488", "#c4487c", "#8a66d4", "#8c7d2a"];
const DASHES = ["none", "6 3", "2 3", "10 3 2 3", "12 5"];

const stroke = (index: number) => ({
  fill: "none",
  stroke: COLOURS[index % COLOURS.length] ?? "currentColor",
  "stroke-width": 2,
  "stroke-dasharray": DASHES[index % DASHES.length] ?? "none",
});

function axis(values: readonly number[], from: number, to: number) {
  const [low = 0, high = 0] = extent(values);
  const [least, most] = nice(low, high > low ? high : low + 1, 5);
  const wholeOnly = values.every(Number.isInteger);
  return {
    marks: ticks(least, most, 5).filter((mark) => !wholeOnly || Number.isInteger(mark)),
    place: (value: number) => Math.round(10 * (from + ((value - least) / (most - least)) * (to - from))) / 10,
  };
}

const label = (x: number, y: number, text: string, anchor = "middle") =>
  shape("text", { x, y, "text-anchor": anchor }, text);

const rule = (d: string, opacity: number) => shape("path", { d, stroke: "currentColor", opacity });

/** What a reader who cannot see it is told. The numbers are in the grid beside it. */
function plotText({ x, y, series }: Plot): string {
  const ranges = series.map(({ name, points }) => {
    const [low = 0, high = 0] = extent(points, (point) => point.y);
    return `${name}: ${low === high ? numberText(low) : `from ${numberText(low)} to ${numberText(high)}`}.`;
  });
  return [`Plot of ${y} against ${x}.`, ...ranges].join(" ");
}

export function plotShapes(plot: Plot): Shape {
  const { look, series } = plot;
  const points = series.flatMap((one) => one.points);
  const x = axis(
    points.map((point) => point.x),
    LEFT,
    RIGHT,
  );
  const y = axis([0, ...points.map((point) => point.y)], BOTTOM, TOP);

  function drawn({ points }: Series, index: number): Shape[] {
    const placed = points.map((point) => ({ ...point, x: x.place(point.x), y: y.place(point.y) }));
    if (look === "lines")
      return [shape("polyline", { points: placed.map((at) => `${at.x},${at.y}`).join(" "), ...stroke(index) })];
    return placed.flatMap((at) => [
      shape("circle", { cx: at.x, cy: at.y, r: 4, ...stroke(index) }),
      ...(at.label ? [label(at.x + 6, at.y - 6, at.label, "start")] : []),
    ]);
  }

  const legend = series.flatMap(({ name }, index) => [
    shape("path", { d: `M0 ${LEGEND + index * LEGEND_ROW - 4}h32`, ...stroke(index) }),
    label(LEFT, LEGEND + index * LEGEND_ROW, name, "start"),
  ]);
  const viewBox = `0 0 ${WIDTH} ${LEGEND + (series.length - 0.5) * LEGEND_ROW}`;
  return shape(
    "svg",
    { viewBox, role: "img", "aria-label": plotText(plot), fill: "currentColor", "font-size": 13 },
    label(0, 14, plot.y, "start"),
    ...y.marks.flatMap((mark) => [
      rule(`M${LEFT} ${y.place(mark)}H${RIGHT}`, mark === 0 ? 0.7 : 0.15),
      label(LEFT - 6, y.place(mark) + 4, numberText(mark), "end"),
    ]),
    ...x.marks.flatMap((mark) => [
      rule(`M${x.place(mark)} ${BOTTOM}v5`, 0.7),
      label(x.place(mark), BOTTOM + 18, numberText(mark)),
    ]),
    label(RIGHT, BOTTOM + 36, plot.x, "end"),
    ...series.flatMap(drawn),
    ...legend,
  );
}
