// A refused value stays in its box, with the reason beside it, while the scenario goes on without it.

import type { Problem } from "./engine/session.ts";

/** Whether the problem can be shown where it was typed. */
export function isInPlace(problem: Problem | undefined): boolean {
  return Boolean(problem?.typed?.box.isConnected);
}

/** Gives the function that puts the accepted value back: a box has it as its `value` attribute. */
export function markRefused({ diagnostic: { place, cause, hint }, typed }: Problem): () => void {
  if (!typed) return () => {};
  const { box, text } = typed;
  const note = Object.assign(document.createElement("p"), {
    className: "refusal",
    id: "refusal",
    role: "alert",
  });
  note.textContent = `${place}: ${cause}. ${hint}`;
  (box.closest("table, .slider, .adding, .item, .row") ?? box).after(note);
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
