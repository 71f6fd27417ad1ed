import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTraces, writeTraces } from '../../../client/import/stored-traces';
import { fingerprint } from '../../../client/import/trace-history';
import { checkText } from '../../../core/check/check';
import released from '../../released/0.2.0/import-settings.json';

const recordWith = (step) => ({
  template: 'file:///cat.asc',
  origin: { text: 'Cat' },
  history: { steps: [{ outline: 'abc', settings: {}, ...step }], current: 0 },
});

describe('the stored settings of imports', () => {
  it('reads those of release 0.2.0, and still knows the outline that they gave', () => {
    const { outline, template } = checkText(
      readFileSync(join(__dirname, '../../released/0.2.0/house.asc'), 'latin1'),
    );
    const step = {
      outline: fingerprint({ points: outline.points, corners: template.corners }),
      settings: { maxVertices: 199 },
    };
    assert.deepEqual(readTraces(released), [
      { ...released.records[0], history: { steps: [step], current: 0 } },
    ]);
  });

  it('keeps every setting of version 1, and its warning, through being written again', () => {
    const settings = {
      ...{ maxVertices: 4, join: 0, threshold: 99, minWidth: 3, holes: 'open', split: false, yUp: true },
      crop: { left: -1, top: 0, right: 2.5, bottom: 3 },
      keep: [{ x: 1, y: 2 }],
      drop: [{ x: 0, y: 0.5 }],
    };
    const read = readTraces({
      version: 1,
      records: [recordWith({ settings, doubt: 'A guess.', isEdited: true })],
    });
    assert.deepEqual(read, [recordWith({ settings, warning: 'A guess.', isEdited: true })]);
    assert.deepEqual(readTraces(JSON.parse(JSON.stringify(writeTraces(read)))), read);
  });

  it('leaves out a damaged record, and keeps the others', () => {
    const sound = recordWith({});
    const damaged = [
      null,
      recordWith({ settings: { join: 'wide' } }),
      { ...sound, history: { steps: [], current: 0 } },
    ];
    assert.deepEqual(readTraces({ version: 2, records: [...damaged, sound] }), [sound]);
    for (const stored of [undefined, 'text', { version: 2 }]) assert.deepEqual(readTraces(stored), []);
  });
});
