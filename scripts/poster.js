// The first screen's figures and answer as HTML, which the page shows until the module has arrived.

const SIZE = { width: 560, height: 360 };

/** @param {Buffer} module */
export async function poster(module) {
  const wasm = await import("../www/generated/watari.js");
  wasm.initSync({ module });
  const report = new wasm.ReportHandle(wasm.run('{"view": "sweep"}'));
  /** @param {boolean} dark */
  const figures = (dark) =>
    ["load", "curves"].map((figure) => report.picture({ figure, ...SIZE }).svg(dark)).join("");
  return `<div slot="poster"><div class="light" aria-hidden="true">${figures(false)}</div>
    <div class="dark" aria-hidden="true">${figures(true)}</div><p>${report.facts({}).headline}</p></div>`;
}
