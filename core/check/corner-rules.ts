/** Rules about what the `Corners:` line says. Where the corners lie is for the shape rules. */
import { pickCorners } from '../actions/pick-corners';
import { runAction } from '../actions/run-action';
import { setCornerIds } from '../edit/corners';
import { asComment, lineBreakAt } from '../edit/layout';
import { rewrite } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import type { CornerList } from '../template/corner-list';
import { CORNER_NAMES } from '../template/corners';
import { Flag } from '../template/entries';
import { textOf } from '../template/lines';
import type { Span } from '../template/lines';
import { asMeant } from '../template/look-alikes';
import { hasUnsettledIds } from '../template/template';
import type { Template } from '../template/template';
import { choice, firstLineOf, safeFix } from './finding';
import type { Finding, Fix } from './finding';
import { lastCornerChoices } from './renumbering';
import { plural, quote } from './words';

const NEEDS = `It needs four ids with commas between them: ${CORNER_NAMES.join(', ')}.`;

export function bestFourChoice(template: Template): Fix[] {
  const title = template.cornerList
    ? 'Replace the corners with the best four'
    : 'Insert the best four corners';
  return template.rows.complete ? [choice(title, () => runAction(template, pickCorners))] : [];
}

export function listSpan({ line }: CornerList): Span {
  return line.value.start < line.value.end ? line.value : line.name;
}

export function* cornerFaults(template: Template): Generator<Finding> {
  const { entries, cornerList: list } = template;
  const fixes = (): Fix[] => bestFourChoice(template);
  if (!list) {
    const message = `There is no "Corners:" line, which the game needs. Add one above the rows, with the ids of the ${CORNER_NAMES.join(', ')} corners.`;
    yield { code: 'missing-corners', describe: () => ({ span: firstLineOf(template), message }), fixes };
    return;
  }
  const entry = entries.at(list.line.start);
  if (!list.wellFormed && !entries.has(entry, list.complete ? Flag.guess | Flag.joined : Flag.guess)) {
    yield {
      code: 'corners-syntax',
      describe: () => ({ span: listSpan(list), message: describeSyntax(list) }),
      fixes: () =>
        list.complete ? [safeFix(`Change to "${idsOf(list)}"`, () => fixList(template, list))] : fixes(),
    };
  }
  if (list.complete && !template.corners && !hasUnsettledIds(template)) yield* idFaults(template, list);
}

function idsOf({ ids }: CornerList): string {
  return ids.map(({ id }) => id).join(',');
}

function describeSyntax(list: CornerList): string {
  const { ids, line } = list;
  if (list.complete)
    return `"Corners:" takes four ids with commas between them, and nothing else. Write "${idsOf(list)}".`;
  if (!line.text) return `"Corners:" is empty. ${NEEDS}`;
  if (ids.length === 0 || ids.some(({ id }) => Number.isNaN(id)))
    return `"Corners:" has ${quote(line.text)}. ${NEEDS}`;
  return `"Corners:" has ${ids.length > 4 ? 'more than four ids' : `only ${plural(ids.length, 'id')}`}. ${NEEDS}`;
}

/** Any words on the line move to a comment under it. */
function fixList(template: Template, list: CornerList): TextEdit[] {
  const { text } = template;
  const { line, remark } = list;
  const amongIds = /[^\d\s,;.()[\]"+-]/.test(
    asMeant(text.slice(line.value.start, remark?.start ?? line.value.end)),
  );
  const words = amongIds ? line.value : remark;
  const comment = words ? lineBreakAt(template, line.end) + asComment(textOf(text, words)) : '';
  const rest = text.slice(line.value.end, line.end);
  return rewrite(text, { start: line.value.start, end: line.end }, idsOf(list) + rest + comment);
}

function* idFaults(template: Template, list: CornerList): Generator<Finding> {
  const { rows } = template;
  const fixes = (): Fix[] => bestFourChoice(template);
  const reported = new Set<number>();
  for (const [slot, corner] of list.ids.entries()) {
    const twin = list.ids.findIndex(
      ({ id, vertex }) => id === corner.id || (vertex >= 0 && vertex === corner.vertex),
    );
    if (reported.has(corner.id)) continue;
    if (twin < slot) {
      const message = `Id ${corner.id} is both the ${CORNER_NAMES[twin]} and the ${CORNER_NAMES[slot]} corner. Give each corner a vertex of its own.`;
      yield { code: 'corner-repeated', describe: () => ({ span: corner, message }), fixes };
    } else if (corner.vertex < 0) {
      const message = `The ${CORNER_NAMES[slot]} corner is ${corner.id}, but no row has that id. Name one of the rows, ${rows.ids[0]} to ${rows.ids[rows.count - 1]}.`;
      yield {
        code: 'corner-unknown',
        describe: () => ({ span: corner, message }),
        fixes: () => [...fixes(), ...lastCornerChoices(template)],
      };
    } else continue;
    reported.add(corner.id);
  }
  if (reported.size === 0) yield cornerOrder(template, list);
}

function cornerOrder(template: Template, list: CornerList): Finding {
  const along = ({ vertex }: { vertex: number }): number =>
    (vertex - list.ids[0].vertex + template.rows.count) % template.rows.count;
  const [first, second, third, fourth] = list.ids.toSorted((a, b) => along(a) - along(b)).map(({ id }) => id);
  const inTurn = [first, second, third, fourth] as const;
  return {
    code: 'corner-order',
    describe: () => ({
      span: listSpan(list),
      message: `The outline meets these corners in the order ${inTurn.join(',')}, not ${idsOf(list)}. List them in turn: ${CORNER_NAMES.join(', ')}.`,
    }),
    fixes: () => [
      choice(`Reorder the corners to ${inTurn.join(',')}`, () => setCornerIds(template, inTurn)),
      ...bestFourChoice(template),
    ],
  };
}
