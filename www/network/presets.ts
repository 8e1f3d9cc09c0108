// The preset networks that the page offers, by the names that it gives them.

export const PRESETS = [
  ["paper-a", "Ladder, the paper's (a)"],
  ["paper-b", "Star, the paper's (b)"],
  ["paper-c", "Braced ladder, (c)"],
  ["paper-d", "Ring with a hub, (d)"],
  ["arpanet-1970", "ARPANET, June 1970"],
  ["abilene", "Abilene, 2005"],
  ["clouds-2022", "63 cloud regions, 2022"],
  ["grid:3x4", "Grid"],
  ["ring:8", "Ring"],
  ["line:8", "Line"],
  ["star:8", "Star"],
  ["tree:15", "Tree"],
  ["complete:6", "Complete"],
  ["hypercube:3", "Hypercube"],
  ["random:20:1", "Random"],
] as const;
