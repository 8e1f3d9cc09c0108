// Text in a box that is not in the Scenario yet, because it was refused or not submitted.
// It outlasts a change of tab and, where the page may store things, a reload.

const drafts = new Map<string, string | null>();

export function draft(name: string): string | null {
  if (!drafts.has(name)) drafts.set(name, stored(() => sessionStorage.getItem(`watari ${name}`)) ?? null);
  return drafts.get(name) ?? null;
}

export function setDraft(name: string, text: string | null): void {
  drafts.set(name, text);
  const key = `watari ${name}`;
  stored(() => (text === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, text)));
}

/** A sandboxed frame has no storage, and any page's may be full. */
function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
