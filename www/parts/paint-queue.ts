// Painting that can wait is done one picture to a task, so that the page keeps answering.

const waiting = new Set<() => void>();

export function paintLater(paint: () => void): void {
  if (waiting.size === 0) setTimeout(next);
  waiting.add(paint);
}

function next(): void {
  const [paint] = waiting;
  if (!paint) return;
  waiting.delete(paint);
  if (waiting.size > 0) setTimeout(next);
  paint();
}
