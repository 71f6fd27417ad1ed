import { distance } from '../../core/geometry/polygon';
import type { Point, Points } from '../../core/geometry/polygon';
import { closeRing } from '../../core/geometry/stroke';
import { scalePoints } from '../../core/geometry/transform';
import { placeOutline } from '../../core/jigsaw/outlines';
import type { PlacedPiece, PuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { WeakPart } from '../../core/jigsaw/weak-parts';
import { Layer } from '../canvas/layer';
import type { Picture } from '../canvas/layer';
import type { Viewport } from '../canvas/viewport';
import type { Arranger } from './arranger';
import type { BoardView } from './board-view';
import { croppedPart } from './cropper';
import type { PuzzleState } from './puzzle-state';

/** These lie over a photo, so they do not follow the theme. Each is paired with black or white. */
const COLOURS = { cut: '#14101e', light: '#fff', selection: '#1a85ff', fault: '#f1303b', thin: '#ff9d00' };
/** How strongly the picture shows beyond the board while it is cropped. */
const CROPPED_OFF_OPACITY = 0.3;
/** In pixels. */
const RADIUS = { handle: 4.5, thinPart: 8 };

/** Paints the board in three layers, so that a drag leaves the picture alone and a hover the cuts. */
export class BoardPainter {
  private readonly picture = new Layer('picture');
  private readonly cuts = new Layer('cuts');
  private readonly marks = new Layer('marks');
  readonly canvases = [this.picture.canvas, this.cuts.canvas, this.marks.canvas];
  private readonly painted = new Map<Layer, readonly unknown[]>();

  constructor(
    private readonly state: PuzzleState,
    private readonly view: BoardView,
  ) {}

  /** Without an arranger, the picture is being cropped. */
  paint(picture: Picture | undefined, weakParts: readonly WeakPart[], arranger: Arranger | undefined): void {
    const { puzzle, jigsaw } = this.state;
    const { viewport } = this.view;
    const layout = JSON.stringify([puzzle.grid, puzzle.crop, puzzle.cornerRadius]);
    if (this.begin(this.picture, picture, layout, arranger))
      this.paintPicture(picture, puzzle, viewport, !arranger);
    if (this.begin(this.cuts, jigsaw)) this.paintCuts();
    this.marks.begin(viewport.size, devicePixelRatio);
    this.paintProblems(weakParts);
    if (arranger) this.paintSelection(arranger);
  }

  /** Clears the layer, unless it already shows these inputs. */
  private begin(layer: Layer, ...own: unknown[]): boolean {
    const inputs = [this.view.size, this.view.camera, devicePixelRatio, ...own];
    if (this.painted.get(layer)?.every((input, index) => input === inputs[index])) return false;
    this.painted.set(layer, inputs);
    layer.begin(this.view.size, devicePixelRatio);
    return true;
  }

  private paintPicture(
    picture: Picture | undefined,
    puzzle: PuzzleFile,
    viewport: Viewport,
    showsAll: boolean,
  ): void {
    const { context } = this.picture;
    const { scale, x, y } = viewport;
    const [width, height] = [puzzle.grid.columns * scale, puzzle.grid.rows * scale];
    const draw = (): void => {
      if (!picture) return;
      const { left, top, right } = croppedPart(picture, puzzle);
      const zoom = width / (right - left);
      context.imageSmoothingQuality = 'medium';
      context.drawImage(
        picture,
        x - left * zoom,
        y - top * zoom,
        picture.width * zoom,
        picture.height * zoom,
      );
    };
    context.globalAlpha = CROPPED_OFF_OPACITY;
    if (showsAll) draw();
    context.globalAlpha = 1;
    context.roundRect(x, y, width, height, puzzle.cornerRadius * scale);
    // White is what every export puts behind a transparent picture.
    context.fillStyle = picture ? 'white' : '#8a8f98';
    context.fill();
    context.clip();
    draw();
  }

  private paintCuts(): void {
    const { cuts, border, funPieces } = this.state.jigsaw;
    const layer = this.cuts;
    const width = Math.min(1.2, this.view.viewport.scale / 45);
    const lines = [...cuts.map((cut) => this.inPane(cut)), this.ringInPane(border)];
    layer.strokeEach(lines, { stroke: COLOURS.cut, width, alpha: 0.75 });
    const outlines = funPieces.map(({ outline }) => this.ringInPane(outline));
    layer.strokeEach(outlines, { fill: COLOURS.light, alpha: 0.16 });
    layer.strokeEach(outlines, { stroke: COLOURS.cut, width: 3.2, alpha: 0.7 });
    layer.strokeEach(outlines, { stroke: COLOURS.light, width: 1.5 });
  }

  private paintProblems(weakParts: readonly WeakPart[]): void {
    const { marks, state, view } = this;
    const faults = state.jigsaw.faults.filter(({ kind }) => kind !== 'missing');
    const areas = faults.flatMap((fault) => fault.areas).map((area) => this.ringInPane(area));
    const culprits = faults
      .flatMap((fault) => fault.pieces)
      .map((index) => this.outlineOf(state.puzzle.pieces[index]));
    marks.strokeEach(areas, { fill: COLOURS.fault, alpha: 0.6 });
    marks.strokeEach(culprits, { stroke: COLOURS.fault, width: 2 });
    for (const piece of state.puzzle.pieces) if (state.faults.has(piece.template)) this.paintUnusable(piece);
    const centres: Point[] = [];
    for (const { from, to } of weakParts) {
      const centre = view.toPane({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      // Rings that overlap would hide what they mark.
      if (centres.every((other) => distance(other, centre) > 2 * RADIUS.thinPart)) centres.push(centre);
    }
    marks.circles(centres, RADIUS.thinPart);
    marks.finish({ stroke: COLOURS.cut, width: 3.5, alpha: 0.5 });
    marks.circles(centres, RADIUS.thinPart);
    marks.finish({ stroke: COLOURS.thin, width: 1.5 });
  }

  private paintUnusable(piece: PlacedPiece): void {
    const { context } = this.marks;
    const square = [this.outlineOf(piece)];
    this.marks.strokeEach(square, { fill: COLOURS.cut, alpha: 0.65 });
    this.marks.strokeEach(square, { stroke: COLOURS.fault, width: 2, dash: [5, 4] });
    const { x, y } = this.view.toPane(piece);
    const room = Math.max(70, piece.size * this.view.viewport.scale - 6);
    Object.assign(context, { font: '11px system-ui', textAlign: 'center', fillStyle: COLOURS.light });
    context.fillText(this.state.nameOf(piece), x, y - 2, room);
    context.fillText(this.state.faults.get(piece.template) ?? '', x, y + 11, room);
  }

  private paintSelection({ target, selected, handles }: Arranger): void {
    const { marks } = this;
    if (target && target.index !== selected) {
      const outline = this.outlineOf(this.state.puzzle.pieces[target.index]);
      marks.strokeEach([outline], { stroke: COLOURS.selection, width: 2 });
    }
    if (!handles) return;
    const { frame, corners, top, turn } = handles;
    const lines = [closeRing(frame), Float64Array.of(top.x, top.y, turn.x, turn.y)];
    marks.strokeEach(lines, { stroke: COLOURS.light, width: 3, alpha: 0.6 });
    marks.strokeEach(lines, { stroke: COLOURS.selection, width: 1.5 });
    marks.circles(corners, RADIUS.handle);
    marks.finish({ fill: COLOURS.light, stroke: COLOURS.selection, width: 1.5 });
    marks.circles([turn], RADIUS.handle + 0.5);
    marks.finish({ fill: COLOURS.selection, stroke: COLOURS.light, width: 1.5 });
  }

  private outlineOf(piece: PlacedPiece): Points {
    return this.ringInPane(placeOutline(this.state.pointsOf(piece), piece));
  }

  private ringInPane(ring: Points): Points {
    return this.inPane(closeRing(ring));
  }

  private inPane(line: Points): Points {
    const { scale, x, y } = this.view.viewport;
    return scalePoints(line, scale, x, y);
  }
}
