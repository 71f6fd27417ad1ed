/** "sleeping_cat.svg" becomes "Sleeping Cat". A name that has capitals keeps its letter case. */
export function titleFrom(fileName: string): string {
  const words = stemOf(fileName)
    .normalize('NFC')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  if (words !== words.toLowerCase()) return words;
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/s, '');
}
