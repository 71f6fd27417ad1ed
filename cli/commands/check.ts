import type { Report } from '../../core/check/check';
import { isLevel, isRuleCode } from '../../core/check/rules';
import type { Level, Levels, RuleCode, Severity } from '../../core/check/rules';
import { plural } from '../../core/check/words';
import { Exit, WrongCall, parseArguments } from '../command';
import { PATH_HELP, forEachTemplate } from '../paths';
import { printProblems, readReport } from '../report';
import { printableJson, stdout } from '../terminal';

export const help = `Usage: jigwin check [--json] [--strict] [--rule CODE=LEVEL]... PATH...

Reports the problems in templates. Exits 1 if there are errors.
${PATH_HELP}
A PATH of - reads standard input.

  --json             Print one JSON object instead
  --strict           Exit 1 for warnings too
  --rule CODE=LEVEL  Set a rule's level: error, warning, info or off`;

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = parseArguments(args, {
    json: { type: 'boolean' },
    strict: { type: 'boolean' },
    rule: { type: 'string', multiple: true },
  });
  const levels = parseLevels(values.rule ?? []);
  const files: object[] = [];
  const counts: Record<Severity, number> = { error: 0, warning: 0, info: 0 };
  let checked = 0;

  const exit = await forEachTemplate(positionals, async (path) => {
    const { report } = await readReport(path, levels);
    checked++;
    for (const { severity } of report.problems) counts[severity]++;
    if (values.json) files.push(toJson(path, report));
    else printProblems(stdout, path, report);
    return counts.error || (values.strict && counts.warning) ? Exit.faulty : Exit.fine;
  });

  if (values.json) stdout.line(printableJson({ files }));
  else if (checked || exit === Exit.fine) stdout.line(summarize(checked, counts));
  return exit;
}

function parseLevels(settings: readonly string[]): Levels {
  const levels: Partial<Record<RuleCode, Level>> = {};
  for (const setting of settings) {
    const [code, ...rest] = setting.split('=');
    const level = rest.join('=');
    if (!isRuleCode(code)) throw new WrongCall(`There is no rule "${code}".`);
    if (!isLevel(level))
      throw new WrongCall(`--rule ${code}= takes error, warning, info or off, not "${level}".`);
    levels[code] = level;
  }
  return levels;
}

function summarize(files: number, { error, warning, info }: Record<Severity, number>): string {
  const tallies = [plural(error, 'error'), plural(warning, 'warning'), plural(info, 'note')];
  const found = tallies.filter((tally) => !tally.startsWith('0')).join(', ');
  return `Checked ${plural(files, 'file')}: ${found || 'no problems'}.`;
}

function toJson(path: string, { template, problems }: Report): object {
  const { keys, cornerList, rows, lines } = template;
  return {
    path,
    title: keys.Title?.text ?? null,
    author: keys.Author?.text ?? null,
    corners: cornerList?.complete ? cornerList.ids.map(({ id }) => id) : null,
    vertices: rows.count,
    diagnostics: problems.map(({ code, severity, message, span }) => {
      const [start, end] = [lines.positionAt(span.start), lines.positionAt(span.end)];
      const from = { line: start.line + 1, column: start.character + 1 };
      return { code, severity, message, ...from, endLine: end.line + 1, endColumn: end.character + 1 };
    }),
  };
}
