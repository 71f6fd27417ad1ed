import { existsSync, fstatSync, mkdirSync, statSync } from 'node:fs';
import { dirname, extname, join, parse, resolve } from 'node:path';
import { encode, safestEncoding } from '../../../core/template/encoding';
import type { ImportedPiece } from '../../../import/jobs';
import { Failure, WrongCall } from '../../command';
import { FileFailure, STDIN, identityOf, writeFile } from '../../files';
import { stdout } from '../../terminal';
import type { ImportCall } from './flags';

export const STDOUT = '-';

/** Where the templates of one run go. None replaces an input of the run, or an earlier result. */
export class Outputs {
  /** By identity. */
  private readonly inputs: Set<string>;
  /** By identity and by caseless path, with the drawing that each was made from. */
  private readonly written = new Map<string, string>();
  /** The one file that `-o` names, if it does. */
  private readonly file: string | undefined;

  constructor(
    private readonly call: ImportCall,
    drawings: readonly string[],
  ) {
    const { settings } = call;
    const isPiped = drawings.length === 1 && drawings[0] === STDIN && !settings.split;
    const { output = isPiped ? STDOUT : undefined } = call;
    this.file = output !== undefined && namesFile(output) ? output : undefined;
    if (this.file !== undefined && drawings.length > 1) {
      throw new WrongCall(
        `Several drawings need a folder after -o, not "${this.file}". End a folder's name with a slash.`,
      );
    }
    if (this.file === STDOUT && settings.split)
      throw new WrongCall('--split needs a file or a folder after -o.');
    this.inputs = new Set([...drawings, ...(settings.font ? [settings.font] : [])].map(identityOfInput));
  }

  /**
   * Writes all of a drawing's templates or, if a file is in the way of one, none. Returns their paths.
   * `usual` is where a single one goes without `-o`.
   */
  async write(drawing: string, usual: string, pieces: readonly ImportedPiece[]): Promise<string[]> {
    const { output, settings } = this.call;
    const single = this.file ?? (output === undefined ? usual : join(output, parse(usual).base));
    const { dir, name, ext } = parse(single);
    const paths = settings.split ? pieces.map((_, i) => join(dir, `${name}-${i + 1}${ext}`)) : [single];
    for (const path of paths) if (path !== STDOUT) this.requireFree(drawing, path);
    for (const [index, path] of paths.entries()) {
      const { text } = pieces[index];
      const template = encode(text, safestEncoding(text));
      if (path === STDOUT) stdout.write(template);
      else {
        makeFolder(dirname(path));
        await writeFile(path, template, this.call);
        this.written.set(identityOf(path), drawing).set(caseless(path), drawing);
      }
    }
    return paths;
  }

  private requireFree(drawing: string, path: string): void {
    const identity = identityOf(path);
    const earlier = this.written.get(identity) ?? this.written.get(caseless(path));
    if (earlier !== undefined) throw new Failure(`${drawing}: ${path} was just made from ${earlier}.`);
    if (this.inputs.has(identity)) {
      throw new Failure(
        identity === identityOfInput(drawing)
          ? `${drawing}: the template would replace its own drawing. Name another file with -o.`
          : `${drawing}: the template would replace ${path}, which is an input. To name the output, put -o before it.`,
      );
    }
    if (!this.call.force && existsSync(path) && statSync(path).isFile()) {
      throw new Failure(`${path} already exists. Add --force to overwrite it.`);
    }
  }
}

/** The game's folder is on Windows, where `CAT.asc` is `cat.asc`. */
function caseless(path: string): string {
  return resolve(path).toLowerCase();
}

/** What exists is what it is. A new name is a file if it has an extension and does not end in a slash. */
function namesFile(output: string): boolean {
  if (output === STDOUT) return true;
  return existsSync(output)
    ? !statSync(output).isDirectory()
    : extname(output) !== '' && !/[\\/]$/.test(output);
}

/** The shell may have opened a file as standard input. */
function identityOfInput(path: string): string {
  if (path !== STDIN) return identityOf(path);
  const stats = fstatSync(0, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : STDIN;
}

function makeFolder(folder: string): void {
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new FileFailure('write', folder, error);
  }
}
