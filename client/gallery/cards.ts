import type * as vscode from 'vscode';
import type { Severity } from '../../core/check/rules';
import { thumbnailPath } from '../../core/puzzle/thumbnail';
import { BINARY_FILE } from '../../core/template/recognize';
import type { Card } from '../../pages/gallery/messages';
import { checkStored, readStored } from '../stored-template';

const LONGEST_NOTE = 200;

/**
 * Undefined for another kind of `.asc`, and for one too large to tell, unless it was a template before.
 * Bytes that are no text are taken for a damaged template.
 */
export async function readCard(
  uri: vscode.Uri,
  path: string,
  wasTemplate: boolean,
): Promise<Card | undefined> {
  const name = path.replace(/^.*\/|\.asc$/gi, '');
  const broken = (problem: string): Card => ({
    path,
    title: name,
    author: null,
    outline: null,
    errors: 1,
    warnings: 0,
    problem,
  });
  const bytes = await readStored(uri).catch(() => null);
  if (bytes === null) return broken('The file cannot be read.');
  if (!bytes) return wasTemplate ? broken('The file is too large to check.') : undefined;
  const { template, outline, problems, foreign } = checkStored(uri, bytes);
  if (foreign) {
    return wasTemplate || foreign === BINARY_FILE
      ? broken(`It looks like ${foreign}, not a piece template.`)
      : undefined;
  }
  const count = (wanted: Severity): number => problems.filter(({ severity }) => severity === wanted).length;
  return {
    path,
    title: template.keys.Title?.text.slice(0, LONGEST_NOTE) || name,
    author: template.keys.Author?.text.slice(0, LONGEST_NOTE) || null,
    outline: outline && thumbnailPath(outline),
    errors: count('error'),
    warnings: count('warning'),
    problem: problems.at(0)?.message ?? null,
  };
}
