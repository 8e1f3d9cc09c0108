// The package in a browser, where the work is done in a worker.

import { Helper } from "../engine/helper.ts";
import { verbs } from "../verbs.ts";
import "./packed.ts";

export const { run, link } = verbs(new Helper().call);
