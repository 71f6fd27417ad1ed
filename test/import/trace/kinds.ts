/** For each kind of picture: a name, the file, and the outline or the warning that it must give with no setting. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  DOOR_AND_WINDOW,
  FLOWER,
  HOUSE,
  LAMP,
  bitmap,
  checkerboard,
  clutter,
  flower,
  gradient,
  house,
  line,
  openFlower,
  paper,
  photo,
  rect,
  vector,
} from './scenes';

const reported = (name) => () => readFileSync(join(__dirname, 'reported', `${name}.jpg`));
const OUTLINED = house(line(2)) + DOOR_AND_WINDOW;
const PENCIL = flower(line(1.5, '#555'));
const SHEET = (turn = 0) => rect(35, 30, 330, 345, `fill="#f2efe6" transform="rotate(${turn} 200 200)"`);
const WOOD = clutter(900, 9, ['#7a5230', '#86603a', '#6b4526', '#8f6a42']);
const rules = (left, width) =>
  Array.from({ length: 16 }, (_, i) => rect(left, 45 + 20 * i, width, 1, 'fill="#bcd"')).join('');
const TIGHT_HOUSE = { area: HOUSE.area, box: [0, 0, 240, 280] };
const TIGHT_FLOWER = { area: FLOWER.area, box: [0, 0, 260, 260] };
const times = (scale, { area, box }) => ({
  area: area * scale * scale,
  box: box.map((side) => side * scale),
});

export const KINDS = {
  'an outline with a gap': [
    ['fine', () => vector(openFlower(4, line(1))), FLOWER],
    [
      'wide, with a detail inside',
      () => bitmap(paper() + openFlower(7, line(2)) + '<circle cx="200" cy="200" r="12"/>'),
      FLOWER,
    ],
    [
      'bold',
      () => bitmap(paper() + openFlower(2, line(14))),
      { area: FLOWER.area + 7 * 830, box: [63, 63, 337, 337] },
    ],
    [
      'at a corner, with a door',
      () => vector(`<path d="M80 180L200 80l120 100v180H95M80 350V180" ${line(2)}/>${DOOR_AND_WINDOW}`),
      HOUSE,
    ],
    ['in pencil', () => photo(paper('#eee8dd') + openFlower(3, line(1.5, '#555')) + LAMP), FLOWER],
  ],
  'a sheet short of the page': [
    ['white', () => vector(rect(20, 10, 370, 370, 'fill="#fff"') + flower()), FLOWER],
    ['white, short on one side', () => vector(rect(0, 0, 400, 380, 'fill="#fff"') + OUTLINED), HOUSE],
    ['cream, in a PNG', () => bitmap(rect(4, 4, 392, 392, 'fill="#fdf6e3"') + flower()), FLOWER],
    [
      'white, with round corners',
      () => vector(rect(30, 30, 340, 350, 'rx="20" fill="#fff"') + house()),
      HOUSE,
    ],
  ],
  'a frame': [
    [
      'that an outline stands on',
      () => bitmap(paper() + rect(15, 15, 370, 345, line(2)) + house(line(2))),
      HOUSE,
    ],
    ['fine', () => bitmap(paper() + rect(15, 15, 370, 370, line(2)) + flower(line(2))), FLOWER],
    ['bold, on the very edge', () => bitmap(paper() + rect(0, 0, 400, 400, line(24)) + OUTLINED), HOUSE],
    [
      'double',
      () => bitmap(paper() + rect(8, 8, 384, 384, line(4)) + rect(18, 18, 364, 364, line(1)) + OUTLINED),
      HOUSE,
    ],
    ['round, on no paper', () => vector(rect(15, 15, 370, 370, `rx="25" ${line(3)}`) + flower()), FLOWER],
    [
      'dashed',
      () => bitmap(paper() + rect(15, 15, 370, 370, `stroke-dasharray="12 8" ${line(2)}`) + OUTLINED),
      HOUSE,
    ],
    [
      'scanned askew',
      () =>
        photo(
          paper('#f6f6f2') + rect(25, 25, 350, 355, `transform="rotate(2 200 200)" ${line(3)}`) + OUTLINED,
        ),
      HOUSE,
    ],
    ['that the drawing stands on', () => bitmap(paper() + rect(15, 15, 370, 345, line(2)) + house()), HOUSE],
    [
      'round an outline with a gap',
      () => bitmap(paper() + rect(15, 15, 370, 370, line(3, 'navy')) + openFlower(3, line(2))),
      FLOWER,
    ],
  ],
  'a tight crop': [
    [
      'with one pale corner',
      () => bitmap(paper('#ddd') + '<path d="M0 0h150v250h250V400H0z" fill="navy"/>'),
      { area: 97500, box: [0, 0, 400, 400] },
    ],
    ['of a house', () => bitmap(paper() + house(), '80 80 240 280'), TIGHT_HOUSE],
    ['on yellow', () => bitmap(paper('#fe8') + house(), '80 80 240 280'), TIGHT_HOUSE],
    ['as a JPEG', () => photo(paper() + house(), { grain: 0, view: '80 80 240 280' }), TIGHT_HOUSE],
    ['of an outline', () => bitmap(paper() + house(line(4)), '80 80 240 280'), TIGHT_HOUSE],
    ['of a flower', () => bitmap(paper() + flower(), '70 70 260 260'), TIGHT_FLOWER],
    [
      'of two colours',
      () => bitmap(paper() + house() + rect(80, 180, 240, 180, 'fill="#ec7"'), '80 80 240 280'),
      TIGHT_HOUSE,
    ],
    [
      'on three sides',
      () => bitmap(paper() + house(), '80 60 240 300'),
      { area: HOUSE.area, box: [0, 20, 240, 300] },
    ],
  ],
  'a painted checkerboard': [
    [
      'fine, in a large picture',
      () => bitmap(checkerboard(2, '#fff', '#ccc') + house(), undefined, 4),
      times(4, HOUSE),
    ],
    ['small', () => bitmap(checkerboard(8, '#fff', '#ccc') + flower()), FLOWER],
    ['dark, and scaled', () => bitmap(checkerboard(12.5, '#666', '#444') + house('fill="#fc0"')), HOUSE],
    ['pale, as a JPEG', () => photo(checkerboard(10, '#fff', '#eee') + flower(), { grain: 0 }), FLOWER],
    ['behind an outline', () => bitmap(checkerboard(20, '#fff', '#bbb') + OUTLINED), HOUSE],
    ['behind a grey shape', () => bitmap(checkerboard(16, '#fff', '#ccc') + house('fill="#999"')), HOUSE],
  ],
  'a translucent shape': [
    [
      'that a mark nearly fills',
      () => bitmap(house('fill="blue" opacity=".35"') + rect(100, 180, 200, 160, '')),
      HOUSE,
    ],
    [
      'with an opaque mark',
      () => vector(flower('fill="teal" opacity=".25"') + '<circle cx="200" cy="200" r="30"/>'),
      FLOWER,
    ],
    [
      'with a large one',
      () => bitmap(house('fill="red" opacity=".4"') + rect(130, 200, 140, 140, '')),
      HOUSE,
    ],
  ],
  'a gradient': [
    [
      'from white to blue',
      () => bitmap(gradient('linear', '#fff', '#48c', 'x2="0" y2="1"') + house()),
      HOUSE,
    ],
    ['from black to white', () => bitmap(gradient('linear', '#000', '#fff') + flower('fill="#e21"')), FLOWER],
    ['round, in an SVG', () => vector(gradient('radial', '#ffd', '#e94') + flower()), FLOWER],
    [
      'aslant, as a JPEG',
      () => photo(gradient('linear', '#f8c', '#6ce', 'y2="1"') + house('fill="#243"'), { grain: 0 }),
      HOUSE,
    ],
    ['behind an outline', () => bitmap(gradient('linear', '#fe9', '#7bd') + OUTLINED), HOUSE],
  ],
  'paper on a table': [
    [
      'squared',
      () =>
        photo(
          paper('#eee') +
            rules(0, 400) +
            `<g transform="rotate(90 200 200)">${rules(0, 400)}</g>` +
            house(line(2)) +
            LAMP,
        ),
      HOUSE,
    ],
    ['askew', () => photo(paper('#654') + SHEET(5) + PENCIL + LAMP), FLOWER],
    ['of grained wood', () => photo(WOOD + SHEET(-3) + OUTLINED + LAMP), HOUSE],
    ['that is pale', () => photo(paper('#c9c4bb') + SHEET() + house() + LAMP), HOUSE],
    ['that shows on two sides', () => photo(WOOD + rect(-20, -20, 390, 400, 'fill="#eee"') + PENCIL), FLOWER],
    [
      'seen at a slant',
      () => photo(paper('#345') + '<path d="M60 35h280l45 350H15z" fill="#e8e4da"/>' + PENCIL + LAMP),
      FLOWER,
    ],
    ['with a cluttered cloth', () => photo(clutter(400, 14) + SHEET(2) + OUTLINED), HOUSE],
    ['ruled', () => photo(paper('#654') + SHEET() + rules(35, 330) + house(line(3)) + LAMP), HOUSE],
    [
      'ruled, with no table in sight',
      () => photo(paper('#eee') + rules(0, 400) + flower(line(2, '#228')) + LAMP),
      FLOWER,
    ],
    [
      'with a shadow beside the shape',
      () =>
        photo(
          paper('#eee') +
            `<g transform="translate(14 10)">${flower('opacity=".2"')}</g>` +
            flower('fill="#222"') +
            LAMP,
        ),
      FLOWER,
    ],
  ],
  'a reported photo': [
    ['of a pencil outline that is partly coloured', reported('pencil-outline-partly-coloured'), HOUSE],
    ['with shade along the bottom', reported('shade-along-the-bottom'), 'thread'],
    ['of a shape that overhangs its sheet', reported('overhangs-the-sheet'), 'photo'],
    ['that is small on a white page', reported('small-photo-on-a-white-page'), 'photo'],
  ],
  'a hairline in a large scan': [
    ['grey', () => bitmap(paper() + flower(line(0.15, '#666')), undefined, 7), times(7, FLOWER)],
  ],
  'a warning': [
    [
      'a mark on a haze',
      () =>
        bitmap(
          `<filter id="b"><feGaussianBlur stdDeviation="8"/></filter>${flower('opacity=".3" filter="url(#b)"')}<circle cx="200" cy="200" r="20"/>`,
        ),
      'fragment',
    ],
    [
      'a photo with a white sky',
      () => photo(clutter(2500, 7) + rect(0, 0, 400, 300, 'fill="#fff"') + house(), { grain: 0 }),
      'photo',
    ],
    [
      'a shape that fades into its gradient',
      () => bitmap(gradient('linear', '#fff', '#000') + house('fill="#808080"')),
      'ambiguous',
    ],
    ['a cluttered photo', () => photo(clutter(700, 16) + house()), 'photo'],
    [
      'a photo with a white margin',
      () => bitmap(clutter(700, 16) + house() + rect(0, 0, 400, 400, line(60, '#fff'))),
      'photo',
    ],
    [
      'a scene that fills the page',
      () => vector(paper('#9cf') + rect(0, 220, 400, 180, 'fill="#4a4"') + house()),
      'frame',
    ],
    ['blank paper on a table', () => photo(paper('#654') + SHEET(5)), 'frame'],
    ['a line', () => vector(`<path d="M50 300V80h300v220" ${line(2)}/>`), 'thread'],
    [
      'one of many far parts',
      () => vector([40, 180, 320].flatMap((x) => [40, 320].map((y) => rect(x, y, 40, 40, ''))).join('')),
      'fragment',
    ],
  ],
};
