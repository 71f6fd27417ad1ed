import assert from 'node:assert/strict';
import {
  DOOR_AND_WINDOW,
  FLOWER,
  HOUSE,
  LAMP,
  bitmap,
  clutter,
  flower,
  house,
  line,
  openFlower,
  paper,
  photo,
  rect,
  vector,
} from './scenes';
import { assertOutline, at, boxOf, trace } from './tracing';

const LEFT = { area: 10000, box: [20, 150, 120, 250] };
const MIDDLE = { area: 6400, box: [160, 160, 240, 240] };
const THREE =
  rect(20, 150, 100, 100, '') + rect(160, 160, 80, 80, 'fill="red"') + rect(280, 150, 90, 100, '');

describe('pointing at a drawing', () => {
  const three = vector(THREE);

  it('gives the drawing under one point to keep, and says nothing of the rest', async () => {
    const result = await trace(three, { keep: at(200, 200) });
    assertOutline(result, MIDDLE);
    assert.equal(result.said, '');
  });

  it('forgives a near miss, and a brush that strays', async () => {
    assertOutline(await trace(three, { keep: at(243, 200) }), MIDDLE);
    assertOutline(await trace(three, { keep: at(200, 20, 200, 200) }), MIDDLE);
  });

  it('bridges the drawings that are kept, however far apart', async () => {
    const far = vector(rect(20, 150, 100, 100, '') + rect(280, 150, 90, 100, '') + rect(180, 20, 40, 40, ''));
    assertOutline(await trace(far, { keep: at(50, 200, 300, 200) }), { box: [20, 150, 370, 250] });
  });

  it('keeps a drawing whole, with its loose details and though its outline is open', async () => {
    const face = vector(
      openFlower(3, line(1)) + '<circle cx="200" cy="200" r="9"/>' + rect(5, 5, 40, 40, ''),
    );
    for (const keep of [at(200, 200), at(200, 120)]) assertOutline(await trace(face, { keep }), FLOWER);
  });

  it('leaves out the parts that are dropped', async () => {
    assertOutline(await trace(three, { drop: at(200, 200, 300, 200) }), LEFT);
  });

  it('drops a ring and keeps what it encloses', async () => {
    const ringed = vector(`<circle cx="200" cy="200" r="170" ${line(20)}/>${flower()}`);
    assertOutline(await trace(ringed, { drop: at(200, 30) }), FLOWER);
  });

  it('keeps a frame that is pointed at', async () => {
    const framed = await bitmap(paper() + rect(20, 20, 360, 360, line(4)) + house());
    assertOutline(await trace(framed, { keep: at(20, 200) }), { box: [18, 18, 382, 382] });
    assertOutline(await trace(framed, { keep: at(200, 200) }), HOUSE);
  });

  it('does not take a click within an open outline for one on its sheet', async () => {
    const sketch = paper('#654') + rect(30, 30, 340, 340, 'fill="#eee"') + openFlower(3, line(2));
    assertOutline(await trace(await photo(sketch), { keep: at(200, 200) }), FLOWER);
  });

  it('takes what is in the box, without the bits of its neighbours', async () => {
    for (const picture of [three, await bitmap(paper() + THREE)])
      assertOutline(await trace(picture, { crop: boxOf(110, 120, 290, 280) }), MIDDLE);
  });

  it('cuts a drawing along the box', async () => {
    assertOutline(await trace(vector(house()), { crop: boxOf(-50, 0, 500, 200) }), {
      area: 16800,
      box: [80, 80, 320, 200],
    });
  });

  it('finds a shape on the banner that fills the box', async () => {
    const banner = vector('<circle cx="200" cy="200" r="199" fill="gold"/>' + rect(160, 160, 80, 80, ''));
    assertOutline(await trace(banner, { crop: boxOf(120, 120, 280, 280) }), MIDDLE);
  });

  it('names what is wrong with a box or a point', async () => {
    const refuses = (settings, reason, picture = three) => assert.rejects(trace(picture, settings), reason);
    await refuses(
      { crop: boxOf(500, 0, 600, 50) },
      /box lies outside the picture, which spans 0,0 to 400,400/,
    );
    await refuses({ crop: boxOf(0, 0, 100, 100) }, /box is empty/);
    await refuses({ crop: boxOf(30, 160, 30.1, 200) }, /too small/);
    await refuses({ keep: at(200, 20) }, /nothing to keep at 200,20/);
    await refuses({ keep: at(900, 20) }, /900,20 lies outside the picture/);
    await refuses({ crop: boxOf(0, 100, 140, 300), keep: at(200, 200) }, /outside the box/);

    await refuses({ drop: at(200, 200) }, /leave nothing/, vector(house()));
  });

  it('says so if a point to drop lies on nothing', async () => {
    assert.match((await trace(vector(house()), { drop: at(900, 20) })).said, /nothing to drop at 900,20/);
  });
});

describe('pointing at a photo', () => {
  const crop = boxOf(60, 60, 340, 380);

  it('cuts the subject in the box out of the clutter', async () => {
    const result = await trace(await photo(clutter(700, 16) + house()), { crop });
    assertOutline(result, HOUSE);
    assert.equal(result.threshold, undefined);
  });

  it('drops a thing that touches the subject', async () => {
    const ball = '<circle cx="110" cy="120" r="38" fill="#fd0"/>';
    for (const background of [clutter(700, 16), paper('#ddd') + LAMP]) {
      const picture = await photo(background + ball + house());
      assertOutline(await trace(picture, { crop, drop: at(105, 112) }), HOUSE);
    }
  });

  it('traces the lines of a sketch that lies in the clutter', async () => {
    const sketch = `<circle cx="200" cy="220" r="190" fill="#eee"/>${house(line(2))}${DOOR_AND_WINDOW}`;
    const picture = await photo(clutter(700, 16) + sketch);
    assertOutline(await trace(picture, { crop: boxOf(70, 70, 330, 368), keep: at(200, 200) }), HOUSE);
  });
});
