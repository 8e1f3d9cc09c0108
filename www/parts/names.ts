// A typed list of names.

const WORD = /[^\s,;、，；]+/g;

const folded = (name: string): string => name.trim().replace(/\s+/g, " ").toLowerCase();

/** Commas, semicolons and spaces part names alike, except inside a `known` name, of which the longest is taken. */
export function splitNames(text: string, known: readonly string[]): string[] {
  const whole = new Set(known.map(folded));
  const mostWords = known.reduce((most, name) => Math.max(most, name.match(WORD)?.length ?? 0), 1);
  const words = [...text.matchAll(WORD)].map(({ index, 0: word }) => [index, index + word.length]);
  const span = (first: number, count: number): string =>
    text.slice(words[first]?.[0], words[first + count - 1]?.[1]);
  const names: string[] = [];
  for (let first = 0; first < words.length; ) {
    let count = Math.min(mostWords, words.length - first);
    while (count > 1 && !whole.has(folded(span(first, count)))) count -= 1;
    names.push(span(first, count).replace(/\s+/g, " "));
    first += count;
  }
  return names;
}
