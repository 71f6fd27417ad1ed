import { longerSide } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import { CLEAR } from '../background/background';
import { isLineArt } from '../background/clutter';
import { surveyPage } from '../background/survey';
import type { Survey } from '../background/survey';
import { boxAround, containsPoint, growBox, overlapOf } from '../bitmap/boxes';
import { FRAME, PHOTO } from '../doubts';
import { boxToDrawing, pixelSizeOf } from '../drawing';
import type { Drawing } from '../drawing';
import { DrawnRegion } from '../drawn-region';
import { inkOn, shareOfBorder } from '../ink/ink';
import type { Figure, Ink } from '../ink/ink';
import { Memo } from '../memo';
import type { TraceDoubt, TraceNote } from '../../notes';
import { DEFAULT_JOIN } from '../../settings';
import type { TraceSettings } from '../../settings';
import { describeBox, describePoint, nothingDroppedNote } from '../wording';
import { chooseParts } from './choice';
import { atThreshold, zoomIn, zoomInOnEach } from './close-up';
import { cropOnPage, surveyCrop } from './crop';
import { PhotoSubject, agree } from './photo';
import { contradictsMainPart, dropParts, pointsAtFrame } from './pointing';

/** Nothing was found to trace. */
export class NoInk extends Refusal {}

/** What the pieces are made of. */
export interface Subject {
  readonly survey: Survey;
  /** One for each piece. The array is the same while they are. */
  readonly figures: readonly Figure[];
  /** For each figure, the widest gap to close, in the drawing's units. */
  readonly reaches: readonly number[];
  readonly notes: readonly TraceNote[];
  readonly doubt?: TraceDoubt;
  /** Absent for a cut-out. */
  readonly threshold?: number;
}

interface PointedSettings extends TraceSettings {
  readonly keep: readonly Point[];
  readonly drop: readonly Point[];
}

/** A cut-out of ink starts from the ink's box, grown by this share of its longer side. */
const BOX_MARGIN = 0.04;

/** Tells the subject from the rest of a drawing. Each step keeps its last result. */
export class SubjectFinder {
  private readonly steps = {
    page: new Memo<Survey>(),
    crop: new Memo<Survey>(),
    zoom: new Memo<Ink>(),
    threshold: new Memo<Ink>(),
    drop: new Memo<Ink | undefined>(),
    photo: new Memo<PhotoSubject>(),
    figures: new Memo<readonly Figure[]>(),
  };

  constructor(private readonly drawing: Drawing) {}

  find(given: TraceSettings): Subject {
    const { steps } = this;
    const page = steps.page.get([], () => surveyPage(new DrawnRegion(this.drawing, this.drawing.box)));
    const crop = given.crop && cropOnPage(page.page, given.crop);
    const settings = { ...given, crop, keep: given.keep ?? [], drop: given.drop ?? [] };
    requireKeepWithin(settings, this.drawing.box);
    const survey = crop ? steps.crop.get([JSON.stringify(crop)], () => surveyCrop(page, crop)) : page;
    const { ink } = survey;
    if (ink && !survey.isCluttered) return this.findInInk(survey, ink, settings);
    // Only ink has a threshold, and can be split.
    if (ink && (settings.threshold !== undefined || settings.split)) {
      const subject = this.findInInk(survey, ink, settings);
      return shareOfBorder(ink) > 0 ? { ...subject, doubt: PHOTO } : subject;
    }
    if (this.drawing.fidelity === 'vector' && !ink && !isPointed(settings)) return this.takePage(survey);
    const subject = this.cutOut(survey, crop, settings);
    const isSure = isPointed(settings) || (ink && agree(ink, subject.figures[0]));
    return isSure ? subject : { ...subject, doubt: PHOTO };
  }

