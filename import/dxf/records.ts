/** A DXF file is pairs of lines, a group code and its value. Each code 0 starts a record. */
import { Refusal } from '../../core/refusal';
import type { SpacePoint } from './space';

export interface DxfGroup {
  readonly code: number;
  readonly value: string;
  /** Of the value, counted from 1. */
  readonly line: number;
}

export class DxfRecord {
  constructor(
    /** In upper case. */
    readonly type: string,
    readonly line: number,
    readonly groups: DxfGroup[] = [],
  ) {}

  /** In upper case, as DXF's names know no letter case. */
  name(code: number): string {
    return this.groups.find((group) => group.code === code)?.value.toUpperCase() ?? '';
  }

  /** Without a default, the group must be there. */
  number(code: number, byDefault?: number): number {
    const group = this.groups.find((each) => each.code === code);
    const value = group ? numberOf(group) : byDefault;
    if (value === undefined) throw this.damaged(`lacks group ${code}`);
    return value;
  }

  numbers(code: number): number[] {
    return this.groups.filter((group) => group.code === code).map(numberOf);
  }

  /** The y of a point has the code of its x plus ten, and its z plus twenty. */
  point(code: number): SpacePoint {
    return [this.number(code), this.number(code + 10), this.number(code + 20, 0)];
  }

  points(code: number): SpacePoint[] {
    return this.split(code).map((part) => part.point(code));
  }

  hasFlag(bits: number): boolean {
    return (this.number(70, 0) & bits) !== 0;
  }

  /** One record for each group with this code, holding it and those up to the next. */
  split(code: number): DxfRecord[] {
    const parts: DxfRecord[] = [];
    for (const group of this.groups) {
      if (group.code === code) parts.push(new DxfRecord(this.type, this.line));
      parts.at(-1)?.groups.push(group);
    }
    return parts;
  }

  /** The groups before the first with this code. */
  before(code: number): DxfRecord {
    const end = this.groups.findIndex((group) => group.code === code);
    return end < 0 ? this : new DxfRecord(this.type, this.line, this.groups.slice(0, end));
  }

  damaged(fault: string): Refusal {
    return damagedAt(this.line, `the ${this.type} ${fault}`);
  }
}

/** The records of each section, by its name. */
export function readSections(text: string): Map<string, DxfRecord[]> {
  const sections = new Map<string, DxfRecord[]>();
  let section: DxfRecord[] | undefined;
  for (const record of readRecords(text)) {
    if (record.type === 'SECTION') {
      if (section) throw record.damaged('starts before the last one has ended');
      section = sections.get(record.name(2)) ?? [];
      sections.set(record.name(2), section);
    } else if (record.type === 'ENDSEC') section = undefined;
    else if (section) section.push(record);
    else throw record.damaged('stands outside any section');
  }
  if (section) throw new Refusal('The DXF is damaged: it is cut short.');
  return sections;
}

function readRecords(text: string): DxfRecord[] {
  const lines = text.split(/\r\n|\r|\n/);
  const records: DxfRecord[] = [];
  for (let at = 0; at + 1 < lines.length; at++) {
    const code = lines[at].trim();
    if (code === '') continue;
    if (!/^-?\d{1,4}$/.test(code)) throw damagedAt(at + 1, 'a group code should stand there');
    const group = { code: Number(code), value: lines[++at].trim(), line: at + 1 };
    if (group.code !== 0) {
      records.at(-1)?.groups.push(group);
      continue;
    }
    const type = group.value.toUpperCase();
    if (type === 'EOF') break;
    if (!/^\w*[A-Z][\w -]*$/.test(type.slice(0, 80)))
      throw damagedAt(group.line, 'the name of a record should stand there');
    records.push(new DxfRecord(type, group.line));
  }
  return records;
}

/** Some programs write the decimal comma of their language. DXF has no other use for a comma in a number. */
function numberOf({ value, line }: DxfGroup): number {
  const number = /^[\d.,e+-]+$/i.test(value) ? Number(value.replace(',', '.')) : NaN;
  if (!Number.isFinite(number)) throw damagedAt(line, 'a number should stand there');
  return number;
}

function damagedAt(line: number, fault: string): Refusal {
  return new Refusal(`The DXF is damaged on line ${line}: ${fault}.`);
}
