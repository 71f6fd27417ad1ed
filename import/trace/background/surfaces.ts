/**
 * The surfaces of a picture: stretches over which the colour drifts but does not jump. They are found on a coarse
 * grid of median colours, in which lines, ruling and grain do not show.
 */
import { signedArea } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { convexHull, inset, pixelsAlong } from '../bitmap/hull';
import { HALF, blur } from '../bitmap/plane';
import type { Rendering } from '../drawing';
import { brightnessOf, differenceOf } from './background';
import type { Background, ColourLevels } from './background';
import { continueField, contrastWith } from './colour-field';
import type { ColourField } from './colour-field';

export interface Surface {
  readonly background: Background;
  readonly colour: ColourLevels;
  /** In pixels. It goes round the largest stretch, and keeps a little inside the surface. */
  readonly hull: Points;
  /** It holds a corner of the picture, or much of its border. */
  readonly isOutermost: boolean;
  /** Something else lies round its hull, as a table lies round a sheet. */
  readonly isFramed: boolean;
}

/** Along the longer side. */
const CELLS = 48;
/** Along each side of a cell. */
const SAMPLES = 5;
/** In levels: by how much more than the steps beside it the colour may change from one cell to the next. */
const MOST_STEP = 6;
/** In levels. A subject that cuts the paper in two leaves surfaces as alike as this. */
const SAME_PAPER = 24;
/** Grain with a greater standard deviation is smoothed away. */
const COARSE_GRAIN = 4;
/** An outermost surface without a corner has this share of the border, and any other this share of the cells. */
const LEAST = { border: 0.45, cells: 0.08 };

/** How far beyond a hull the colour is compared, and along what share of it the colour must change. */
const RIM = { cells: 2.5, share: 0.7 };

export function findSurfaces(page: Rendering): Surface[] {
  const { field, spreads } = measureCells(page);
  const { columns, colours } = field;
  const rows = colours.length / columns;
  const sidesAt = (cell: number): number =>
    Number((cell + 1) % columns <= 1) + Number(cell < columns || cell >= colours.length - columns);
  const colourOf = (cells: readonly number[]): ColourLevels =>
    [0, 1, 2].map((i) => median(cells.map((cell) => colours[cell][i])));

  const centreOf = (cell: number): Point => ({
    x: (((cell % columns) + 0.5) * page.width) / columns,
    y: ((Math.floor(cell / columns) + 0.5) * page.height) / rows,
  });

  const groups: { cells: number[]; hull: Points; colour: ColourLevels; isAtBorder: boolean }[] = [];
  for (const cells of smoothStretches(field, MOST_STEP + median(spreads) / 2).sort(
    (a, b) => b.length - a.length,
  )) {
    const [colour, isAtBorder] = [colourOf(cells), cells.some(sidesAt)];
    const alike = groups.find(
      (group) => group.isAtBorder && differenceOf(group.colour, colour) <= SAME_PAPER,
    );
    if (alike && isAtBorder) alike.cells.push(...cells);
    else groups.push({ cells, hull: convexHull(cells.map(centreOf)), colour, isAtBorder });
  }
  return groups.flatMap(({ cells, hull, colour }) => {
    // The interquartile range of normal noise is 4/3 of its standard deviation.
    const noise = (3 / 4) * median(cells.map((cell) => spreads[cell]));
    // In a picture that is cropped to its subject, a light paint shows only in corners.
    const isInCorner =
      noise === 0 && brightnessOf(colour) >= HALF && cells.some((cell) => sidesAt(cell) === 2);
    const isOutermost = isInCorner || cells.filter(sidesAt).length >= LEAST.border * 2 * (columns + rows);
    if (!isOutermost && cells.length < LEAST.cells * colours.length) return [];
    let continued: ColourField | undefined;
    const background: Background = {
      kind: noise > 0 ? 'photographed' : 'painted',
      noise: noise > COARSE_GRAIN ? noise / 3 : noise,
      colour,
      contrastIn: (rendering) =>
        contrastWith(
          (continued ??= continueField(field, cells)),
          noise > COARSE_GRAIN ? { ...rendering, ...blur(rendering) } : rendering,
        ),
    };
    return [
      { background, colour, hull, isOutermost, isFramed: signedArea(hull) > 0 && endsAt(hull, field, page) },
    ];
  });
}

/** Whether the colour changes across most of the hull, where that is not the picture's edge. */
function endsAt(hull: Points, { columns, colours }: ColourField, page: Rendering): boolean {
  const grid = { width: columns, height: colours.length / columns };
  const inCells = hull.map((value) => (value * columns) / page.width);
  const beyond = inset(inCells, -RIM.cells);
  const changes: boolean[] = [];
  for (let to = 0, from = hull.length - 2; to < hull.length; from = to, to += 2) {
    const [own, outer] = [inCells, beyond].map((ring) =>
      pixelsAlong(Float64Array.of(ring[from], ring[from + 1], ring[to], ring[to + 1]), grid),
    );
    own.forEach((cell, i) => {
      const other = outer[Math.floor((i * outer.length) / own.length)];
      const isInner = (cell + 1) % columns > 1 && cell >= columns && cell < colours.length - columns;
      if (isInner) changes.push(differenceOf(colours[cell], colours[other]) > 2 * MOST_STEP);
    });
  }
  return changes.filter(Boolean).length > RIM.share * changes.length;
}

/** Each cell's median colour, and the interquartile range of its green. */
function measureCells({ box, width, height, data }: Rendering): { field: ColourField; spreads: number[] } {
  const [columns, rows] = [width, height].map((side) => Math.ceil((CELLS * side) / Math.max(width, height)));
  const channels = [0, 1, 2].map(() => new Uint8Array(SAMPLES * SAMPLES));
  const quarter = (SAMPLES * SAMPLES) >> 2;
  const colours: ColourLevels[] = [];
  const spreads: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
      const x = ((cell % columns) + ((sample % SAMPLES) + 0.5) / SAMPLES) / columns;
      const y = (Math.floor(cell / columns) + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) / rows;
      const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
      for (let i = 0; i < 3; i++) channels[i][sample] = data[at + i];
    }
    colours.push(channels.map((levels) => levels.sort()[2 * quarter]));
    spreads.push(channels[1][3 * quarter] - channels[1][quarter]);
  }
  return { field: { box, columns, colours }, spreads };
}

/** A steep gradient has steps of one size in a row. An edge has one or two between level cells. */
function smoothStretches({ columns, colours }: ColourField, tolerance: number): number[][] {
  const sets = new DisjointSets(colours.length);
  const follow = (start: number, stride: number, length: number): void => {
    const cellAt = (i: number): number => start + i * stride;
    const rise = (i: number): number =>
      i < 0 || i + 1 >= length ? 0 : brightnessOf(colours[cellAt(i + 1)]) - brightnessOf(colours[cellAt(i)]);
    for (let i = 0; i + 1 < length; i++) {
      const beside = Math.min(Math.sign(rise(i)) * rise(i - 1), Math.sign(rise(i)) * rise(i + 1));
      const step = differenceOf(colours[cellAt(i)], colours[cellAt(i + 1)]);
      if (step <= tolerance + Math.max(0, Math.min(2 * beside, SAME_PAPER)))
        sets.unite(cellAt(i), cellAt(i + 1));
    }
  };
  for (let start = 0; start < colours.length; start += columns) follow(start, 1, columns);
  for (let start = 0; start < columns; start++) follow(start, columns, colours.length / columns);
  return sets.groups();
}

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}
