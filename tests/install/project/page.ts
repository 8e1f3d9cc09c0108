import { type Report, run, type Scenario } from "watari";
import "watari/element";

function print(id: string, report: Report): void {
  document.getElementById(id)?.replaceChildren(report.costs?.fetch?.mean.toFixed(2) ?? "");
}

const view = document.createElement("watari-view");
view.scenario = { network: "line:2", job: { program: 2 } };
view.addEventListener("watari-result", ({ detail }) => print("shown", detail.report));
document.body.append(view);

void run({ network: "line:2", job: { program: 3 } }).then((report) => print("run", report));

// @ts-expect-error The types know the views by name.
export const wrong: Scenario = { view: "costs" };
