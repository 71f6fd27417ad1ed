import type { Points } from '../../core/geometry/polygon';
import { nameOfPiece } from '../../core/jigsaw/faults';
import type { PlacedPiece } from '../../core/jigsaw/puzzle-file';
import { sturdySize } from '../../core/jigsaw/strengthen';
import type { WeakPart } from '../../core/jigsaw/weak-parts';
import { button, element, setHidden } from '../dom';
import type { Arranger } from './arranger';
import type { FromPuzzlePage } from './messages';
import type { PuzzleState } from './puzzle-state';

interface ListedProblem {
  /** An error stops an export. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The one that a click selects. */
  readonly piece?: number;
  /** By label. */
  readonly fixes?: Readonly<Record<string, () => void>>;
}

/** Names what is marked on the board, and offers fixes. */
export class ProblemList {
  readonly element = element('ul', { className: 'problems', ariaLabel: 'Problems', ariaLive: 'polite' });
  private shown = '';
  /** The search is slow, and moving a piece does not change its answer. */
  private readonly sturdySizes = new WeakMap<Points, Map<string, number | undefined>>();

  constructor(
    private readonly state: PuzzleState,
    private readonly arranger: Arranger,
    private readonly post: (message: FromPuzzlePage) => void,
  ) {}

  render(weakParts: readonly WeakPart[], pictureFault: string | undefined): void {
    const choose = { 'Choose…': () => this.post({ type: 'choosePicture' }) };
    const problems: ListedProblem[] = [
      ...(pictureFault ? [{ severity: 'error', message: pictureFault, fixes: choose } as const] : []),
      ...this.unusableTemplates(),
      ...this.state.jigsaw.faults
        .filter(({ kind }) => kind !== 'missing')
        .map(
          (fault) =>
            ({ severity: 'error', message: this.withTitles(fault), piece: fault.pieces.at(-1) }) as const,
        ),
      ...this.thinParts(weakParts),
    ];
    // Drawn only when they change, so that a button keeps the focus.
    const shown = JSON.stringify(problems.map((problem) => [problem, Object.keys(problem.fixes ?? {})]));
    if (shown === this.shown) return;
    this.shown = shown;
    setHidden(this.element, problems.length === 0);
    this.element.replaceChildren(...problems.map((problem) => this.item(problem)));
  }

  private item({ severity, message, piece, fixes = {} }: ListedProblem): HTMLElement {
    const text =
      piece === undefined
        ? element('span', {}, message)
        : button(message, () => this.arranger.select(piece), 'text');
    const buttons = Object.entries(fixes).map(([label, fix]) => button(label, fix, 'link'));
    return element('li', { className: severity }, text, ...buttons);
  }

  private unusableTemplates(): ListedProblem[] {
    const { pieces } = this.state.puzzle;
    return [...this.state.faults].flatMap(([path, fault]) => {
      const piece = pieces.findIndex(({ template }) => template === path);
      const fixes = {
        ...(fault !== 'is missing' && { Open: () => this.post({ type: 'openTemplate', path }) }),
        'Replace…': () => this.post({ type: 'locateTemplate', path }),
        Remove: () => this.arranger.remove(piece),
      };
      return piece < 0 ? [] : { severity: 'error', message: `${path} ${fault}.`, piece, fixes };
    });
  }

  /** The narrowest of each piece's own, of each gap, and of the ordinary pieces. */
  private thinParts(parts: readonly WeakPart[]): ListedProblem[] {
    const isOwn = ({ kind }: WeakPart): boolean => kind === 'neck' || kind === 'inlet';
    const groups = new Map<string, WeakPart>();
    for (const part of parts) {
      const key = `${isOwn(part)} ${part.pieces.join()}`;
      if (!groups.has(key)) groups.set(key, part);
    }
    return Array.from(groups.values(), (part) => {
      const [piece] = part.pieces;
      const fixes = isOwn(part) ? this.waysToStrengthen(piece) : undefined;
      return { severity: 'warning', message: this.withTitles(part), piece, fixes };
    });
  }

  private waysToStrengthen(index: number): ListedProblem['fixes'] {
    const size = (): number | undefined => this.sturdySizeOf(this.state.puzzle.pieces[index]);
    const enlarge = (): void => {
      this.arranger.select(index);
      this.arranger.change({ size: size() ?? this.state.puzzle.pieces[index].size });
      this.state.commit();
    };
    return {
      ...(size() !== undefined && { Enlarge: enlarge }),
      Thicken: () => this.post({ type: 'thicken', index }),
    };
  }

  private sturdySizeOf(piece: PlacedPiece): number | undefined {
    const { puzzle } = this.state;
    const points = this.state.pointsOf(piece);
    const known = this.sturdySizes.get(points) ?? new Map<string, number | undefined>();
    const key = JSON.stringify([piece.size, piece.angle, puzzle.grid, puzzle.cut]);
    if (!known.has(key)) this.sturdySizes.set(points, known.set(key, sturdySize(puzzle, piece, points)));
    return known.get(key);
  }

  /** The command's messages name a piece by its place in the file. Here a click shows which is meant. */
  private withTitles({ message, pieces }: Pick<WeakPart, 'message' | 'pieces'>): string {
    const { state } = this;
    return pieces.reduce(
      (text, index) =>
        text.replace(nameOfPiece(state.puzzle, index), () => state.nameOf(state.puzzle.pieces[index])),
      message,
    );
  }
}
