// Figures drawn at build time, which stand in for views whose module has not arrived.

/** Labels keep their size only in a figure that is laid out for its width. */
const SIZES = { wide: { width: 560, height: 360 }, narrow: { width: 328, height: 300 } };
const LESSON_SIZE = { width: 624, height: 340 };
const LESSON_VIEW = /(<watari-view[^>]*>\s*<script type="application\/json">)(.*?)(<\/script>)/gs;

/** @param {typeof import("../www/generated/watari.js")} wasm */
export function posters(wasm) {
  /** @param {import("../www/generated/types.ts").Scenario} scenario */
  function reportOn(scenario) {
    // The page shows a cost among its curves.
    const view = (scenario.view ?? "cost") === "cost" ? "sweep" : scenario.view;
    return new wasm.ReportHandle(wasm.run(JSON.stringify({ ...scenario, view })));
  }

  /** The first screen's figures and answer. */
  function firstScreen() {
    const report = reportOn({});
    const rows = Object.entries(SIZES).flatMap(([width, size]) =>
      ["light", "dark"].map((scheme) => {
        const drawn = ["load", "curves"].map((figure) =>
          report.picture({ figure, ...size }).svg(scheme === "dark"),
        );
        return `<div class="${width} ${scheme}" aria-hidden="true">${drawn.join("")}</div>`;
      }),
    );
    return `<div slot="poster">${rows.join("")}<p>${report.facts({}).headline}</p></div>`;
  }

  /** @param {string} json One of the lesson's scenarios. */
  function forPaper(json) {
    const scenario = JSON.parse(json);
    const { show } = scenario;
    const report = reportOn(scenario);
    const figure = report.picture({ figure: show.figure, show, ...LESSON_SIZE }).svg(false);
    const answer = show.controls.includes("answer") ? `<p>${report.facts(show).headline}</p>` : "";
    return `<div slot="poster"><p class="loading">Loading Watari…</p><div class="paper">${figure}${answer}</div></div>`;
  }

  return {
    /** @param {string} page */
    "index.html": (page) => page.replace("<!-- poster -->", firstScreen),
    /** @param {string} page */
    "lesson.html": (page) => page.replace(LESSON_VIEW, (view, _, json) => view + forPaper(json)),
  };
}
