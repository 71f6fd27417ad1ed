import { DiagnosticSeverity } from 'vscode-languageserver';
import type { Diagnostic } from 'vscode-languageserver';
import type { Problem } from '../../core/check/problems';
import type { Severity } from '../../core/check/rules';
import type { ClientSupport } from '../client-support';
import type { Document } from '../document';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

export function diagnosticsOf(document: Document, support: ClientSupport): Diagnostic[] {
  return document.report.problems.map((problem) => toDiagnostic(document, problem, support));
}

export function toDiagnostic(document: Document, problem: Problem, support: ClientSupport): Diagnostic {
  const { code, severity, message, span, related } = problem;
  const diagnostic = {
    range: document.rangeOf(span),
    severity: SEVERITIES[severity],
    code,
    source: 'jigwin',
    message,
  };
  if (!related || !support.relatedInformation) return diagnostic;
  const location = { uri: document.uri, range: document.rangeOf(related.span) };
  return { ...diagnostic, relatedInformation: [{ location, message: related.message }] };
}
