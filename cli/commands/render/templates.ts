/** What `jigwin render` makes of templates: a view of one, or a new puzzle. */
import type { Report } from '../../../core/check/check';
import type { JigsawTemplates } from '../../../core/jigsaw/jigsaw';
import { newPuzzle, roomFor } from '../../../core/jigsaw/layout';
import { PUZZLE_LIMITS } from '../../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../../core/jigsaw/puzzle-file';
import { usableTemplate } from '../../../core/jigsaw/usable-template';
import type { Grid } from '../../../core/puzzle/cut';
import { DEFAULT_GRID } from '../../../core/puzzle/scene';
import type { FunTemplate } from '../../../core/puzzle/scene';
import { Exit, Failure } from '../../command';
import { printProblems, readReport } from '../../report';
import { printable, stderr } from '../../terminal';
import { readGrid } from './options';
import type { RenderOptions } from './options';

/** Names every faulty template before it gives up. Gives one at least. */
export async function readTemplates(
  files: readonly string[],
  named: readonly string[],
): Promise<FunTemplate[]> {
  const templates: FunTemplate[] = [];
  const faults: string[] = [];
  for (const name of files) {
    const { report } = await readReport(name);
    if (report.foreign && !named.includes(name)) {
      stderr.line(`${printable(name)} is not a piece template, and was left out.`);
      continue;
    }
    const template = reportedTemplate(report, name, name);
    if (typeof template === 'string') faults.push(`${name} ${template}`);
    else templates.push(template);
  }
  requireUsable(faults);
  if (templates.length === 0) throw new Failure(`There is no template in ${named.join(', ')}.`);
  return templates;
}

/** Prints what makes a template unusable, or else its warnings, which are about how it will look. */
export function reportedTemplate(report: Report, path: string, name: string): FunTemplate | string {
  const template = usableTemplate(report, name);
  const problems = report.problems.filter(
    ({ severity }) => typeof template === 'string' || severity === 'warning',
  );
  printProblems(stderr, path, { template: report.template, problems });
  return template;
}

export function requireUsable(faults: readonly string[]): void {
  if (faults.length > 0) throw new Failure(`${faults.join(', ')}, so nothing was drawn.`, Exit.faulty);
}

/** Its paths are those of the command line. */
export function puzzleOfTemplates(
  list: readonly FunTemplate[],
  options: RenderOptions,
): { puzzle: PuzzleFile; templates: JigsawTemplates } {
  const { fun = list.length, seed, picture, cut: width } = options;
  const grid = options.grid === undefined ? DEFAULT_GRID : readGrid(options.grid, PUZZLE_LIMITS.side);
  requireRoom(fun, grid);
  const names = list.map(({ name = '' }) => name);
  const templates = new Map(list.map((template, index) => [names[index], template]));
  const paths = Array.from({ length: fun }, (_, index) => names[index % names.length]);
  return { puzzle: newPuzzle({ grid, seed, picture, cut: { width } }, paths, templates), templates };
}

function requireRoom(count: number, grid: Grid): void {
  const room = roomFor(grid);
  if (count <= room) return;
  const larger = Array.from({ length: PUZZLE_LIMITS.side.most }, (_, index) => ({
    columns: index + 1,
    rows: Math.round(((index + 1) * grid.rows) / grid.columns),
  })).find((other) => roomFor(other) >= count && other.rows <= PUZZLE_LIMITS.side.most);
  const fit = room === 1 ? '1 fun piece fits' : `${room} fun pieces fit`;
  const orLarger = larger ? `, or --grid ${larger.columns}x${larger.rows}` : '';
  throw new Failure(
    `Only ${fit} on ${grid.columns}×${grid.rows}, not ${count}. Try --fun ${room}${orLarger}.`,
  );
}
