import { html, nothing, render } from "lit";
import type { Spot } from "../generated/types.ts";

/** Shows a spot's text beside it, inside the picture. A tab in a line parts a name from its value. */
export function showTip(tip: HTMLElement, spot: Spot | undefined, scale: number): void {
  const lines = spot?.text
    .split("\n")
    .map((line) => html`<div>${line.split("\t").map((part) => html`<span>${part} </span>`)}</div>`);
  render(lines ?? nothing, tip);
  tip.classList.toggle("open", spot !== undefined);
  const frame = tip.parentElement;
  if (!spot || !frame) return;
  const { left, right, top, bottom } = spot.area;
  const within = (at: number, room: number): string => `${Math.max(0, Math.min(room, at))}px`;
  const [across, down] = [frame.clientWidth - tip.offsetWidth, frame.clientHeight - tip.offsetHeight];
  const beside = right * scale + 10 <= across ? right * scale + 10 : left * scale - 10 - tip.offsetWidth;
  const under = bottom * scale + 6 <= down ? bottom * scale + 6 : top * scale - 6 - tip.offsetHeight;
  tip.style.left = within(beside < 0 ? across : beside, across);
  tip.style.top = within(beside < 0 ? under : ((top + bottom) * scale - tip.offsetHeight) / 2, down);
}
