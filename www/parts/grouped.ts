/** A count with commas between its thousands. `toLocaleString` would load its tables first, in a long task. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
