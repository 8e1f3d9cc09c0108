/**
 * Five letters and digits that tell texts apart, by the FNV-1a hash. The build uses it too.
 * @param {string} text
 */
export function code(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(5, "0").slice(-5);
}
