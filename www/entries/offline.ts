// The script of watari-offline.html.

import { home } from "../share/home.ts";
import "./element.ts";

// Taken now, before a browser extension can add to the page.
home.offlinePage = `<!doctype html>\n${document.documentElement.outerHTML}`;
