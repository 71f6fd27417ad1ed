import assert from 'node:assert/strict';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { boundingBox } from '../../../core/geometry/polygon';
import { HOUSE, bitmap, house, line, paper, rect, vector } from './scenes';
import { assertNear, assertOutline, at, trace } from './tracing';

const stroke = (path) => `<path d="${path}" ${line(2)}/>`;
const drawn = (content) => bitmap(paper() + content);
const OUTLINE = house(line(2));
const HORIZON = stroke('M0 250h80M320 250h80');

async function covering(picture, settings, ...places) {
  const { outlines } = await trace(picture, settings);
  return at(...places).map(({ x, y }) => pointInPolygon(outlines[0], x, y));
}

describe('a line drawing', () => {
  it('loses the lines that run off the page, with a warning and the other outline to choose', async () => {
    const picture = await drawn(OUTLINE + HORIZON);
    const { outlines, warning, candidates } = await trace(picture);
    assertNear(outlines[0], HOUSE);
    assert.equal(warning.cause, 'ambiguous');
    assert.deepEqual(
      candidates.map(({ label }) => label),
      ['Without the scenery', 'With the scenery'],
    );
    assertOutline(await trace(picture, { candidate: 1 }), HOUSE);
    assertNear((await trace(picture, { candidate: 2 })).outlines[0], { box: [0, 80, 400, 360] });
    await assert.rejects(trace(picture, { candidate: 3 }), /no candidate 3: this picture has 2/);
  });

  it("keeps a stick figure's arm", async () => {
    assertOutline(await trace(await drawn(OUTLINE + stroke('M320 250h60'))), { box: [80, 80, 380, 360] });
  });

  it('leaves out what lies beside the main figure, until that is kept or more is joined', async () => {
    const picture = await drawn(OUTLINE + `<circle cx="300" cy="110" r="22" ${line(2)}/>`);
    assert.equal((await trace(picture)).warning.cause, 'ambiguous');
    assert.deepEqual(await covering(picture, {}, 300, 110, 200, 200), [false, true]);
    for (const settings of [{ keep: at(300, 110) }, { join: 20 }])
      assert.deepEqual(await covering(picture, settings, 300, 110, 200, 200), [true, true]);
  });

  it('closes a broken outline, but not the space between two feet that nearly meet', async () => {
    const picture = await drawn(stroke('M190 80H80v280h110v-30h-60V220h140v110h-60v30h110V80H210'));
    assert.deepEqual(await covering(picture, {}, 200, 150, 200, 270), [true, false]);
  });
});

describe('a click on a line drawing', () => {
  it('drops one area with the lines that only it had', async () => {
    const picture = await drawn(OUTLINE + rect(320, 280, 60, 80, line(2)));
    assertOutline(await trace(picture, { drop: at(350, 320) }), HOUSE);
  });

  it('drops a loose line, and brings back one that was left out', async () => {
    assertOutline(await trace(await drawn(OUTLINE + stroke('M320 250h60')), { drop: at(360, 251) }), HOUSE);
    const { outlines } = await trace(await drawn(OUTLINE + HORIZON), { keep: at(30, 250) });
    assertNear(outlines[0], { box: [0, 80, 320, 360] });
  });

  it('opens an inner area by a slit', async () => {
    const picture = await drawn(OUTLINE + rect(110, 200, 60, 60, line(2)));
    assert.deepEqual(await covering(picture, { drop: at(140, 230) }, 140, 230, 250, 230), [false, true]);
  });

  it('fills an area that is wide open', async () => {
    const picture = await drawn(rect(80, 80, 240, 140, line(2)) + stroke('M80 220v140M320 220v140'));
    assert.deepEqual(await covering(picture, {}, 200, 280), [false]);
    assertNear((await trace(picture, { keep: at(200, 280) })).outlines[0], { area: 67200, box: HOUSE.box });
  });
});

describe('a click on solid shapes', () => {
  it('drops one colour, and shares one patch between a point to keep and a point to drop', async () => {
    const shed = rect(320, 280, 60, 80, 'fill="teal"');
    assertOutline(await trace(vector(house() + shed), { drop: at(350, 320) }), HOUSE);
    const { outlines } = await trace(vector(house()), { keep: at(150, 300), drop: at(250, 300) });
    assert.equal(Math.round(boundingBox(outlines[0]).right / 10), 20);
  });
});
