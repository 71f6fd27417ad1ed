import { parseArgs } from 'node:util';
import type { ParseArgsConfig } from 'node:util';
import { messageOf } from '../core/refusal';

export const Exit = {
  fine: 0,
  /** The input has errors. */
  faulty: 1,
  /** A wrong call, or a file that cannot be read or written. */
  trouble: 2,
} as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

export function worst(first: Exit, second: Exit): Exit {
  return second > first ? second : first;
}

/** What each module in `commands` exports. */
export interface Command {
  /** Printed for `--help`. Its first line is the usage. */
  readonly help: string;
  run(args: string[]): Promise<Exit>;
}

/** An error that ends the command with a one-line message. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exit: Exit = Exit.trouble,
  ) {
    super(message);
  }
}

/** The command was called wrongly, so its usage follows the message. */
export class WrongCall extends Failure {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Arguments<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>>;

export function parseArguments<const O extends Options>(args: string[], options: O): Arguments<O> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to advise on its own syntax; its first sentence names the fault.
    throw new WrongCall(`${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

export function numberOption(flag: string, text: string, { least, most, whole = false }: Bounds): number {
  const value = (whole ? /^\d+$/ : /^(\d+|\d*\.\d+)$/).test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new WrongCall(
    `${flag} takes a ${whole ? 'whole ' : ''}number from ${least} to ${most}, not "${text}".`,
  );
}
