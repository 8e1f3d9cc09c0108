// A network written in each import format.

/** @type {Record<string, (network: import("./cases.js").Listing) => string>} */
export const FORMATS = {
  GML: ({ hosts, links }) =>
    `graph [\n${hosts.map((host) => `node [ id ${host.id} lon ${host.x} lat ${host.y} ]\n`).join("")}${links.map((link) => `edge [ source ${link.from} target ${link.to} dist ${link.length} ]\n`).join("")}]`,
  GraphML: ({ hosts, links }) =>
    `<graphml><key id="d" for="edge" attr.name="dist"/><graph edgedefault="undirected">${hosts.map((host) => `<node id="${host.id}"/>\n`).join("")}${links.map((link) => `<edge source="${link.from}" target="${link.to}"><data key="d">${link.length}</data></edge>\n`).join("")}</graph></graphml>`,
  DOT: ({ links }) =>
    `graph {\n${links.map((link) => `${link.from} -- ${link.to} [weight=${link.length}]\n`).join("")}}`,
  JSON: ({ hosts, links }) =>
    JSON.stringify({
      nodes: hosts.map(({ id }) => ({ id })),
      links: links.map(({ from, to, length }) => ({ source: from, target: to, length })),
    }),
  "edge list": ({ links }) =>
    `from,to,length\n${links.map((link) => `${link.from},${link.to},${link.length}\n`).join("")}`,
  matrix: ({ hosts, links }) => {
    const rows = hosts.map((host) => [`h${host.id}`, ...hosts.map(() => "")]);
    for (const { from, to, length } of links) rows[Number(from) - 1][Number(to)] = String(length || 0.01);
    return [["", ...rows.map((row) => row[0])], ...rows].join("\n");
  },
};
