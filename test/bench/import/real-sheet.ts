import { escapeText } from 'entities';

const COLUMNS = 6;
const CELL = { width: 320, height: 350, picture: 310 };
const MEDIA_TYPES = { png: 'image/png', jpeg: 'image/jpeg', svg: 'image/svg+xml' };

function drawn({ attempts, pointing, picture }) {
  const [{ outline, reference }] = attempts;
  if (!picture) return '';
  const { box } = picture;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const unit = Math.max(width, height) / CELL.picture;
  const ring = (points, colour, fill = 'none') =>
    `<polygon points="${points.join(' ')}" fill="${fill}" fill-opacity=".25" stroke="${colour}" stroke-width="${1.2 * unit}"/>`;
  const dots = (points, colour) =>
    points.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="${4 * unit}" fill="${colour}"/>`).join('');
  const data = `data:${MEDIA_TYPES[picture.kind]};base64,${Buffer.from(picture.bytes).toString('base64')}`;
  return `<g transform="scale(${1 / unit}) translate(${-box.left} ${-box.top})">
    <image x="${box.left}" y="${box.top}" width="${width}" height="${height}" opacity=".6" href="${data}"/>
    ${ring(reference, '#0a0')}${ring(outline, '#d20', '#fb0')}
    ${attempts.length > 1 ? ring(attempts.at(-1).outline, '#04f') : ''}
    ${dots(pointing.keep, '#0a0')}${dots(pointing.drop, '#c0c')}
  </g>`;
}

function caption({ attempts }) {
  const [{ iou = 0, distance = 1, isRight, warning }] = attempts;
  const clicks = attempts.at(-1).isRight ? `right at click ${attempts.length - 1}` : 'STAYS WRONG';
  return [`${iou.toFixed(2)}, ${(100 * distance).toFixed(1)}%`, warning, !isRight && clicks]
    .filter(Boolean)
    .join(', ');
}

/** Each drawing with its reference in green, its first outline in red, and its outline after the clicks in blue. */
export function realSheet(results) {
  const rank = ({ attempts: [{ isRight = false, warning }] }) => 2 * isRight + (isRight !== !!warning);
  const cells = results
    .toSorted((a, b) => rank(a) - rank(b))
    .map(
      (result, i) =>
        `<g transform="translate(${5 + CELL.width * (i % COLUMNS)} ${5 + CELL.height * Math.floor(i / COLUMNS)})">
    ${drawn(result)}
    <text y="${CELL.picture + 14}">${escapeText(result.fileName)}</text>
    <text y="${CELL.picture + 30}">${caption(result)}</text>
  </g>`,
    );
  const size = `width="${COLUMNS * CELL.width}" height="${CELL.height * Math.ceil(cells.length / COLUMNS)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14">
  <rect width="100%" height="100%" fill="#eee"/>
  ${cells.join('\n')}
</svg>`;
}
