import type { Theme } from "./generated/types.ts";

/** The colours and the type size that CSS has settled on for the probe element; see base.css. */
export function readTheme(probe: Element): { theme: Theme; scale: number } {
  const style = getComputedStyle(probe);
  // color-mix makes every colour come out as color(srgb r g b), with parts from 0 to 1.
  const rgb = (colour: string): [number, number, number] => {
    const parts = (colour.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map((part) =>
      Math.max(0, Math.min(255, Math.round(255 * Number(part)))),
    );
    return [parts[0] ?? 0, parts[1] ?? 0, parts[2] ?? 0];
  };
  return {
    theme: { text: rgb(style.color), paper: rgb(style.backgroundColor), accent: rgb(style.borderTopColor) },
    scale: Number.parseFloat(style.fontSize) / 15 || 1,
  };
}
