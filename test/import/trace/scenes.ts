/** Pictures of the kinds that people really have, drawn round a house or a flower on a page of 400 by 400. */
import { Resvg } from '@resvg/resvg-wasm';
import { seededRandom } from '../../../core/puzzle/random';
import { jpeg, png, svg } from '../samples';
import { loadResvg } from '../../resvg';

const HOUSE_POINTS = '80,180 200,80 320,180 320,360 80,360';
export const HOUSE = { area: 55200, box: [80, 80, 320, 360] };
export const house = (style = 'fill="#b03a2e"') => `<polygon points="${HOUSE_POINTS}" ${style}/>`;

const petals = Array.from({ length: 180 }, (_, i) => {
  const angle = (i * Math.PI) / 90;
  const radius = 100 + 30 * Math.cos(4 * angle);
  return `${200 + radius * Math.cos(angle)},${200 + radius * Math.sin(angle)}`;
});
export const FLOWER = { area: Math.PI * (100 ** 2 + 30 ** 2 / 2), box: [70, 70, 330, 330] };
export const flower = (style = 'fill="#2e6ab0"') => `<polygon points="${petals.join(' ')}" ${style}/>`;
/** With a gap of about 3.5 units for each point left out. */
export const openFlower = (missing, style) =>
  `<polyline points="${petals.slice(missing - 1).join(' ')}" ${style}/>`;

export const line = (width, colour = '#000') => `fill="none" stroke="${colour}" stroke-width="${width}"`;
export const rect = (x, y, width, height, style) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${style}/>`;
export const paper = (fill = '#fff') => rect(-50, -50, 500, 500, `fill="${fill}"`);
export const DOOR_AND_WINDOW = rect(170, 270, 60, 90, line(2)) + rect(110, 200, 40, 40, line(2));

export const gradient = (kind, from, to, attributes = '') =>
  `<${kind}Gradient id="g" ${attributes}><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></${kind}Gradient>` +
  rect(0, 0, 400, 400, 'fill="url(#g)"');

export const checkerboard = (side, light, dark) =>
  `<pattern id="c" x="3" y="5" width="${2 * side}" height="${2 * side}" patternUnits="userSpaceOnUse">` +
  `<path d="M0 0h${side}v${2 * side}h${side}v-${side}H0z" fill="${dark}"/></pattern>${paper(light)}${paper('url(#c)')}`;

/** Blots of many colours, or of the few that are given. */
export function clutter(count, size, colours = ['#574', '#8a6', '#342', '#a97', '#68a', '#ccb']) {
  const random = seededRandom(5);
  const blot = (_, i) =>
    `<ellipse cx="${400 * random()}" cy="${400 * random()}" rx="${size * (0.3 + random())}" ry="${size * random()}" fill="${colours[i % colours.length]}"/>`;
  return paper(colours[0]) + Array.from({ length: count }, blot).join('');
}

/** Light that falls off towards one corner. */
export const LAMP =
  '<linearGradient id="l" x2="1" y2="1"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".35"/></linearGradient>' +
  rect(0, 0, 400, 400, 'fill="url(#l)"');

export const vector = (content, view = '0 0 400 400') => svg(content, `viewBox="${view}"`);

async function render(content, view, scale) {
  await loadResvg();
  const { width, height, pixels } = new Resvg(vector(content, view), {
    fitTo: { mode: 'zoom', value: scale },
  }).render();
  return { width, height, data: new Uint8ClampedArray(pixels) };
}

export async function bitmap(content, view?, scale = 1) {
  return png(await render(content, view, scale));
}

export async function photo(content, { grain = 3, quality = 85, view = undefined } = {}) {
  const pixels = await render(content, view, 1);
  const random = seededRandom(3);
  for (let i = 0; i < pixels.data.length; i += 4) {
    const noise = 2 * grain * (random() + random() + random() - 1.5);
    for (let channel = 0; channel < 3; channel++) pixels.data[i + channel] += noise;
  }
  return jpeg(pixels, quality);
}
