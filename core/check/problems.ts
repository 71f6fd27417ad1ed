import type { Template } from '../template/template';
import { firstLineOf } from './finding';
import type { Description, Finding, Fix } from './finding';
import { RULES } from './rules';
import type { Level, Levels, RuleCode, Severity } from './rules';
import { plural } from './words';

const MOST_PROBLEMS = 200;

export interface Problem extends Description {
  readonly code: RuleCode;
  readonly severity: Severity;
  readonly fixes: () => readonly Fix[];
}

const RANKS: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

export function levelOf({ code, level }: Pick<Finding, 'code' | 'level'>, levels: Levels): Level {
  return levels[code] ?? level ?? RULES[code].level;
}

export function toProblem(
  { code, describe, fixes }: Finding,
  severity: Severity = RULES[code].level,
): Problem {
  return { ...describe(), code, severity, fixes: fixes ?? (() => []) };
}

/** The findings that are worth showing, errors first, and a count of any that are left out. */
export function toProblems(template: Template, findings: Iterable<Finding>, levels: Levels): Problem[] {
  const problems: Problem[] = [];
  const counts = new Map<RuleCode, number>();
  let total = 0;
  for (const finding of findings) {
    const severity = levelOf(finding, levels);
    if (severity === 'off') continue;
    total++;
    const count = counts.get(finding.code) ?? 0;
    if (count === MOST_PROBLEMS) continue;
    counts.set(finding.code, count + 1);
    problems.push(toProblem(finding, severity));
  }
  problems.sort((a, b) => RANKS[a.severity] - RANKS[b.severity] || a.span.start - b.span.start);
  if (total <= MOST_PROBLEMS) return problems;

  const message = `${plural(total - MOST_PROBLEMS, 'more problem is', 'more problems are')} left out. Fix these first.`;
  const rest: Finding = {
    code: 'too-many-problems',
    describe: () => ({ span: firstLineOf(template), message }),
  };
  return [...problems.slice(0, MOST_PROBLEMS), ...toProblems(template, [rest], levels)];
}
