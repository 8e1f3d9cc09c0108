// The fonts that a PDF embeds, regular and bold. Only saving one needs them.

type Source = () => Promise<[Uint8Array, Uint8Array]>;

export let loadFonts: Source;

/** Each entry point says where its fonts are. */
export function setFontSource(given: Source): void {
  loadFonts = given;
}
