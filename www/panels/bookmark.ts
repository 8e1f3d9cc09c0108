// The reader's place in the paper, kept while they look at one of its figures in Compare.

const OPENERS = "button.plain";

/** For each view: which button was pressed, in which panel, and how far down the screen it was. */
const places = new WeakMap<Node, { panel: Element; opener: number; top: number }>();

export function markPlace(panel: Element, pressed: Element): void {
  const button = pressed.closest(OPENERS);
  if (!button) return;
  const opener = [...panel.querySelectorAll(OPENERS)].indexOf(button);
  places.set(panel.getRootNode(), { panel, opener, top: button.getBoundingClientRect().top });
}

/** Someone who presses the tab starts at the top, as with any other. */
export function forgetPlace(inside: Element): void {
  places.delete(inside.getRootNode());
}

export function returnToPlace(panel: Element): void {
  const place = places.get(panel.getRootNode());
  if (!place || place.panel === panel) return;
  forgetPlace(panel);
  // By then the tables have their rows.
  requestAnimationFrame(() => {
    const button = panel.querySelectorAll<HTMLElement>(OPENERS)[place.opener];
    if (!button) return;
    // Unlike scrolling the window, this works inside whatever holds the view.
    button.style.scrollMarginTop = `${place.top}px`;
    button.scrollIntoView({ block: "start", behavior: "instant" });
    button.style.scrollMarginTop = "";
    button.focus({ preventScroll: true });
  });
}
