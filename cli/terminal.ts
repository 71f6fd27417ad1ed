import { messageOf } from '../core/refusal';
import { Exit, Failure } from './command';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof STYLES;

/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a file or its name, made unable to move the cursor or start a line. Its length stays. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? ' ' : '\ufffd'));
}

/** JSON with the escapes that `JSON.stringify` leaves out but a terminal would act on. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export class Output {
  private opened: NodeJS.WriteStream | undefined;

  constructor(private readonly name: 'stdout' | 'stderr') {}

  get isTerminal(): boolean {
    return this.stream.isTTY;
  }

  /** Writes as given: pass anything of the user's through `printable` first. */
  write(data: string | Uint8Array): void {
    if (!this.stream.destroyed) this.stream.write(data);
  }

  line(text = ''): void {
    this.write(`${text}\n`);
  }

  /** Coloured if this is a terminal that wants colour. */
  styled(style: Style, text: string): string {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const coloured = FORCE_COLOR ? FORCE_COLOR !== '0' : this.isTerminal && !NO_COLOR && TERM !== 'dumb';
    return coloured ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  private get stream(): NodeJS.WriteStream {
    return (this.opened ??= process[this.name].on('error', (error: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, is no fault: the work goes on unheard.
      if (error.code === 'EPIPE' || this.name === 'stderr') return;
      complain(new Failure(`cannot write the output: ${describeSystemError(error)}`));
      process.exit(Exit.trouble);
    }));
  }
}

export const stdout = new Output('stdout');
export const stderr = new Output('stderr');

/** Tells of an error in one line, and gives the exit code that it calls for. */
export function complain(error: unknown): Exit {
  stderr.line(`jigwin: ${printable(messageOf(error))}`);
  return error instanceof Failure ? error.exit : Exit.trouble;
}

const SYSTEM_ERRORS: Partial<Record<string, string>> = {
  EACCES: 'permission denied',
  EBUSY: 'another program has it open',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'it already exists',
  EFBIG: 'the file would be too large',
  EISDIR: 'it is a folder',
  ELOOP: 'its links run in a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

export function describeSystemError(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? messageOf(error);
}
