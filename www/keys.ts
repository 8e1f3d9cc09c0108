// Slide shows and books turn the page on arrows, Space and letters. A key that one of our
// controls acts on must not reach them, and every other key must.

const MOVES = /^(Arrow|Page|Home$|End$)/;

function isOurs(event: KeyboardEvent): boolean {
  const [{ key }, target] = [event, event.composedPath()[0] as HTMLElement];
  if (event.defaultPrevented || target.closest("dialog")) return true;
  if (target.matches('input[type="range"]')) return MOVES.test(key);
  if (target.matches('input[type="radio"]')) return key === " " || key.startsWith("Arrow");
  if (target.matches('button, summary, input[type="checkbox"]')) return key === " " || key === "Enter";
  if (target.matches("input, textarea, select")) return !/^(Tab|Escape|F\d+)$/.test(key);
  if (target.matches("a")) return key === "Enter";
  if (/^Arrow(Left|Right)$/.test(key))
    return !target.matches("canvas") && target.scrollWidth > target.clientWidth;
  return MOVES.test(key) && target.scrollHeight > target.clientHeight;
}

export function keepOwnKeys(view: HTMLElement): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    view.addEventListener(type, (event) => isOurs(event) && event.stopPropagation());
  }
}
