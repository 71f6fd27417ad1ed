import { MIN_ROWS, hasUnsettledIds } from '../template/template';
import type { Template } from '../template/template';
import { cellFaults } from './cell-rules';
import { cornerFaults } from './corner-rules';
import type { Finding } from './finding';
import { guesses } from './guess-rules';
import { idFaults } from './id-rules';
import { joinedLines, metadataAfterVertices, strayLines } from './line-rules';
import { duplicateKeys, keySpelling, nonAsciiText, signature } from './metadata-rules';
import { tooFewVertices } from './shape-rules';

/** The faults that show without a look at the shape, in the order in which they are best fixed. */
export function* textFaults(template: Template): Generator<Finding> {
  yield* joinedLines(template);
  yield* keySpelling(template);
  if (template.rows.count >= MIN_ROWS) yield* cornerFaults(template);
  else if (!hasUnsettledIds(template)) yield tooFewVertices(template);
  yield* cellFaults(template);
  yield* idFaults(template);
  yield* metadataAfterVertices(template);
  yield* strayLines(template);
  yield* guesses(template);
  yield* duplicateKeys(template);
  yield* nonAsciiText(template);
  yield* signature(template);
}
