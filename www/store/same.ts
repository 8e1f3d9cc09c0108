import { packedOf } from "./links.ts";

/** Whether two parts of a scenario are equal. Long lists of links are compared by their marks. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [first, second] = [packedOf(a)?.standIn ?? a, packedOf(b)?.standIn ?? b];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => same(Reflect.get(first, key), Reflect.get(second, key)))
  );
}
