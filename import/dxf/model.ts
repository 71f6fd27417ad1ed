import type { Points } from '../../core/geometry/polygon';
import { OverLimit } from '../limits';
import { DEGREE, axesOf, linesOf } from './entities';
import { readSections } from './records';
import type { DxfRecord } from './records';
import { WORLD, nestAxes, place, project, scaled, viewOf } from './space';
import type { SpaceAxes, SpacePoint } from './space';

/** With y downward. A closed line ends where it starts. */
export interface DxfModel {
  readonly solid: readonly Points[];
  readonly dashed: readonly Points[];
  /** The edges of the polylines that have a width. */
  readonly bands: readonly Points[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** What the entities of a block take from the insert that places it. */
interface BlockPlacement {
  readonly axes: SpaceAxes;
  readonly layer: string;
  readonly lineType: string;
  readonly depth: number;
}

const MOST_POINTS = 2_000_000;
const DEEPEST_BLOCK = 32;
/** Beyond this, lengths and areas overflow. */
const FARTHEST = 1e50;
const MOST_KINDS_NAMED = 4;

/** These draw nothing, so leaving them out needs no note. */
const UNSEEN = new Set(['POINT', 'VERTEX', 'SEQEND', 'VIEWPORT', 'ATTDEF', 'BLOCK', 'ENDBLK']);
const ANNOTATION =
  /TEXT$|DIMENSION$|LEADER$|^(ATTRIB|TOLERANCE|XLINE|RAY|ACAD_TABLE|IMAGE|WIPEOUT|OLE2?FRAME)$/;
/** The standard line types with gaps, for a file that does not define its own. */
const DASHED = /CENTER|DASH|DOT|PHANTOM|HIDDEN|DIVIDE|BORDER/;
const FROZEN = 1;

const TURNED = 'The drawing does not lie in the XY plane, and was turned to face the front.';
const IN_SPACE = 'The drawing is not flat, and was traced as seen from above. Export one sketch or face.';

/** What a CAD program shows of the model, with its blocks in their places. Throws a `Refusal` if it is damaged. */
export function readModel(text: string): DxfModel {
  const sections = readSections(text);
  const reader = new ModelReader(sections.get('TABLES') ?? [], sections.get('BLOCKS') ?? []);
  reader.draw(sections.get('ENTITIES') ?? [], { axes: WORLD, layer: '0', lineType: '', depth: 0 });
  const view = viewOf(reader.solid.length > 0 ? reader.solid : reader.dashed);
  const [solid, dashed, bands] = [reader.solid, reader.dashed, reader.bands].map((lines) =>
    lines.map((line) => project(view ?? WORLD, line)),
  );
  const leftOut = (areAnnotations: boolean, sentence: string): string[] => {
    const kinds = [...reader.leftOut]
      .filter(([kind]) => ANNOTATION.test(kind) === areAnnotations)
      .map(([kind, count]) => `${kind.slice(0, 30)} (${count})`);
    if (kinds.length > MOST_KINDS_NAMED) kinds.splice(MOST_KINDS_NAMED, Infinity, 'others');
    return kinds.length > 0 ? [`${sentence}: ${kinds.join(', ')}.`] : [];
  };
  return {
    solid,
    dashed,
    bands,
    notes: [...leftOut(true, 'Left out what is no outline'), ...(view && view !== WORLD ? [TURNED] : [])],
    warnings: [...leftOut(false, 'Left out what cannot be drawn'), ...(view ? [] : [IN_SPACE])],
  };
}

class ModelReader {
  /** Each line is x0, y0, z0, x1… */
  readonly solid: Float64Array[] = [];
  readonly dashed: Float64Array[] = [];
  readonly bands: Float64Array[] = [];
  /** How many of each kind. */
  readonly leftOut = new Map<string, number>();
  /** By type and name, as in "LAYER 0". */
  private readonly tables: Map<string, DxfRecord>;
  /** By name. The first record of each is its head. */
  private readonly blocks = new Map<string, DxfRecord[]>();
  private work = 0;

  constructor(tables: readonly DxfRecord[], blocks: readonly DxfRecord[]) {
    this.tables = new Map(tables.map((entry) => [`${entry.type} ${entry.name(2)}`, entry]));
    let block: DxfRecord[] = [];
    for (const record of blocks) {
      if (record.type === 'BLOCK') this.blocks.set(record.name(2), (block = []));
      block.push(record);
    }
  }

  draw(entities: readonly DxfRecord[], parent: BlockPlacement): void {
    for (const [index, entity] of entities.entries()) {
      this.spend(1);
      const isInvisibleOrOnSheet = entity.number(60, 0) !== 0 || entity.number(67, 0) !== 0;
      const layer = /^0?$/.test(entity.name(8)) ? parent.layer : entity.name(8);
      const style = this.tables.get(`LAYER ${layer}`);
      if (UNSEEN.has(entity.type) || isInvisibleOrOnSheet || style?.hasFlag(FROZEN)) continue;
      const ownType = entity.name(6).replace('BYLAYER', '');
      const lineType = ownType === 'BYBLOCK' ? parent.lineType : ownType || (style?.name(6) ?? '');
      // A layer that is off hides its own entities, but not those of a block that are on other layers.
      if (entity.type === 'INSERT') this.insert(entity, { ...parent, layer, lineType });
      else if ((style?.number(62, 0) ?? 0) >= 0)
        this.add(entity, verticesAfter(entities, index), { ...parent, lineType });
    }
  }

  private add(entity: DxfRecord, vertices: readonly DxfRecord[], { axes, lineType }: BlockPlacement): void {
    const drawn = linesOf(entity, vertices);
    if (!drawn) {
      this.leaveOut(entity.type);
      return;
    }
    const toWorld = nestAxes(axes, drawn.axes);
    const addTo = (lines: Float64Array[], line: readonly SpacePoint[] = []): void => {
      this.spend(line.length);
      const placed = new Float64Array(3 * line.length);
      line.forEach((point, i) => placed.set(place(toWorld, point), 3 * i));
      if (!placed.every((value) => Math.abs(value) < FARTHEST))
        throw entity.damaged('has a point that lies nowhere');
      if (line.length > 1) lines.push(placed);
    };
    const dashes = this.tables.get(`LTYPE ${lineType}`)?.numbers(49);
    const isDashed = dashes?.length ? dashes.some((length) => length < 0) : DASHED.test(lineType);
    for (const line of drawn.lines) addTo(isDashed ? this.dashed : this.solid, line);
    if (!isDashed) addTo(this.bands, drawn.band);
  }

  private insert(insert: DxfRecord, placement: BlockPlacement): void {
    const block = this.blocks.get(insert.name(2));
    if (!block) throw insert.damaged('names a block that is missing');
    if (placement.depth === DEEPEST_BLOCK) throw insert.damaged('puts a block inside itself');
    if (block[0].name(1)) this.leaveOut('linked drawing');
    const pointOf = (record: DxfRecord): SpacePoint => [10, 20, 30].map((code) => record.number(code, 0));
    const angle = insert.number(50, 0) * DEGREE;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned: SpaceAxes = [[cos, sin, 0], [-sin, cos, 0], WORLD[2], pointOf(insert)];
    const [x, y, z] = [41, 42, 43].map((code, axis) => scaled(WORLD[axis], insert.number(code, 1)));
    const fromBase: SpaceAxes = [WORLD[0], WORLD[1], WORLD[2], scaled(pointOf(block[0]), -1)];
    const [columns, rows] = [70, 71].map((code) => Math.max(1, insert.number(code, 1)));
    this.spend(columns * rows);
    for (let copy = 0; copy < columns * rows; copy++) {
      const offset = [
        (copy % columns) * insert.number(44, 0),
        Math.floor(copy / columns) * insert.number(45, 0),
        0,
      ];
      const steps: SpaceAxes[] = [axesOf(insert), turned, [x, y, z, offset], fromBase];
      this.draw(block, {
        ...placement,
        axes: steps.reduce(nestAxes, placement.axes),
        depth: placement.depth + 1,
      });
    }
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
