// A refused value stays in its box, with the reason beside it, while the scenario goes on without it.

import { diagnose } from "./engine/problem.ts";
import type { Problem, Session } from "./engine/session.ts";
import type { Diagnostic } from "./generated/types.ts";
import { placeName } from "./places.ts";

const JUDGED = "watari-judged";

/** Does what was typed in a box. If that throws a Diagnostic, the box is refused. */
export function judge(box: HTMLInputElement, take: () => void): void {
  const text = box.value;
  const tell = (error?: unknown): boolean =>
    box.dispatchEvent(new CustomEvent(JUDGED, { bubbles: true, detail: { error, text } }));
  try {
    tell();
    // Clearing an earlier refusal has put the accepted value back.
    box.value = text;
    take();
  } catch (error) {
    tell(error);
  }
}

/** Makes the refusals of the boxes inside an element the session's problem, until they are corrected. */
export function hearRefusals(element: HTMLElement, session: () => Session): void {
  element.addEventListener(JUDGED, (event) => {
    const [box, { error, text }] = [event.target as HTMLInputElement, (event as CustomEvent).detail];
    if (error) {
      const { place, cause, hint } = diagnose(error);
      session().complain({ place: place || nameOf(box), cause, hint }, { typed: { box, text } });
    } else if (session().problem?.typed?.box === box) session().dismiss();
  });
}

/** A slider's box goes by the slider's label. */
function nameOf(box: HTMLInputElement): string {
  const label = box.closest("label, .slider")?.querySelector("span");
  return label?.textContent ?? box.getAttribute("aria-label") ?? "";
}

/** Only someone who wrote JSON is told of its paths. */
export function asShown({ diagnostic, source }: Problem): Diagnostic {
  return source === undefined ? { ...diagnostic, place: placeName(diagnostic.place) } : diagnostic;
}

/** Whether the problem can be shown where it was typed. */
export function isInPlace(problem: Problem | undefined): boolean {
  return Boolean(problem?.typed?.box.isConnected);
}

/** Gives the function that puts the accepted value back: a box has it as its `value` attribute. */
export function markRefused(problem: Problem): () => void {
  if (!problem.typed) return () => {};
  const [{ box, text }, { place, cause, hint }] = [problem.typed, asShown(problem)];
  const note = Object.assign(document.createElement("p"), {
    className: "refusal",
    id: "refusal",
  });
  note.setAttribute("role", "alert");
  note.textContent = `${place}: ${cause}. ${hint}`;
  (box.closest("table, .slider, .adding, .item, .row") ?? box).after(note);
  // The page must not move under someone who has gone on to press something else.
  if (box.matches(":focus")) note.scrollIntoView({ block: "nearest" });
  box.value = text;
  box.setAttribute("aria-invalid", "true");
  box.setAttribute("aria-describedby", note.id);
  return () => {
    note.remove();
    if (box.hasAttribute("value")) box.value = box.defaultValue;
    box.removeAttribute("aria-invalid");
    box.removeAttribute("aria-describedby");
  };
}
