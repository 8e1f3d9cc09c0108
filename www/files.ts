// Files in and out.

import { loadFonts } from "./fonts.ts";
import type { Diagnostic, Frame } from "./generated/types.ts";
import type { ReportHandle } from "./generated/watari.js";

export type PictureKind = "svg" | "pdf" | "png";

const PNG_RATIO = 3;
/** Browsers refuse a canvas with a longer side. */
const LONGEST_CANVAS = 16_000;
const BYTE_ORDER_MARKS: Record<string, string> = {
  "239,187": "utf-8",
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};

export function save(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The byte-order mark makes spreadsheets read it as UTF-8. */
export function saveCsv(stem: string, csv: string): void {
  save(`${stem}.csv`, `\ufeff${csv}`, "text/csv");
}

/** Saves a figure at its export size, on white. */
export async function savePicture(
  handle: Pick<ReportHandle, "picture">,
  frame: Frame,
  stem: string,
  kind: PictureKind,
): Promise<void> {
  const name = `${stem}.${kind}`;
  const picture = handle.picture({ ...frame, export: true });
  try {
    if (kind === "svg") return save(name, picture.svg(false), "image/svg+xml");
    const canvas = document.createElement("canvas");
    if (kind === "pdf") {
      const [regular, bold] = await loadFonts();
      return save(name, picture.pdf(regular, bold, canvas).slice(), "application/pdf");
    }
    picture.paint(
      canvas,
      Math.min(PNG_RATIO, LONGEST_CANVAS / Math.max(picture.width, picture.height)),
      null,
    );
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw { place: name, cause: "it is too large for this browser", hint: "Save it as SVG." };
    save(name, blob, blob.type);
  } finally {
    picture.free();
  }
}

export async function readBytes(file: File, most = file.size): Promise<Uint8Array> {
  const buffer = await file
    .slice(0, most)
    .arrayBuffer()
    .catch(() => {
      throw { place: file.name, cause: "it could not be read", hint: "Choose a file, not a folder." };
    });
  return new Uint8Array(buffer);
}

/** A file's text. A byte-order mark overrules `encoding`, and bytes that do not fit it throw a Diagnostic. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const name = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? encoding;
  try {
    return new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    throw {
      place: "file",
      cause: `this is not ${name.toUpperCase()} text`,
      hint: "Choose its encoding. Save a scenario as UTF-8, and a workbook as CSV.",
    } satisfies Diagnostic;
  }
}
