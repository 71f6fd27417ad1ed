/** A file's problems, for people. */
import { checkFile } from '../core/check/check';
import type { Report } from '../core/check/check';
import type { Problem } from '../core/check/problems';
import type { Levels, Severity } from '../core/check/rules';
import { MAX_BYTES } from '../core/template/template';
import type { Template } from '../core/template/template';
import { readBytes } from './files';
import { printable } from './terminal';
import type { Output, Style } from './terminal';

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'cyan' };

/** How much of a long line is shown before a fault, and in all. */
const EXCERPT = { before: 40, length: 100 };

export async function readReport(
  path: string,
  levels?: Levels,
): Promise<{ bytes: Uint8Array; report: Report }> {
  const bytes = await readBytes(path, MAX_BYTES);
  return { bytes, report: checkFile(bytes, levels) };
}

export function printProblems(
  output: Output,
  path: string,
  { template, problems }: Pick<Report, 'template' | 'problems'>,
): void {
  for (const problem of problems) {
    const { line, character } = template.lines.positionAt(problem.span.start);
    const place = output.styled('bold', `${printable(path)}:${line + 1}:${character + 1}:`);
    const label = output.styled(STYLES[problem.severity], `${problem.severity} ${problem.code}:`);
    output.line(`${place} ${label} ${printable(problem.message)}${excerpt(output, template, problem)}`);
  }
}

/** The faulty line, with carets under the fault. */
function excerpt(
  output: Output,
  { text, lines, entries }: Template,
  { span, severity, code }: Problem,
): string {
  if (entries.count === 0 || code === 'too-many-problems') return '';
  const line = lines.lineAt(span.start);
  const [lineStart, lineEnd] = [lines.startOf(line), lines.endOf(line)];
  const start =
    lineEnd - lineStart > EXCERPT.length ? Math.max(lineStart, span.start - EXCERPT.before) : lineStart;
  const end = Math.min(lineEnd, start + EXCERPT.length);
  const lead = (start > lineStart ? '…' : '') + text.slice(start, span.start);
  const shown = lead + text.slice(span.start, end) + (end < lineEnd ? '…' : '');
  const carets = '^'.repeat(Math.max(1, widthOf(text.slice(span.start, Math.min(span.end, end)))));

  const number = String(line + 1).padStart(5);
  const [numbered, bare] = [number, ' '.repeat(number.length)].map((gutter) =>
    output.styled('dim', `${gutter} |`),
  );
  return `\n${numbered} ${printable(shown)}\n${bare} ${' '.repeat(widthOf(lead))}${output.styled(STYLES[severity], carets)}`;
}

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000\uff01-\uff60]/gu;

/** In a terminal's columns. */
function widthOf(text: string): number {
  return printable(text)
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(WIDE, '  ').length;
}
