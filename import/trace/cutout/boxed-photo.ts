import type { Box, Point } from '../../../core/geometry/polygon';
import { CHANNELS, shrinkFeatures, squaredDifference } from './features';
import type { Features } from './features';
import { shortestPaths } from './paths';
import { findSuperpixels } from './superpixels';
import type { Superpixels } from './superpixels';

/** A gain that no evidence outweighs. */
export const CERTAIN = 1e4;
export const SAMPLES_PER_PATCH = 4;

const PATCHES_IN_BOX = 1500;
const LEAST_SPACING = 4;
/** What it costs to cut along one side of a patch where there is no contrast at all. */
const SMOOTHNESS = 12;
/** A box is drawn loosely, so its outermost twentieth is likely background. */
const RIM = 0.05;
const RIM_GAIN = -2;

/** All that follows from a photo and a box alone: its patches, and what speaks for each being the subject. */
export class BoxedPhoto {
  /** The usual distance between neighbouring patches, in pixels. */
  readonly spacing: number;
  readonly patches: Superpixels;
  /** Pixels spread over each patch, as offsets into the features. */
  readonly samples: Int32Array;
  /** For each link: its step in colour, where 1 is typical, and the cost of cutting it. */
  readonly contrasts: Float32Array;
  readonly costs: Float32Array;
  /** For each patch, how much contrast lies between it and the box, where 1 is typical. 0 at the box and outside. */
  readonly depths: Float64Array;
  /** For each patch, what its place says for it. */
  readonly priors: Float32Array;
  /** Patches are found in a copy that is this many times smaller. */
  private readonly scale: number;
  private readonly columns: number;

  constructor(
    readonly features: Features,
    readonly box: Box,
  ) {
    const area = (box.right - box.left) * (box.bottom - box.top);
    this.spacing = Math.max(LEAST_SPACING, Math.sqrt(area / PATCHES_IN_BOX));
    this.scale = Math.floor(this.spacing / LEAST_SPACING);
    const small = shrinkFeatures(features, this.scale);
    this.columns = small.width;
    this.patches = findSuperpixels(small, this.spacing / this.scale);
    this.samples = this.pickSamples();
    this.contrasts = contrastsOf(this.patches);
    this.costs = this.contrasts.map(
      (contrast, link) =>
        ((SMOOTHNESS * this.patches.borders[link] * this.scale) / this.spacing) *
        (0.05 + Math.exp(-contrast)),
    );
    this.depths = this.measureDepths();
    this.priors = Float32Array.from(this.depths, (_, patch) => this.priorOf(patch));
  }

  patchAt(x: number, y: number): number {
    return this.patches.patchAt[((y / this.scale) | 0) * this.columns + ((x / this.scale) | 0)];
  }

  centreOf(patch: number): Point {
    const { centres } = this.patches;
    return { x: (centres[2 * patch] + 0.5) * this.scale, y: (centres[2 * patch + 1] + 0.5) * this.scale };
  }

  /** In spacings. */
  distanceTo(patch: number, { x, y }: Point): number {
    const centre = this.centreOf(patch);
    return Math.sqrt((centre.x - x) ** 2 + (centre.y - y) ** 2) / this.spacing;
  }

  /** Where 1 is usual. */
  areaOf(patch: number): number {
    return this.patches.areas[patch] * (this.scale / this.spacing) ** 2;
  }

  private pickSamples(): Int32Array {
    const { graph, patchAt, areas } = this.patches;
    const samples = new Int32Array(SAMPLES_PER_PATCH * graph.size);
    const seen = new Int32Array(graph.size);
    const taken = new Int32Array(graph.size);
    for (let small = 0; small < patchAt.length; small++) {
      const patch = patchAt[small];
      const due = Math.round((++seen[patch] * SAMPLES_PER_PATCH) / areas[patch]);
      while (taken[patch] < due) {
        const pixel =
          this.scale * (((small / this.columns) | 0) * this.features.width + (small % this.columns));
        samples[SAMPLES_PER_PATCH * patch + taken[patch]++] = CHANNELS * pixel;
      }
    }
    return samples;
  }

  /** How far the patch's centre lies inside each side of the box: left, top, right, bottom. */
  private insetsOf(patch: number): number[] {
    const { x, y } = this.centreOf(patch);
    const { left, top, right, bottom } = this.box;
    return [x - left, y - top, right - x, bottom - y];
  }

  private measureDepths(): Float64Array {
    const { graph } = this.patches;
    const outer = graph.nodes().filter((patch) => Math.min(...this.insetsOf(patch)) < 0.8 * this.spacing);
    const { distances } = shortestPaths(graph, outer, (arc) =>
      Math.max(0.02, this.contrasts[arc >> 1] - 0.5),
    );
    const mean = distances.reduce((sum, depth) => sum + depth, 0) / (graph.size - outer.length);
    return distances.map((depth) => (depth > 0 ? depth / mean : 0));
  }

  private priorOf(patch: number): number {
    const insets = this.insetsOf(patch);
    if (Math.min(...insets) < 0) return -CERTAIN;
    const { left, top, right, bottom } = this.box;
    // Where the box ends with the photo, the subject may well reach it.
    const beyond = [left, top, this.features.width - right, this.features.height - bottom];
    const inset = Math.min(...insets.filter((_, side) => beyond[side] > 2));
    const rim = RIM_GAIN * Math.max(0, 1 - inset / (RIM * Math.max(right - left, bottom - top)));
    const depth = this.depths[patch];
    return rim + (depth > 0 ? Math.max(-1, Math.min(1, 2 * (depth - 0.6))) : 0);
  }
}

/** Half the step at the border and half that between the patches' colours, so that a blurred edge counts. */
function contrastsOf({ graph, means, steps }: Superpixels): Float32Array {
  const between = (link: number): number =>
    Math.sqrt(
      squaredDifference(means, CHANNELS * graph.head[2 * link], means, CHANNELS * graph.head[2 * link + 1]),
    );
  const contrasts = steps.map((step, link) => (step + between(link)) / 2);
  const typical = contrasts.reduce((sum, contrast) => sum + contrast, 0) / contrasts.length + 0.5;
  return contrasts.map((contrast) => contrast / typical);
}
