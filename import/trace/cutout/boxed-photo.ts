import type { Box, Point } from '../../../core/geometry/polygon';
import { CHANNELS, shrinkFeatures, squaredDifference } from './features';
import type { Features } from './features';
import { shortestPaths } from './paths';
import { findSuperpixels } from './superpixels';
import type { Superpixels } from './superpixels';

/** A gain that no evidence outweighs. */
export const CERTAIN = 1e4;
export const SAMPLES_PER_SUPERPIXEL = 4;

const SUPERPIXELS_IN_BOX = 1500;
const LEAST_SPACING = 4;
/** What it costs to cut along one side of a superpixel where there is no contrast at all. */
const SMOOTHNESS = 7;
/**
 * What speaks against any superpixel in the box. The subject's colours are learnt from a sample that has
 * some background in it, so a colour that is common on both sides is background.
 */
const BIAS = -0.5;
/** A box is drawn loosely, so its outermost twentieth is likely background. */
const RIM = 0.05;
const RIM_GAIN = -2;

/** All that follows from a photo and a box alone: its superpixels, and what speaks for each being the subject. */
export class BoxedPhoto {
  /** The usual distance between neighbouring superpixels, in pixels. */
  readonly spacing: number;
  readonly superpixels: Superpixels;
  /** Pixels spread over each superpixel, as offsets into the features. */
  readonly samples: Int32Array;
  /** For each link: its step in colour, where 1 is typical, and the cost of cutting it. */
  readonly contrasts: Float32Array;
  readonly costs: Float32Array;
  /** For each superpixel, how much contrast lies between it and the box, where 1 is typical. 0 at the box and outside. */
  readonly depths: Float64Array;
  /** For each superpixel, what its place says for it. */
  readonly priors: Float32Array;
  /** Superpixels are found in a copy that is this many times smaller. */
  private readonly scale: number;
  private readonly columns: number;

  constructor(
    readonly features: Features,
    readonly box: Box,
  ) {
    const area = (box.right - box.left) * (box.bottom - box.top);
    this.spacing = Math.max(LEAST_SPACING, Math.sqrt(area / SUPERPIXELS_IN_BOX));
    this.scale = Math.floor(this.spacing / LEAST_SPACING);
    const small = shrinkFeatures(features, this.scale);
    this.columns = small.width;
    this.superpixels = findSuperpixels(small, this.spacing / this.scale);
    this.samples = this.pickSamples();
    this.contrasts = contrastsOf(this.superpixels);
    this.costs = this.contrasts.map(
      (contrast, link) =>
        ((SMOOTHNESS * this.superpixels.borders[link] * this.scale) / this.spacing) *
        (0.05 + Math.exp(-contrast)),
    );
    this.depths = this.measureDepths();
    this.priors = Float32Array.from(this.depths, (_, superpixel) => this.priorOf(superpixel));
  }

  superpixelAt(x: number, y: number): number {
    return this.superpixels.superpixelAt[((y / this.scale) | 0) * this.columns + ((x / this.scale) | 0)];
  }

  centreOf(superpixel: number): Point {
    const { centres } = this.superpixels;
    return {
      x: (centres[2 * superpixel] + 0.5) * this.scale,
      y: (centres[2 * superpixel + 1] + 0.5) * this.scale,
    };
  }

  /** In spacings. */
  distanceTo(superpixel: number, { x, y }: Point): number {
    const centre = this.centreOf(superpixel);
    return Math.sqrt((centre.x - x) ** 2 + (centre.y - y) ** 2) / this.spacing;
  }

  /** Where 1 is usual. */
  areaOf(superpixel: number): number {
    return this.superpixels.areas[superpixel] * (this.scale / this.spacing) ** 2;
  }

  private pickSamples(): Int32Array {
    const { graph, superpixelAt, areas } = this.superpixels;
    const samples = new Int32Array(SAMPLES_PER_SUPERPIXEL * graph.size);
    const seen = new Int32Array(graph.size);
    const taken = new Int32Array(graph.size);
    for (let small = 0; small < superpixelAt.length; small++) {
      const superpixel = superpixelAt[small];
      const due = Math.round((++seen[superpixel] * SAMPLES_PER_SUPERPIXEL) / areas[superpixel]);
      while (taken[superpixel] < due) {
        const pixel =
          this.scale * (((small / this.columns) | 0) * this.features.width + (small % this.columns));
        samples[SAMPLES_PER_SUPERPIXEL * superpixel + taken[superpixel]++] = CHANNELS * pixel;
      }
    }
    return samples;
  }

  /** How far the superpixel's centre lies inside each side of the box: left, top, right, bottom. */
  private insetsOf(superpixel: number): number[] {
    const { x, y } = this.centreOf(superpixel);
    const { left, top, right, bottom } = this.box;
    return [x - left, y - top, right - x, bottom - y];
  }

  private measureDepths(): Float64Array {
    const { graph } = this.superpixels;
    const outer = graph
      .nodes()
      .filter((superpixel) => Math.min(...this.insetsOf(superpixel)) < 0.8 * this.spacing);
    const { distances } = shortestPaths(graph, outer, (arc) =>
      Math.max(0.02, this.contrasts[arc >> 1] - 0.5),
    );
    const mean = distances.reduce((sum, depth) => sum + depth, 0) / (graph.size - outer.length);
    return distances.map((depth) => (depth > 0 ? depth / mean : 0));
  }

  private priorOf(superpixel: number): number {
    const insets = this.insetsOf(superpixel);
    if (Math.min(...insets) < 0) return -CERTAIN;
    const { left, top, right, bottom } = this.box;
    // Where the box ends with the photo, the subject may well reach it.
    const beyond = [left, top, this.features.width - right, this.features.height - bottom];
    const inset = Math.min(...insets.filter((_, side) => beyond[side] > 2));
    return BIAS + RIM_GAIN * Math.max(0, 1 - inset / (RIM * Math.max(right - left, bottom - top)));
  }
}

/** Half the step at the border and half that between the superpixels' colours, so that a blurred edge counts. */
function contrastsOf({ graph, means, steps }: Superpixels): Float32Array {
  const between = (link: number): number =>
    Math.sqrt(
      squaredDifference(means, CHANNELS * graph.head[2 * link], means, CHANNELS * graph.head[2 * link + 1]),
    );
  const contrasts = steps.map((step, link) => (step + between(link)) / 2);
  const typical = contrasts.reduce((sum, contrast) => sum + contrast, 0) / contrasts.length + 0.5;
  return contrasts.map((contrast) => contrast / typical);
}
