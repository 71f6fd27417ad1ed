/** The board for a laser or a plotter. */
import { vertexAt, vertexCount } from '../core/geometry/polygon';
import type { Points } from '../core/geometry/polygon';
import { funPieceNear, narrowestOnBoard, planCuts } from '../core/puzzle/cut-plan';
import type { CutPlan } from '../core/puzzle/cut-plan';
import type { Scene } from '../core/puzzle/scene';
import { pathData, svgDocument } from '../core/puzzle/svg';
import { DEFAULT_CUT } from './exporter';
import type { Exporter } from './exporter';

/** In millimetres: under a thousandth of an inch, which lasers' drivers cut and do not engrave. */
const HAIRLINE = 0.025;

export const cutSvgExporter = cutExporter('SVG cut file', 'svg', toSvg);
export const cutDxfExporter = cutExporter('DXF cut file', 'dxf', toDxf);

function cutExporter(
  label: string,
  suffix: string,
  format: (plan: CutPlan) => string | Promise<string>,
): Exporter {
  return {
    label,
    suffix,
    purpose: 'cut file',
    views: ['puzzle', 'neighbours'],
    settings: ['cut'],
    async write(scene, { cut = DEFAULT_CUT }) {
      const plan = planCuts(scene, cut);
      const summary = `${cut}×${Number(plan.height.toFixed(1))} mm`;
      return { bytes: Buffer.from(await format(plan)), summary, note: describeNarrowest(scene, cut) };
    },
  };
}

function toSvg({ width, height, paths, border }: CutPlan): string {
  const path = (data: string): string =>
    `<path fill="none" stroke="#ff0000" stroke-width="${HAIRLINE}" d="${data}"/>`;
  return svgDocument(`width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}"`, [
    ...paths.map((line) => path(pathData(line))),
    path(`${pathData(border)}Z`),
  ]);
}

async function toDxf({ width, height, paths, border }: CutPlan): Promise<string> {
  const { DxfWriter, LWPolylineFlags, Units } = await import('@tarikjabiri/dxf');
  const dxf = new DxfWriter();
  dxf.setUnits(Units.Millimeters);
  dxf.setVariable('$MEASUREMENT', { 70: 1 });
  dxf.setVariable('$EXTMIN', { 10: 0, 20: 0, 30: 0 });
  dxf.setVariable('$EXTMAX', { 10: width, 20: height, 30: 0 });
  const add = (points: Points, flags: (typeof LWPolylineFlags)[keyof typeof LWPolylineFlags]): void => {
    const vertices = Array.from({ length: vertexCount(points) }, (_, vertex) => {
      const { x, y } = vertexAt(points, vertex);
      // In DXF, y grows upward.
      return { point: { x, y: Number((height - y).toFixed(3)) } };
    });
    dxf.addLWPolyline(vertices, { flags });
  };
  for (const path of paths) add(path, LWPolylineFlags.None);
  add(border, LWPolylineFlags.Closed);
  return `${dxf.stringify()}\n`;
}

function describeNarrowest(scene: Scene, boardWidth: number): string | undefined {
  const narrowest = narrowestOnBoard(scene);
  if (!narrowest) return undefined;
  const { piece } = narrowest;
  const width = (narrowest.width * boardWidth) / scene.width;
  const name = funPieceNear(scene, piece)?.template.name;
  const cause = name === undefined ? '' : ` (${piece.fun ? '' : 'next to '}${name})`;
  const millimetres = Number(width < 1 ? width.toPrecision(2) : width.toFixed(1));
  return `The narrowest part is ${millimetres} mm wide, in row ${piece.row + 1}, column ${piece.column + 1}${cause}.`;
}
