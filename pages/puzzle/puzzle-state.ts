import type { Points } from '../../core/geometry/polygon';
import { cutJigsaw } from '../../core/jigsaw/jigsaw';
import type { Jigsaw, JigsawTemplates } from '../../core/jigsaw/jigsaw';
import { UNIT_SQUARE } from '../../core/jigsaw/outlines';
import { completePuzzle, readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { PlacedPiece, PuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { FunTemplate } from '../../core/puzzle/scene';
import { messageOf } from '../../core/refusal';
import { rememberLast } from '../canvas/remember-last';
import type { FromPuzzlePage, TemplateOrFault } from './messages';

interface PuzzleCut {
  readonly jigsaw: Jigsaw;
  /** Why it is without its fun pieces. */
  readonly refusal?: string;
}

/**
 * The puzzle on screen. It is what the text says, except during a gesture and until the host has
 * answered the edit that ends it.
 */
export class PuzzleState {
  /** Undefined until the host has sent it. */
  text: string | undefined;
  /** Why each template that cannot be used is so, by path. */
  readonly faults = new Map<string, string>();
  private templates = new Map<string, FunTemplate>();
  private committed = completePuzzle({ version: 1, grid: { columns: 4, rows: 3 } });
  private draft: PuzzleFile | undefined;
  private textError: string | undefined;
  private unansweredEdits = 0;
  /** Typing a title or moving the picture cuts nothing anew. */
  private readonly cutOf = rememberLast<[string, JigsawTemplates], PuzzleCut>((_, templates) => {
    try {
      return { jigsaw: cutJigsaw(this.puzzle, templates) };
    } catch (error) {
      return { jigsaw: cutJigsaw(this.puzzle, new Map()), refusal: messageOf(error) };
    }
  });

  /** `replaced` is called when the text has changed by other means, such as undo. */
  constructor(
    private readonly post: (message: FromPuzzlePage) => void,
    private readonly replaced: () => void,
  ) {}

  get puzzle(): PuzzleFile {
    return this.draft ?? this.committed;
  }

  get isInGesture(): boolean {
    return this.draft !== undefined;
  }

  /** Why the text is no puzzle. The last good one then stays on screen. */
  get error(): string | undefined {
    return this.textError ?? this.cut.refusal;
  }

  get jigsaw(): Jigsaw {
    return this.cut.jigsaw;
  }

  private get cut(): PuzzleCut {
    const { grid, seed, cornerRadius, pieces, cut } = this.puzzle;
    return this.cutOf(JSON.stringify([grid, seed, cornerRadius, pieces, cut]), this.templates);
  }

  pointsOf({ template }: PlacedPiece): Points {
    return this.templates.get(template)?.points ?? UNIT_SQUARE;
  }

  nameOf({ template }: PlacedPiece): string {
    return this.templates.get(template)?.title || template.replace(/^.*\//, '');
  }

  /** Shows a step of a gesture. */
  show(puzzle: PuzzleFile): void {
    this.draft = puzzle;
  }

  showPiece(index: number, change: Partial<PlacedPiece>): void {
    const { pieces } = this.puzzle;
    this.show({ ...this.puzzle, pieces: pieces.with(index, { ...pieces[index], ...change }) });
  }

  cancel(): void {
    this.draft = undefined;
  }

  /** Ends the gesture, as one undo step. */
  commit(puzzle = this.draft): void {
    this.draft = undefined;
    const after = puzzle && completePuzzle(puzzle);
    if (!after || isSame(after, this.committed)) return;
    this.post({ type: 'edit', before: this.committed, after });
    this.committed = after;
    this.unansweredEdits++;
  }

  takeText(text: string, templates: readonly [string, TemplateOrFault][]): void {
    if (templates.length > 0) this.templates = new Map(this.templates);
    for (const [path, template] of templates) {
      this.templates.delete(path);
      this.faults.delete(path);
      if (typeof template === 'string') this.faults.set(path, template);
      else this.templates.set(path, template);
    }
    this.text = text;
    this.followText();
  }

  takeAnswer(): void {
    this.unansweredEdits--;
    this.followText();
  }

  private followText(): void {
    if (this.unansweredEdits > 0) return;
    try {
      const puzzle = readPuzzleFile(this.text ?? '');
      this.textError = undefined;
      if (isSame(puzzle, this.committed)) return;
      this.committed = puzzle;
    } catch (error) {
      this.textError = messageOf(error);
    }
    this.cancel();
    this.replaced();
  }
}

function isSame(a: PuzzleFile, b: PuzzleFile): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
