import { STARTERS, withAuthor } from '../../examples/starters';
import { Exit, WrongCall, parseArguments } from '../command';
import { writeFile } from '../files';
import { printable, stdout } from '../terminal';

const SHAPES = [...STARTERS.keys()].join(', ');

export const help = `Usage: jigwin new [SHAPE] [-o OUT.asc] [--author A] [--force]

Writes a template to start from: the square, the standard jigsaw piece, or a drawing.

  SHAPE              ${SHAPES.replace(/(.{50,}?,) /g, `$1\n${' '.repeat(21)}`)}
  -o, --output FILE  Write to this file, not to standard output
  --author A         Name the author
  --force            Overwrite the file if it exists`;

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = parseArguments(args, {
    output: { type: 'string', short: 'o', default: '-' },
    author: { type: 'string', default: '' },
    force: { type: 'boolean', default: false },
  });
  const [shape = 'square', ...others] = positionals;
  if (others.length > 0) throw new WrongCall('Name one shape. To name the file, put -o before it.');
  const starter = STARTERS.get(shape.toLowerCase());
  if (starter === undefined) {
    const advice = /\.asc$/i.test(shape) ? 'To name the file, put -o before it.' : `Choose from: ${SHAPES}.`;
    throw new WrongCall(`There is no shape "${shape}". ${advice}`);
  }
  const text = withAuthor(starter, values.author);
  if (values.output === '-') {
    stdout.write(text);
  } else {
    await writeFile(values.output, text, values);
    stdout.line(`Wrote ${printable(values.output)}`);
  }
  return Exit.fine;
}
