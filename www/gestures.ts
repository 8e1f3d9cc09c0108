// Tells which of the user's movements make one action, and which box a value was typed in.

import type { Origin } from "./engine/session.ts";
import { type Change, isStep } from "./store/history.ts";

const DRAGGING = ["input", "pointermove", "pointerup"];

const targetOf = (event: Event): EventTarget | undefined => event.composedPath()[0];
const isBox = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && ["text", "number"].includes(target.type);

export class Gestures {
  private event: Event | undefined;
  private gesture = {};
  private keyHeld = false;
  /** Whether a step was made since the first click of a series. */
  private acted = false;
  /** The box that holds typing which is not in the scenario yet. */
  private typing: EventTarget | undefined;

  constructor(view: HTMLElement) {
    for (const type of [...DRAGGING, "pointerdown", "keydown", "keyup", "click"])
      view.addEventListener(type, (event) => this.see(event), { capture: true });
  }

  /** `change` events stay inside the shadow root, so they are watched there. */
  watch(root: Node): void {
    for (const type of ["input", "change"])
      root.addEventListener(type, (event) => this.see(event), { capture: true });
  }

  /** A change, with what the event that is being handled says about it. */
  explain(change: Change): Change & Origin {
    this.acted ||= isStep(change);
    if (change.gesture || !this.event?.eventPhase) return change;
    const box = targetOf(this.event);
    if (isBox(box)) return { ...change, typed: { box, text: box.value } };
    return DRAGGING.includes(this.event.type) ? { ...change, gesture: this.gesture } : change;
  }

  /** What a key press asks of the history. A box with unfinished typing has its own undo. */
  travel(event: KeyboardEvent): Change["travel"] {
    const [key, target] = [event.key.toLowerCase(), targetOf(event)];
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
    if (target === this.typing || target instanceof HTMLTextAreaElement) return undefined;
    if (key === "z") return event.shiftKey ? "redo" : "undo";
    return key === "y" && event.ctrlKey ? "redo" : undefined;
  }

  private see(event: Event): void {
    const { type } = event;
    this.event = event;
    if (type === "keydown" || type === "keyup" || type === "pointerdown") this.keyHeld = type === "keydown";
    // A held arrow key sends a slider a `change` for each step.
    if (["pointerdown", "keyup", "change"].includes(type) && !this.keyHeld) this.gesture = {};
    if (type === "input" && isBox(targetOf(event))) this.typing = targetOf(event);
    if (type === "change") this.typing = undefined;
    if (type !== "click") return;
    if ((event as MouseEvent).detail <= 1) this.acted = false;
    else if (this.acted) {
      // The first click changed the work, and this one would hit whatever has taken its place.
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
