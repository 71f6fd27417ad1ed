import { unsized, viewBoxOf } from './judge';

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function figure({ name, svg, points, corners, kind, score, kept, inside, isClean }) {
  const viewBox = viewBoxOf(svg);
  const radius = Math.max(viewBox[2], viewBox[3]) / 50;
  const dots = corners.map(
    (id) => `<circle cx="${points[2 * id - 2]}" cy="${points[2 * id - 1]}" r="${radius}"/>`,
  );
  const scores = {
    one: `IoU ${score.toFixed(3)}`,
    close: `kept ${kept?.toFixed(3)} in ${inside?.toFixed(3)}`,
    far: 'far parts',
  };
  return `<figure>
  <img src="data:image/svg+xml;base64,${Buffer.from(unsized(svg)).toString('base64')}" alt="">
  <svg viewBox="${viewBox.join(' ')}"><polygon points="${points.join(' ')}"/>${dots.join('')}</svg>
  <figcaption>${escaped(name)}<br>${isClean ? scores[kind] : 'NOT CLEAN'}, ${points.length / 2} v</figcaption>
</figure>`;
}

/** A page with each piece drawn over its icon. */
export function contactSheet(results) {
  return `<!doctype html>
<meta charset="utf-8">
<title>Imported icons, the worst first</title>
<style>
  body { display: flex; flex-wrap: wrap; gap: 8px; font: 10px sans-serif; background: white }
  figure { position: relative; width: 150px; margin: 0; overflow-wrap: anywhere }
  img, svg { width: 150px; height: 150px; overflow: visible }
  img { opacity: 0.4 }
  svg { position: absolute; left: 0 }
  polygon { fill: #fb03; stroke: #d20; vector-effect: non-scaling-stroke }
  circle { fill: #06f }
</style>
${results.map(figure).join('\n')}
`;
}
