/** The candidates for the subject: the good readings of the ink that differ, and a photo's cut-out. */
import type { Box, Points } from '../../../core/geometry/polygon';
import { isLineArt, withParts } from '../areas/figure';
import type { Figure } from '../areas/figure';
import type { Drawing } from '../drawing';
import { chooseParts } from './choice';
import { isSameOutline, roughOutline } from './judge';
import { PhotoSubject } from './photo';
import { SCORE, backgroundOf } from './ranking';
import type { RankedReading, Ranking } from './ranking';

export interface Candidate {
  readonly label: string;
  readonly score: number;
  /** What it gives with no further setting. */
  readonly figure: Figure;
  /** A candidate is either a reading of the ink or a photo's cut-out. */
  readonly reading?: RankedReading;
  readonly photo?: PhotoSubject;
  /** Another method found the same outline. */
  isConfirmed?: boolean;
}

/** A candidate with this share of the best one's score is its rival. */
export const RIVAL = 0.8;
/** Candidates are offered down to this score, and no more than so many. */
const OFFERED = { score: 0.45, count: 4 };
/** In a box on a photo, the cut-out scores this much. */
const BOXED_CUTOUT = 0.9;

/** The best first, and none if the picture is blank. `box` is the user's, with the ranking of the page round it. */
export function findCandidates(
  drawing: Drawing,
  { readings, photoBox, isBlank }: Ranking,
  boxed?: { readonly box: Box; readonly page: Ranking },
): readonly Candidate[] {
  const offered = readings.filter(({ score }, i) => i === 0 || score >= OFFERED.score);
  const candidates = offered.map((reading): Candidate => {
    const { label, score, figure, isFrame } = reading;
    const [{ parts }] = offered.length > 1 ? chooseParts(figure, {}).pieces : [figure];
    return { label: isFrame ? 'With the frame' : label, score, reading, figure: withParts(figure, parts) };
  });

  const best = readings.at(0);
  const score = boxed && !backgroundOf(boxed.page) ? BOXED_CUTOUT : SCORE.fair;
  const isPlain = (reading: RankedReading): boolean =>
    reading.figure.ink.contrast.ground.background.kind === 'clear' ||
    (reading.isFrame && reading.score >= SCORE.frame && !boxed)
      ? !photoBox
      : RIVAL * reading.score >= score ||
        (isLineArt(reading.figure) && reading.score >= Math.max(SCORE.fair, score));
  if (drawing.fidelity !== 'vector' && !isBlank && !(best && isPlain(best))) {
    const photo = new PhotoSubject(drawing, boxed?.box ?? photoBox);
    const figure = photo.cut([], []);
    if (figure.parts.length > 0 || boxed)
      candidates.push({ label: 'Cut out as a photo', score, figure, photo });
  }
  return distinct(candidates.sort((a, b) => b.score - a.score));
}

function distinct(candidates: readonly Candidate[]): readonly Candidate[] {
  if (candidates.length < 2) return candidates;
  const kept = new Map<Candidate, Points>();
  for (const candidate of candidates) {
    if (candidate.figure.parts.length === 0 && kept.size > 0) continue;
    const outline = roughOutline(candidate.figure);
    const [same] = [...kept].find(([, other]) => isSameOutline(other, outline)) ?? [];
    if (same) same.isConfirmed ||= !!same.photo && candidate.reading?.isFrame === false;
    else kept.set(candidate, outline);
  }
  return [...kept.keys()].slice(0, OFFERED.count);
}
