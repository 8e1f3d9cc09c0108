// A view's colours: which scheme suits the page around it, and what CSS then settles on.

import type { Theme } from "./generated/types.ts";

type Rgb = Theme["text"];

/** A page's background serves as our paper only if it is this near to black or white. */
const PLAIN = 0.25;

const SYSTEM_IS_DARK = "(prefers-color-scheme: dark)";

/** Reads a computed colour, which is `rgb(0 to 255 …)` or `color(srgb 0 to 1 …)`. */
function parse(colour: string): { rgb: Rgb; opaque: boolean } {
  const [red = 0, green = 0, blue = 0, alpha = 1] = (colour.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  const unit = colour.startsWith("rgb") ? 1 : 255;
  const byte = (part: number): number => Math.max(0, Math.min(255, Math.round(unit * part)));
  return { rgb: [byte(red), byte(green), byte(blue)], opaque: alpha === 1 };
}

function brightness([red, green, blue]: Rgb): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** The element that this one is drawn in. */
function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
}

/** The colour behind an element, unless that is a picture or the browser's own. */
function backgroundOf(
  element: Element | undefined,
  read: (colour: string) => Rgb | undefined,
): Rgb | undefined {
  if (!element) return undefined;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== "none") return undefined;
  return read(backgroundColor) ?? backgroundOf(parentOf(element), read);
}

/**
 * What the page around an element looks like. A frame with no colours of its own takes those around
 * it. From another origin it cannot see them, and most notes are light.
 */
function surroundings(
  element: Element,
  read: (colour: string) => Rgb | undefined,
): { dark: boolean; paper?: Rgb } {
  const parent = parentOf(element) ?? element;
  const paper = backgroundOf(parent, read);
  const text = read(getComputedStyle(parent).color);
  const dark = Boolean((text && brightness(text) > 0.55) || (paper && brightness(paper) < 0.5));
  const frame = element.ownerDocument.defaultView?.frameElement;
  return frame && !dark && !paper ? surroundings(frame, read) : { dark, paper };
}

/** Gives a view the attributes and the variable from which base.css takes its colours. */
export function suitPage(view: HTMLElement, probe: HTMLElement): void {
  // A page may write its colours in any space, such as oklch. The probe's outline turns them into sRGB.
  const read = (colour: string): Rgb | undefined => {
    probe.style.outlineColor = colour;
    probe.style.outlineColor = `color-mix(in srgb, ${colour}, ${colour})`;
    const { rgb, opaque } = parse(getComputedStyle(probe).outlineColor);
    return opaque ? rgb : undefined;
  };
  const page = surroundings(view, read);
  const asked = { light: false, dark: true, auto: matchMedia(SYSTEM_IS_DARK).matches };
  const dark = asked[view.getAttribute("theme") as keyof typeof asked] ?? page.dark;
  const blends = page.paper ? Math.abs(brightness(page.paper) - (dark ? 0 : 1)) < PLAIN : dark === page.dark;
  view.setAttribute("scheme", dark ? "dark" : "light");
  view.toggleAttribute("boxed", !blends);
  view.style.setProperty("--page-paper", blends && page.paper ? `rgb(${page.paper})` : "");
}

/** Calls back when the colours around a view may have changed in a way that its probes cannot feel. */
export function watchColours(signal: AbortSignal, changed: () => void): void {
  matchMedia(SYSTEM_IS_DARK).addEventListener("change", changed, { signal });
  const outer = frameElement?.ownerDocument;
  if (!outer) return;
  // A theme switch sets a class or an attribute on one of these.
  const observer = new MutationObserver(changed);
  for (const element of [outer.documentElement, outer.body]) observer.observe(element, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** The colours and the type size that CSS has settled on for the probe element; see base.css. */
export function readTheme(probe: Element): { theme: Theme; scale: number } {
  // A transition that has just begun still has the old colours.
  for (const transition of probe.getAnimations()) transition.finish();
  const { color, backgroundColor, borderTopColor, fontSize } = getComputedStyle(probe);
  return {
    theme: { text: parse(color).rgb, paper: parse(backgroundColor).rgb, accent: parse(borderTopColor).rgb },
    scale: Number.parseFloat(fontSize) / 15 || 1,
  };
}
