/** The worker's whole script. Starting it from a blob works across origins and from a file. */
declare const WORKER_SOURCE: string;
/** The modules' hashed file names. */
declare const WASM_FILES: { first: string; whole: string };
/** The whole module itself, gzipped, in base64. */
declare const WASM_PACKED: string;

declare module "*.css" {
  const text: string;
  export default text;
}
