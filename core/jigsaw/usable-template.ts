import { hasErrors } from '../check/check';
import type { Report } from '../check/check';
import type { FunTemplate } from '../puzzle/scene';

/** A checked file as a fun piece, or else why it cannot be one, in words that follow its name. */
export function usableTemplate(report: Report, name: string): FunTemplate | string {
  const { template, outline, foreign, guess } = report;
  if (foreign) return 'is not a piece template';
  if (hasErrors(report) || !outline) return 'has errors';
  if (guess) return 'can be read in more than one way';
  return { ...outline, name, title: template.keys.Title?.text, author: template.keys.Author?.text };
}
