/** The worker's whole script. Starting it from a blob works across origins and from a file. */
declare const WORKER_SOURCE: string;
/** The module's hashed file name. */
declare const WASM_FILE: string;
/** The module itself, as xz, in base64. */
declare const WASM_PACKED: string;
/** The PDF's fonts, regular and bold: their hashed file names, and themselves in base64. */
declare const FONT_FILES: [string, string];
declare const FONTS_PACKED: [string, string];

declare module "*.css" {
  const text: string;
  export default text;
}
