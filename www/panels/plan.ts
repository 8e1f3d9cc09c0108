import { Panel, type Piece } from "../panel.ts";
import { define } from "../parts/part.ts";

class PlanPanel extends Panel {
  figures(): Record<string, Piece> {
    return {};
  }

  controls(): Record<string, Piece> {
    return {};
  }

  protected layout(): unknown {
    return this.answer();
  }
}

define("watari-plan", PlanPanel);
