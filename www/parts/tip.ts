import { html, nothing, render } from "lit";
import type { Spot } from "../generated/types.ts";
import type { Picture } from "../generated/watari.js";
import { grouped } from "./grouped.ts";

const MOST_LINES = 500;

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

/** Lists every spot's text, so that a figure embedded alone can be read without its view's tables. */
export function showTranscript(box: HTMLElement, label: string, picture: Picture): void {
  const count = picture.spots;
  const line = (_: unknown, index: number): unknown =>
    html`<li>${picture.spot({ index })?.[0].text.replaceAll("\t", " ").replace("\n", ": ").replaceAll("\n", "; ")}</li>`;
  render(
    html`<p>${label}.</p><ul>${Array.from({ length: Math.min(count, MOST_LINES) }, line)}</ul>
      ${count > MOST_LINES ? html`<p>The view's tables hold the other ${grouped(count - MOST_LINES)}.</p>` : nothing}`,
    box,
  );
}
