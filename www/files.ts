// Files in and out.

import type { Diagnostic } from "./generated/types.ts";

export function save(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject({
        place: file.name,
        cause: "it could not be read",
        hint: "Choose a file, not a folder.",
      } satisfies Diagnostic);
    reader.readAsText(file);
  });
}
