import type { SnapshotProblem } from '../../../core/check/snapshot';
import { button, element, setHidden, setText } from '../../dom';

/** A problem's message, which leads to its line. */
export class ProblemLink {
  readonly element: HTMLButtonElement;
  private readonly place = element('span', { className: 'place' });
  private readonly message = element('span');
  private problem: SnapshotProblem | undefined;

  constructor(className: string, goTo: (problem: SnapshotProblem) => void) {
    const follow = (): void => {
      if (this.problem) goTo(this.problem);
    };
    this.element = button('', follow, `problem ${className}`);
    this.element.append(this.place, ' ', this.message);
    setHidden(this.element, true);
  }

  show(problem: SnapshotProblem | undefined): void {
    if (problem === this.problem) return;
    this.problem = problem;
    setHidden(this.element, !problem);
    if (!problem) return;
    this.element.dataset.severity = problem.severity;
    this.element.title = problem.message;
    setText(this.place, `Line ${problem.line + 1}`);
    setText(this.message, problem.message);
  }
}
