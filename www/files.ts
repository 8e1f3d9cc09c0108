// Files in and out.

import type { Diagnostic, Frame } from "./generated/types.ts";
import type { ReportHandle } from "./generated/watari.js";

const PNG_RATIO = 3;
/** Browsers refuse a canvas with a longer side. */
const LONGEST_CANVAS = 16_000;

export function save(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pictureName(figure: string): string {
  return `watari-${figure.replace(/[^\w-]/g, "-")}`;
}

/** Saves a figure at its export size, on white. */
export async function savePicture(
  handle: Pick<ReportHandle, "picture">,
  frame: Frame,
  kind: "svg" | "png",
): Promise<void> {
  const name = `${pictureName(frame.figure ?? "")}.${kind}`;
  const picture = handle.picture(JSON.stringify({ ...frame, export: true }));
  try {
    if (kind === "svg") return save(name, picture.svg(), "image/svg+xml");
    const canvas = document.createElement("canvas");
    picture.paint(canvas, Math.min(PNG_RATIO, LONGEST_CANVAS / Math.max(...picture.size())));
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw { place: name, cause: "it is too large for this browser", hint: "Save it as SVG." };
    save(name, blob, blob.type);
  } finally {
    picture.free();
  }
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
