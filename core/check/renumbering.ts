/** The fixes that renumber the rows. Where that could mean two things, each title says which. */
import { vertexAt } from '../geometry/polygon';
import { replaceId } from '../edit/cells';
import { idAmbiguity } from '../edit/id-ambiguity';
import { renumber, setPositionsAsIds } from '../edit/ids';
import { pickRows, renumberRows } from '../edit/reshape';
import { inOrder } from '../edit/text-edit';
import type { CornerId } from '../template/corner-list';
import { CORNER_NAMES } from '../template/corners';
import { Flag } from '../template/entries';
import { allVertices } from '../template/template';
import type { Template } from '../template/template';
import { choice, safeFix } from './finding';
import type { Fix } from './finding';
import { describePoint } from './words';

export function renumberingFixes(template: Template): Fix[] {
  const { rows } = template;
  const edits: Fix['edits'] = () => renumber(template);
  switch (idAmbiguity(template)) {
    case 'shuffled': {
      const byId = (): number[] => allVertices(template).sort((a, b) => rows.ids[a] - rows.ids[b]);
      const sort = choice('Move the rows into the order of their ids', () =>
        renumberRows(template, pickRows(template.rows.points, byId())),
      );
      const keep = choice('Renumber the rows in the order they stand', edits);
      return rows.flags & (Flag.uncertainId | Flag.badId) ? [keep] : [keep, sort];
    }
    case 'corners':
      return cornerChoices(template, 'Renumber the rows, ');
    case 'unread':
      return [choice('Renumber the rows, though a vertex may be misread or left out', edits)];
    case undefined:
      return [safeFix('Renumber the rows', edits)];
  }
}

/** For a corner whose row was the last, and is deleted, so that the ids show no gap. */
export function lastCornerChoices(template: Template): Fix[] {
  const { rows, cornerList } = template;
  const isLastDeleted = cornerList?.ids.some(({ id, vertex }) => vertex < 0 && id === rows.count + 1);
  if (!isLastDeleted || rows.flags & (Flag.badId | Flag.outOfSequence | Flag.uncertainId)) return [];
  return cornerChoices(template, 'Fix the corners, ');
}

/** One choice gives each ambiguous corner its likeliest row, and one the other row that it may have. */
function cornerChoices(template: Template, lead: string): Fix[] {
  const corners = template.cornerList?.ids ?? [];
  const options = corners.map((corner) => rowsFor(template, corner, corners));
  const fixes = [0, -1].map((pick): Fix => {
    const vertices = options.map((rows) => rows.at(pick));
    const outcomes = corners.flatMap((corner, slot) =>
      corner.vertex < 0 || corner.ambiguous ? [describeOutcome(template, corner, slot, vertices[slot])] : [],
    );
    const cornerEdits = corners.flatMap((corner, slot) => {
      const id = (vertices[slot] ?? NaN) + 1;
      return id && id !== corner.id ? [replaceId(template.text, corner, id)] : [];
    });
    return choice(lead + outcomes.join(' and '), () =>
      inOrder([...cornerEdits, ...setPositionsAsIds(template)]),
    );
  });
  return fixes[0].title === fixes[1].title ? [fixes[0]] : fixes;
}

/** The rows that have the corner's id; if none has, those on either side of where it was. */
function rowsFor({ rows }: Template, corner: CornerId, corners: readonly CornerId[]): number[] {
  const { ids, count } = rows;
  if (corner.vertex >= 0) {
    const other = ids.findIndex((id, vertex) => id === corner.id && vertex !== corner.vertex);
    return corner.ambiguous ? [corner.vertex, other] : [corner.vertex];
  }
  const next = corner.id === ids[count - 1] + 1 ? count : ids.findIndex((id) => id > corner.id);
  if (next < 0 || (next === 0 && corner.id < 1)) return [];
  return [(next + count - 1) % count, next % count].filter((row) =>
    corners.every(({ vertex }) => vertex !== row),
  );
}

function describeOutcome(
  { rows }: Template,
  corner: CornerId,
  slot: number,
  vertex: number | undefined,
): string {
  const name = `the ${CORNER_NAMES.at(slot) ?? 'spare'} corner`;
  if (vertex !== undefined) {
    const place = describePoint(vertexAt(rows.points, vertex));
    if (corner.vertex < 0) return `moving ${name} to ${place}`;
    return `with ${name} at ${place}`;
  }
  const heir = corner.id >= 1 && corner.id <= rows.count && Number.isInteger(corner.id);
  return heir
    ? `moving ${name} to ${describePoint(vertexAt(rows.points, corner.id - 1))}`
    : `leaving ${name} without a row`;
}
