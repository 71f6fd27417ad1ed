import type { Points } from '../../core/geometry/polygon';
import { OverLimit } from '../limits';
import { applyAffine, compose } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { DEGREE, linesOf, planeOf } from './entities';
import { readSections } from './records';
import type { DxfRecord } from './records';

export interface DxfModel {
  /** With y downward. A closed one ends where it starts. */
  readonly lines: readonly Points[];
  /** For the user: what the file holds that is not among the lines. */
  readonly omissions: readonly string[];
}

const FLIP_Y: Affine = [1, 0, 0, -1, 0, 0];
const MOST_POINTS = 2_000_000;
const DEEPEST_BLOCK = 32;
/** Beyond this, lengths and areas overflow. */
const FARTHEST = 1e100;
const MOST_KINDS_NAMED = 4;

/** Nobody misses these. */
const UNSEEN = new Set(['POINT', 'VERTEX', 'SEQEND', 'VIEWPORT', 'ATTDEF', 'ENDBLK']);
const CENTRE_LINE = /CENTER|DASHDOT|PHANTOM/;
const FROZEN = 1;

/** What a CAD program shows of the model, with its blocks in their places. Throws a `Refusal` if it is damaged. */
export function readModel(text: string): DxfModel {
  const sections = readSections(text);
  const reader = new ModelReader(sections.get('TABLES') ?? [], sections.get('BLOCKS') ?? []);
  reader.draw(sections.get('ENTITIES') ?? [], FLIP_Y, 0);
  return { lines: reader.lines, omissions: describeLeftOut(reader.leftOut) };
}

class ModelReader {
  readonly lines: Points[] = [];
  /** How many of each kind. */
  readonly leftOut = new Map<string, number>();
  private readonly layers: Map<string, DxfRecord>;
  /** By name. The first record of each is its head. */
  private readonly blocks = new Map<string, DxfRecord[]>();
  private work = 0;

  constructor(tables: readonly DxfRecord[], blocks: readonly DxfRecord[]) {
    this.layers = new Map(
      tables.filter(({ type }) => type === 'LAYER').map((layer) => [layer.name(2), layer]),
    );
    let block: DxfRecord[] = [];
    for (const record of blocks) {
      if (record.type === 'BLOCK') this.blocks.set(record.name(2), (block = []));
      block.push(record);
    }
  }

  draw(entities: readonly DxfRecord[], toModel: Affine, depth: number): void {
    for (const [index, entity] of entities.entries()) {
      this.spend(1);
      if (UNSEEN.has(entity.type) || entity.type === 'BLOCK' || this.isHidden(entity, depth)) continue;
      if (entity.type === 'INSERT') this.insert(entity, toModel, depth);
      else if (this.isCentreLine(entity)) this.leaveOut('centre line');
      else this.add(entity, verticesAfter(entities, index), toModel);
    }
  }

  private add(entity: DxfRecord, vertices: readonly DxfRecord[], toModel: Affine): void {
    const lines = linesOf(entity, vertices);
    if (!lines) this.leaveOut(entity.type);
    for (const line of (lines ?? []).map((each) => applyAffine(toModel, each))) {
      this.spend(line.length / 2);
      if (!line.every((value) => Math.abs(value) < FARTHEST))
        throw entity.damaged('has a point that lies nowhere');
      if (line.length >= 4) this.lines.push(line);
    }
  }

  private insert(insert: DxfRecord, toModel: Affine, depth: number): void {
    const block = this.blocks.get(insert.name(2));
    if (!block) throw insert.damaged('names a block that is missing');
    if (depth === DEEPEST_BLOCK) throw insert.damaged('puts a block inside itself');
    if (block[0].name(1)) this.leaveOut('linked drawing');
    const angle = insert.number(50, 0) * DEGREE;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned = compose(toModel, planeOf(insert), [
      cos,
      sin,
      -sin,
      cos,
      insert.number(10, 0),
      insert.number(20, 0),
    ]);
    const fromBase: Affine = [1, 0, 0, 1, -block[0].number(10, 0), -block[0].number(20, 0)];
    const [columns, rows] = [70, 71].map((code) => Math.max(1, insert.number(code, 1)));
    this.spend(columns * rows);
    for (let copy = 0; copy < columns * rows; copy++) {
      const x = (copy % columns) * insert.number(44, 0);
      const y = Math.floor(copy / columns) * insert.number(45, 0);
      this.draw(
        block,
        compose(turned, [insert.number(41, 1), 0, 0, insert.number(42, 1), x, y], fromBase),
        depth + 1,
      );
    }
  }

  /** Invisible, on a sheet for printing, or on a layer that is off or frozen. In a block, layer 0 is its insert's. */
  private isHidden(entity: DxfRecord, depth: number): boolean {
    if (entity.number(60, 0) !== 0 || entity.number(67, 0) !== 0) return true;
    const layer = depth > 0 && entity.name(8) === '0' ? undefined : this.layers.get(entity.name(8));
    return layer !== undefined && (layer.number(62, 0) < 0 || layer.hasFlag(FROZEN));
  }

  private isCentreLine(entity: DxfRecord): boolean {
    const style = entity.name(6).replace('BYLAYER', '') || (this.layers.get(entity.name(8))?.name(6) ?? '');
    return CENTRE_LINE.test(style);
  }

  private leaveOut(kind: string): void {
    this.leftOut.set(kind, (this.leftOut.get(kind) ?? 0) + 1);
  }

  private spend(points: number): void {
    this.work += points;
    if (this.work > MOST_POINTS) throw new OverLimit('The DXF is too large: the limit is 2 million points.');
  }
}

function verticesAfter(entities: readonly DxfRecord[], index: number): DxfRecord[] {
  let end = index + 1;
  while (entities.at(end)?.type === 'VERTEX') end++;
  return entities.slice(index + 1, end);
}

function describeLeftOut(leftOut: ReadonlyMap<string, number>): string[] {
  if (leftOut.size === 0) return [];
  const kinds = [...leftOut].map(([kind, count]) => `${kind.slice(0, 30)} (${count})`);
  const list = kinds.length > MOST_KINDS_NAMED ? [...kinds.slice(0, MOST_KINDS_NAMED), 'others'] : kinds;
  return [`Left out what is no outline: ${list.join(', ')}.`];
}
