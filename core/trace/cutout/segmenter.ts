import type { Box, Point } from '../../geometry/polygon';
import { CHANNELS, squaredDifference } from './features';
import type { Features } from './features';
import { minCut } from './min-cut';
import { Mixture } from './mixture';
import { P } from './params';
import { shortestPaths } from './paths';
import { findSuperpixels } from './superpixels';
import type { Superpixels } from './superpixels';

export interface Mark extends Point {
  readonly keep: boolean;
}

/** Which patches are the subject, and why. */
export interface Segmentation {
  readonly inside: Uint8Array;
  readonly subject: Mixture;
  readonly background: Mixture;
  /** What the marks so far say of each patch: above 0 to keep it. */
  readonly marked: Float32Array;
}

const CERTAIN = 1e4;

export class Segmenter {
  readonly patches: Superpixels;
  readonly spacing: number;
  private readonly samples: Int32Array;
  private readonly costs: Float32Array;
  private readonly contrasts: Float32Array;
  private readonly prior: Float32Array;
  private readonly depth: Float64Array;
  private readonly nodes: number[];

  constructor(
    readonly features: Features,
    readonly box: Box,
  ) {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    this.spacing = Math.max(4, Math.sqrt((width * height) / P.patches));
    const patches = (this.patches = findSuperpixels(features, this.spacing));
    const { graph, means, steps, borders, centres, patchAt, areas } = patches;
    this.nodes = Array.from({ length: graph.size }, (_, i) => i);
    const S = P.samples;
    this.samples = new Int32Array(S * graph.size);
    const seen = new Int32Array(graph.size);
    for (let pixel = 0; pixel < patchAt.length; pixel++) {
      const patch = patchAt[pixel];
      const slot = (seen[patch]++ * S) / areas[patch];
      if (slot - Math.floor(slot) <= 0.5) this.samples[S * patch + Math.floor(slot)] = CHANNELS * pixel;
      else if (!this.samples[S * patch + Math.floor(slot)])
        this.samples[S * patch + Math.floor(slot)] = CHANNELS * pixel;
    }
    const raw = steps.map(
      (step, link) =>
        P.stepmix * step +
        (1 - P.stepmix) *
          Math.sqrt(
            squaredDifference(
              means,
              CHANNELS * graph.head[2 * link],
              means,
              CHANNELS * graph.head[2 * link + 1],
            ),
          ),
    );
    const typical = raw.reduce((sum, value) => sum + value, 0) / raw.length + 0.5;
    this.contrasts = raw.map((value) => value / typical);
    this.costs = this.contrasts.map(
      (c, link) =>
        ((P.smooth * borders[link]) / this.spacing) * (P.floor + Math.exp(-((c / P.sigma) ** (P.pow ?? 1)))),
    );

    const margin = (P.tight * Math.max(width, height)) / 2;
    const open = {
      left: box.left > 2,
      top: box.top > 2,
      right: box.right < features.width - 2,
      bottom: box.bottom < features.height - 2,
    };
    this.prior = new Float32Array(graph.size);
    const border: number[] = [];
    for (const node of this.nodes) {
      const [x, y] = [centres[2 * node], centres[2 * node + 1]];
      const inset = Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y);
      const openInset = Math.min(
        open.left ? x - box.left : 1e9,
        open.right ? box.right - x : 1e9,
        open.top ? y - box.top : 1e9,
        open.bottom ? box.bottom - y : 1e9,
      );
      this.prior[node] = inset < 0 ? -CERTAIN : -P.rim * Math.max(0, 1 - openInset / margin) + P.bias;
      if (inset < this.spacing * 0.8) border.push(node);
    }
    this.depth = shortestPaths(graph, border, (arc) =>
      Math.max(0.02, this.contrasts[arc >> 1] - P.edge * 0.5),
    ).distances;
    const inBox = this.nodes.filter((node) => this.depth[node] > 0);
    const mean = inBox.reduce((sum, node) => sum + this.depth[node], 0) / inBox.length;
    for (const node of inBox) {
      this.depth[node] /= mean;
      this.prior[node] += P.geo * Math.max(-1, Math.min(1, 2 * (this.depth[node] - (P.mid ?? 0.6))));
    }
  }

  first(): Segmentation {
    const inside = Uint8Array.from(this.depth, (depth) => (depth > P.init * 0.5 ? 1 : 0));
    const marked = new Float32Array(inside.length);
    let result = this.improve(
      inside,
      marked,
      this.prior,
      this.nodes.filter((node) => this.depth[node] === 0),
    );
    for (let round = 1; round < P.rounds; round++) result = this.improve(result.inside, marked, this.prior);
    return result;
  }

  patchAt({ x, y }: Point): number {
    return this.patches.patchAt[Math.floor(y) * this.features.width + Math.floor(x)];
  }

  /** How far the mark lies on the wrong side of the outline, or 0. */
  error({ inside }: Segmentation, mark: Mark): number {
    if (inside[this.patchAt(mark)] === Number(mark.keep)) return 0;
    const { centres } = this.patches;
    let least = this.spacing * 20;
    for (const node of this.nodes)
      if (inside[node] === Number(mark.keep))
        least = Math.min(least, Math.hypot(centres[2 * node] - mark.x, centres[2 * node + 1] - mark.y));
    return Math.max(1, least);
  }

  correct(before: Segmentation, mark: Mark): Segmentation {
    const { graph, centres } = this.patches;
    const start = this.patchAt(mark);
    const sign = mark.keep ? 1 : -1;
    const radius = this.error(before, mark) / this.spacing;
    const { distances } = shortestPaths(graph, [start], (arc) => {
      const [a, b] = [graph.head[arc], graph.head[arc ^ 1]];
      return (
        (Math.hypot(centres[2 * a] - centres[2 * b], centres[2 * a + 1] - centres[2 * b + 1]) /
          this.spacing) *
          (P.flat ?? 0.3) +
        (P.gc ?? 0.7) * this.contrasts[arc >> 1] ** (P.gp ?? 2)
      );
    });
    const marked = before.marked.map(
      (value, node) =>
        value + sign * P.click * Math.exp(-((distances[node] / (P.reach * (radius + (P.r0 ?? 0)))) ** 2)),
    );
    marked[start] = sign * CERTAIN;
    const prior = this.prior.map((value, node) => value + P.inertia * (before.inside[node] ? 1 : -1));
    let result: Segmentation = {
      ...before,
      inside: before.inside.map((value, node) =>
        Math.abs(marked[node]) > P.click / 2 ? Number(marked[node] > 0) : value,
      ),
    };
    for (let round = 0; round < P.crounds; round++) result = this.improve(result.inside, marked, prior);
    return result;
  }

  private improve(
    inside: Uint8Array,
    marked: Float32Array,
    prior: Float32Array,
    outside = this.nodes.filter((node) => !inside[node]),
  ): Segmentation {
    const { data } = this.features;
    const { graph, areas } = this.patches;
    const S = P.samples;
    const mixture = (nodes: number[]): Mixture => {
      const samples: number[] = [];
      for (const node of nodes)
        for (let k = Math.abs(marked[node]) > P.click / 2 ? P.cw : 1; k > 0; k--)
          for (let i = 0; i < S; i++) samples.push(this.samples[S * node + i]);
      return new Mixture(data, samples);
    };
    const subject = mixture(this.nodes.filter((node) => inside[node]));
    const background = mixture(outside);
    const gains = prior.map((value, node) => {
      if (value < -CERTAIN / 2) return value;
      let sum = 0;
      for (let i = S * node; i < S * node + S; i++)
        sum += Math.max(
          -P.clamp,
          Math.min(
            P.clamp,
            subject.logDensity(data, this.samples[i]) - background.logDensity(data, this.samples[i]),
          ),
        );
      return ((sum / S + value + marked[node]) * areas[node]) / this.spacing ** 2;
    });
    let cut = minCut(graph, gains, this.costs);
    if (!cut.includes(1)) cut = inside.slice();
    return { inside: this.connected(cut, gains, marked), subject, background, marked };
  }

  /** The largest part, with a path to each kept patch, and without holes but for a path from each dropped one. */
  private connected(inside: Uint8Array, gains: Float32Array, marked: Float32Array): Uint8Array {
    const { graph, areas } = this.patches;
    for (const side of [1, 0]) {
      const sign = side ? 1 : -1;
      const partOf = new Int32Array(graph.size).fill(-1);
      const parts: number[][] = [];
      for (const start of this.nodes) {
        if (inside[start] !== side || partOf[start] >= 0) continue;
        const part = [start];
        partOf[start] = parts.length;
        for (const node of part)
          for (let arc = graph.first[node]; arc >= 0; arc = graph.next[arc]) {
            const other = graph.head[arc];
            if (inside[other] === side && partOf[other] < 0) {
              partOf[other] = parts.length;
              part.push(other);
            }
          }
        parts.push(part);
      }
      if (parts.length === 0) continue;
      const sizes = parts.map((part) => part.reduce((sum, node) => sum + areas[node], 0));
      const main = side
        ? parts[sizes.indexOf(Math.max(...sizes))]
        : parts.filter((part) => part.some((node) => this.depth[node] === 0)).flat();
      const { previous, distances } = shortestPaths(graph, main, (arc) => {
        const node = graph.head[arc];
        return inside[node] === side
          ? 0.01
          : 1 + Math.max(0, -sign * gains[node]) + (P.pc ?? 0) * this.contrasts[arc >> 1];
      });
      const wanted = new Uint8Array(graph.size);
      for (const node of main) wanted[node] = 1;
      for (const part of parts) {
        const worth = side ? part.reduce((sum, node) => sum + gains[node], 0) * (P.worth ?? 0.02) : 0;
        const node =
          part.find((node) => sign * marked[node] > CERTAIN / 2) ??
          (worth > distances[part[0]] ? part[0] : undefined);
        if (node === undefined) continue;
        for (const each of part) wanted[each] = 1;
        for (let step = node; step >= 0; step = previous[step]) wanted[step] = 1;
      }
      for (const node of this.nodes) inside[node] = wanted[node] ? side : 1 - side;
    }
    return inside;
  }
}
