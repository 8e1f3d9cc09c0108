// What a finger on a chart or a slider is doing.

/** In CSS pixels. By then a browser has decided whether to scroll. */
const SLOP = 16;

/** Until it is a drag, nothing may change, since it may yet turn out to be a scroll. */
export function swipeOf(start: PointerEvent, now: PointerEvent): "tap" | "drag" | "scroll" {
  const [across, down] = [Math.abs(now.clientX - start.clientX), Math.abs(now.clientY - start.clientY)];
  if (Math.hypot(across, down) < SLOP) return "tap";
  return across > down ? "drag" : "scroll";
}
