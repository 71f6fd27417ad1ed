import type * as vscode from 'vscode';
import type { Severity } from '../../core/check/rules';
import { thumbnailPath } from '../../core/puzzle/thumbnail';
import type { Card } from '../../pages/gallery/messages';
import { checkStored, readStored } from '../stored-template';

const LONGEST_NOTE = 200;
const UNREADABLE = {
  title: null,
  author: null,
  outline: null,
  errors: 1,
  warnings: 0,
  problem: 'The file cannot be read.',
};

/** Undefined for another kind of `.asc`, and for one too large to tell. */
export async function readCard(uri: vscode.Uri, path: string): Promise<Card | undefined> {
  const bytes = await readStored(uri).catch(() => null);
  if (bytes === null) return { path, ...UNREADABLE };
  const report = bytes && checkStored(uri, bytes);
  if (!report || report.foreign) return undefined;
  const { template, outline, problems } = report;
  const count = (wanted: Severity): number => problems.filter(({ severity }) => severity === wanted).length;
  return {
    path,
    title: template.keys.Title?.text.slice(0, LONGEST_NOTE) || null,
    author: template.keys.Author?.text.slice(0, LONGEST_NOTE) || null,
    outline: outline && thumbnailPath(outline),
    errors: count('error'),
    warnings: count('warning'),
    problem: problems.at(0)?.message ?? null,
  };
}
