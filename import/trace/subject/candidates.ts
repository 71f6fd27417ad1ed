/** The candidates for the subject: the good readings of the ink that differ, and a photo's cut-out. */
import type { Box, Points } from '../../../core/geometry/polygon';
import { withParts } from '../areas/figure';
import type { Figure } from '../areas/figure';
import { isPaperColour } from '../background/background';
import type { Drawing } from '../drawing';
import { chooseParts } from './choice';
import { RIVAL, SCORE, isSameOutline, roughOutline } from './judge';
import { PhotoSubject } from './photo';
import { backgroundOf } from './ranking';
import type { RankedReading, Ranking } from './ranking';

export interface Candidate {
  readonly label: string;
  readonly score: number;
  /** What it gives with no further setting. */
  readonly figure: Figure;
  /** A candidate is a reading of the ink or a photo's cut-out, or both if they give the same outline. */
  readonly reading?: RankedReading;
  readonly photo?: PhotoSubject;
}

const MOST_OFFERED = 4;

/** The best first, and none if the picture is blank. `box` is the user's, with the ranking of the page round it. */
export function findCandidates(
  drawing: Drawing,
  ranking: Ranking,
  boxed?: { readonly box: Box; readonly page: Ranking },
): readonly Candidate[] {
  const { readings, photoBox, isBlank } = ranking;
  const offered = readings.filter(({ score }, i) => i === 0 || score >= SCORE.frame);
  const candidates = offered.map((reading): Candidate => {
    const { label, score, figure, isFrame } = reading;
    const [{ parts }] = offered.length > 1 ? chooseParts(figure, {}).pieces : [figure];
    return { label: isFrame ? 'With the frame' : label, score, reading, figure: withParts(figure, parts) };
  });

  if (drawing.fidelity !== 'vector' && !isBlank && mayBePhoto(ranking, !!boxed)) {
    const photo = new PhotoSubject(drawing, boxed?.box ?? photoBox);
    const figure = photo.cut([], []);
    const isOnPhoto = boxed && (backgroundOf(boxed.page)?.kind ?? 'photographed') === 'photographed';
    const score = isOnPhoto ? SCORE.certain : SCORE.fair;
    if (figure.parts.length > 0 || boxed)
      candidates.push({ label: 'Cut out as a photo', score, figure, photo });
  }
  return distinct(candidates.sort((a, b) => b.score - a.score));
}

/** A cut-out takes long, so it is made only if it could rival the best reading, or if a box asks for it. */
function mayBePhoto({ readings, photoBox }: Ranking, isBoxed: boolean): boolean {
  const best = readings.at(0);
  if (!best) return true;
  const { kind, colour } = best.figure.ink.contrast.ground.background;
  if (kind === 'clear' || (best.isFrame && best.score >= SCORE.frame && !isBoxed)) return !!photoBox;
  if (best.figure.isLineArt && colour && isPaperColour(colour))
    return best.score < (isBoxed ? RIVAL : SCORE.fair);
  return RIVAL * best.score < SCORE.fair || (isBoxed && kind === 'photographed');
}

/** Those with the same outline become one. */
function distinct(candidates: readonly Candidate[]): readonly Candidate[] {
  if (candidates.length < 2) return candidates;
  const kept: { candidate: Candidate; outline: Points }[] = [];
  for (const candidate of candidates) {
    if (candidate.figure.parts.length === 0 && kept.length > 0) continue;
    const outline = roughOutline(candidate.figure);
    const same = kept.findIndex((other) => isSameOutline(other.outline, outline));
    if (same < 0) kept.push({ candidate, outline });
    else if (!candidate.reading?.isFrame) kept[same].candidate = { ...candidate, ...kept[same].candidate };
  }
  return kept.map(({ candidate }) => candidate).slice(0, MOST_OFFERED);
}