  private findInInk(survey: Survey, inner: Ink, settings: PointedSettings): Subject {
    const { steps } = this;
    const { threshold, keep, drop, crop, join = DEFAULT_JOIN } = settings;
    const { outerInk } = survey;
    const keepsFrame = outerInk && pointsAtFrame(inner, outerInk, keep);
    const surveyed = keepsFrame ? outerInk : inner;
    const close = steps.zoom.get([surveyed], () => zoomIn(surveyed));
    const all =
      threshold === undefined
        ? close
        : steps.threshold.get([close, threshold], () => atThreshold(surveyed, close, threshold));
    if (all.parts.length === 0) return this.findInBlank(survey, surveyed, settings);

    const ink = steps.drop.get([all, JSON.stringify([keep, drop])], () => dropParts(all, keep, drop));
    // Where the points ask for more than a choice of parts, as to part a thing from its shadow, colours may tell.
    const asksMore = !ink || (isPhotographic(all) && contradictsMainPart(all, keep, drop));
    if (asksMore && canCutOut(all)) return this.cutOut(survey, crop ?? boxRound(all, keep), settings);
    if (!ink) throw new Refusal(keep.length > 0 ? SAME_PART : ALL_DROPPED);

    const { pieces, notes, doubt } = chooseParts(ink, settings);
    const groups = pieces.map(({ parts }) => parts);
    const isAll = ink === all && groups[0].length === all.parts.length;
    const firstPixels = JSON.stringify(groups.map((parts) => parts.map(({ runs }) => runs[0])));
    return {
      survey,
      figures: steps.figures.get([ink, firstPixels], () =>
        isAll ? [all] : zoomInOnEach(ink, groups, threshold),
      ),
      reaches: pieces.map(({ size }) => (size * pixelSizeOf(ink.page.rendering) * join) / 100),
      notes: [
        ...(keepsFrame ? [] : survey.notes),
        ...notes,
        ...(drop.length > 0 && ink === all ? [nothingDroppedNote(drop[0])] : []),
      ],
      doubt,
      threshold: ink.threshold,
    };
  }

  private findInBlank(survey: Survey, ink: Ink, settings: PointedSettings): Subject {
    const { threshold, crop } = settings;
    if (threshold !== undefined && ink.parts.length > 0)
      throw new Refusal(`Nothing in the drawing reaches the threshold of ${threshold}%. Try a lower one.`);
    if (crop) throw new Refusal('The box is empty: nothing in it stands out from the background.');
    if (ink.background.kind === 'clear') throw new NoInk('The drawing is empty: nothing in it is visible.');
    if (this.drawing.fidelity === 'vector') return this.takePage(survey);
    throw new NoInk('The picture is empty: nothing in it stands out from the background.');
  }

  private cutOut(survey: Survey, box: Box | undefined, settings: PointedSettings): Subject {
    const { keep, drop } = settings;
    const photo = this.steps.photo.get([JSON.stringify(box)], () => new PhotoSubject(survey.page, box));
    const figures = this.steps.figures.get([photo, JSON.stringify([keep, drop])], () => [
      photo.cut(keep, drop),
    ]);
    if (figures[0].parts.length > 0) return { survey, figures, reaches: [0], notes: [] };
    if (!isPointed(settings)) return this.takePage(survey);
    throw new Refusal(
      'Nothing in the box stands out from its surroundings. Add a point to keep on the subject.',
    );
  }

  private takePage(survey: Survey): Subject {
    const figures = this.steps.figures.get([survey, undefined], () => [inkOn(survey.page, CLEAR)]);
    return { survey, figures, reaches: [0], notes: [], doubt: FRAME };
  }
}

const SAME_PART =
  'A point to keep and a point to drop lie on the same part of the drawing. A box can cut a part in two.';
const ALL_DROPPED = 'The points to drop leave nothing of the drawing. A box can cut a part in two.';

function isPointed({ crop, keep, drop }: PointedSettings): boolean {
  return crop !== undefined || keep.length + drop.length > 0;
}

function isPhotographic({ background, page }: Ink): boolean {
  return background.kind === 'photographed' || page.drawing.fidelity === 'lossy';
}

function canCutOut(ink: Ink): boolean {
  return ink.page.drawing.fidelity !== 'vector' && ink.background.kind !== 'clear' && !isLineArt(ink);
}

/** Round the ink, and round those of the points that lie outside it. */
function boxRound({ page, parts }: Ink, points: readonly Point[]): Box {
  const box = boxAround([
    boxToDrawing(page.rendering, boxAround(parts)),
    ...points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })),
  ]);
  return overlapOf(growBox(box, BOX_MARGIN * longerSide(box)), page.drawing.box);
}

/** A brush may stray, but one point at least must count. */
function requireKeepWithin({ crop, keep }: PointedSettings, page: Box): void {
  const box = crop ?? page;
  if (keep.length === 0 || keep.some((point) => containsPoint(box, point))) return;
  const what = crop ? 'box' : 'picture';
  throw new Refusal(
    `The point to keep at ${describePoint(keep[0])} lies outside the ${what}, which spans ${describeBox(box)}.`,
  );
}
