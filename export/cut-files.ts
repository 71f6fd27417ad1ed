/** The board for a laser or a plotter. */
import { signedArea, vertexAt, vertexCount } from '../core/geometry/polygon';
import { isSimplePolygon } from '../core/geometry/simple-polygon';
import { formatMillimetres } from '../core/jigsaw/weak-parts';
import { templateOf } from '../core/puzzle/scene';
import type { Board } from '../core/puzzle/scene';
import { pathData, svgDocument } from '../core/puzzle/svg';
import { isNeck, liesOn, narrowestPart } from '../core/puzzle/thin-parts';
import { Refusal } from '../core/refusal';
import { markupWithChecksum, withChecksum } from './checksum';
import { planCuts } from './cut-plan';
import type { CutPath, CutPlan } from './cut-plan';
import { describeMillimetres, puzzleOf, widthOf } from './exporter';
import type { Exporter } from './exporter';

/** In millimetres: under a thousandth of an inch, which lasers' drivers cut and do not engrave. */
const HAIRLINE = 0.025;
/** Widths within this factor are one place, measured from the pieces on either side of it. */
const SAME_WIDTH = 1.05;

export const cutSvgExporter = cutExporter('SVG cut file', 'svg', toSvg);
export const cutDxfExporter = cutExporter('DXF cut file', 'dxf', toDxf);

function cutExporter(
  label: string,
  suffix: string,
  format: (plan: CutPlan) => Buffer | Promise<Buffer>,
): Exporter {
  return {
    label,
    suffix,
    purpose: 'cut file',
    views: ['puzzle', 'neighbours'],
    settings: ['cut'],
    async write(board, settings) {
      if (!puzzleOf(board)) requireSoundPieces(board);
      const plan = planCuts(board, widthOf(board, settings));
      const summary = describeMillimetres(plan.width, plan.height);
      return { bytes: await format(plan), summary, note: describeNarrowest(board, plan.width) };
    },
  };
}

/** Pieces that share their edges cover the board exactly once if each is simple and runs clockwise. */
function requireSoundPieces({ pieces, funPieces }: Board): void {
  if (pieces.every(({ points }) => isSimplePolygon(points) && signedArea(points) > 0)) return;
  const name = funPieces[0].template.name ?? 'the fun piece';
  throw new Refusal(`The cuts around ${name} would cross and ruin its piece. Fix its warnings first.`);
}

function toSvg({ width, height, paths, border }: CutPlan): Buffer {
  const element = ({ points, isClosed }: CutPath, colour: string): string =>
    `<path fill="none" stroke="${colour}" stroke-width="${HAIRLINE}" d="${pathData(points)}${isClosed ? 'Z' : ''}"/>`;
  const size = `width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}"`;
  return markupWithChecksum(
    svgDocument(size, [...paths.map((path) => element(path, '#ff0000')), element(border, '#0000ff')]),
  );
}

async function toDxf({ width, height, paths, border }: CutPlan): Promise<Buffer> {
  const { Colors, DxfWriter, LWPolylineFlags, Units } = await import('@tarikjabiri/dxf');
  const dxf = new DxfWriter();
  dxf.setUnits(Units.Millimeters);
  dxf.setVariable('$MEASUREMENT', { 70: 1 });
  dxf.setVariable('$EXTMIN', { 10: 0, 20: 0, 30: 0 });
  dxf.setVariable('$EXTMAX', { 10: width, 20: height, 30: 0 });
  dxf.addLayer('CUTS', Colors.Red);
  dxf.addLayer('BORDER', Colors.Blue);
  const add = ({ points, isClosed }: CutPath, layerName: string): void => {
    const vertices = Array.from({ length: vertexCount(points) }, (_, vertex) => {
      const { x, y } = vertexAt(points, vertex);
      // In DXF, y grows upward.
      return { point: { x, y: Number((height - y).toFixed(3)) } };
    });
    dxf.addLWPolyline(vertices, {
      layerName,
      flags: isClosed ? LWPolylineFlags.Closed : LWPolylineFlags.None,
    });
  };
  for (const path of paths) add(path, 'CUTS');
  add(border, 'BORDER');
  // The group 999 is a comment.
  return withChecksum(dxf.stringify().replace(/0\nEOF\n?$/, '999\n'), '\n0\nEOF\n');
}

/** The least width of any piece's material, and the piece that would break there. */
function describeNarrowest(board: Board, boardWidth: number): string | undefined {
  const parts = board.pieces.flatMap((piece) => {
    const gap = narrowestPart(piece.points);
    return gap ? { piece, gap } : [];
  });
  const narrowest = parts.sort((a, b) => a.gap.width - b.gap.width).at(0);
  if (!narrowest) return undefined;
  const { width } = narrowest.gap;
  const { piece, gap } =
    parts.find((part) => part.gap.width <= SAME_WIDTH * width && isNeck(part.piece.points, part.gap)) ??
    narrowest;
  const beside = board.funPieces.find(({ outline }) => liesOn(outline, gap.from) || liesOn(outline, gap.to));
  const name = (templateOf(board, piece) ?? beside?.template)?.name;
  const cause = name === undefined ? '' : ` (${piece.fun ? '' : 'next to '}${name})`;
  const millimetres = formatMillimetres((width * boardWidth) / board.width);
  return `The narrowest part is ${millimetres} mm wide, in row ${piece.row + 1}, column ${piece.column + 1}${cause}.`;
}
