/** The rule about parts that are too thin to play well. */
import { runAction } from '../actions/run-action';
import { thickenThinParts } from '../actions/thicken';
import { keepAligned } from '../edit/alignment';
import { nearestVertex } from '../geometry/polygon';
import { THIN_WIDTH } from '../puzzle/thin-limits';
import type { ThinPart } from '../puzzle/thin-parts';
import { trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import type { Template } from '../template/template';
import { choice } from './finding';
import type { Description, Finding } from './finding';

export function thinPartFaults(template: Template, parts: readonly ThinPart[]): Finding[] {
  const fix = choice('Thicken thin parts', () =>
    keepAligned(template, runAction(template, thickenThinParts)),
  );
  return parts.map((part) => ({
    code: 'thin-part',
    describe: () => describe(template, part),
    fixes: () => [fix],
  }));
}

function describe({ text, entries, rows }: Template, { kind, width, from, to }: ThinPart): Description {
  const [one, other] = [from, to].map((point) => nearestVertex(rows.points, point)).sort((a, b) => a - b);
  const spanOf = (vertex: number): Span => trimmed(text, entries.spanOf(rows.entries[vertex]));
  const place =
    one === other ? `vertex ${rows.ids[one]}` : `vertices ${rows.ids[one]} and ${rows.ids[other]}`;
  // Rounded down, so that it never reads as the limit itself.
  const wide =
    width < 0.001 ? 'under 0.001 cell wide' : `only ${Math.floor(1000 * width + 1e-7) / 1000} cell wide`;
  const limit = `A part under ${THIN_WIDTH} cell is hard to see and to pick up.`;
  const message = {
    neck: `The piece is ${wide} near ${place}. ${limit} Thicken it.`,
    inlet: `The inlet near ${place} leaves a neighbour a part ${wide}. ${limit} Open it or fill it.`,
    pinch: `A cut from a corner leaves a neighbour a part ${wide} near ${place}. ${limit} Pick other corners, or give the cut more room.`,
  }[kind];
  const related =
    one === other
      ? undefined
      : { span: spanOf(other), message: `Vertex ${rows.ids[other]}, across the thin part` };
  return { span: spanOf(one), message, related };
}
