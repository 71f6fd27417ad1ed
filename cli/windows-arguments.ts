/** Flags whose value is text, in which a quote is meant. No Windows path can hold one. */
const TEXT_FLAG = /^--(title|author|text)(=|$)/;

/**
 * Windows reads the end of `"C:\Games\Pieces\"` as an escaped quote, and so takes what was inside
 * quotes after it for outside, and the reverse. This gives the arguments as they were typed.
 */
export function undoEscapedQuotes(args: readonly string[]): string[] {
  const typed: string[] = [];
  let word = '';
  let inverted = false;
  const isText = (): boolean => TEXT_FLAG.test(word) || TEXT_FLAG.exec(typed.at(-1) ?? '')?.[2] === '';
  const endWord = (): void => {
    typed.push(word);
    word = '';
  };
  for (const [index, argument] of args.entries()) {
    for (const character of argument) {
      if (character === '"' && !isText()) {
        word += '\\';
        inverted = !inverted;
      } else if (!inverted || character !== ' ') word += character;
      else if (word) endWord();
    }
    if (inverted && index < args.length - 1) word += ' ';
    else if (word || !inverted) endWord();
  }
  return typed;
}
