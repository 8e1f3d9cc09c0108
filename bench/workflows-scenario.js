// A workflow as a hard placement problem: scattered inputs, uneven prices and zones.

const ZONES = 4;
/** The share of the hosts in each zone, and of the stages that are held to one. */
const ZONED = 1 / 3;

const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/**
 * Prices are scaled so that a plan drawn at random spends as much on computing as on sending.
 * @param {any} imported A scenario as the importer gives it.
 * @param {import("./cases.js").Listing} network
 * @param {number} seed
 */
export function scattered({ title, units, pipeline }, network, seed) {
  let state = 1 + seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  // Small seeds start alike.
  for (let skip = 0; skip < 9; skip++) random();

  const hosts = network.hosts.map((host) => host.id);
  const zone = () => [...new Set([pick(hosts), ...hosts.filter(() => random() < ZONED)])];
  const zones = Object.fromEntries(Array.from({ length: ZONES }, (_, i) => [`zone ${i + 1}`, zone()]));
  const items = Object.fromEntries(
    Object.entries(pipeline.items ?? {}).map(([name, { size }]) => [name, { size, at: [pick(hosts)] }]),
  );
  const stages = pipeline.stages.map((stage) =>
    random() < ZONED ? { ...stage, on: [pick(Object.keys(zones))] } : stage,
  );

  const received = ({ inputs, data = [], result = 0 }) =>
    result + sum(inputs.map((input) => input.size)) + sum(data.map((name) => items[name].size));
  const lengths = network.links.flatMap(({ length = 1, back = length }) => [length, back]);
  const sending = (sum(stages.map(received)) * sum(lengths)) / lengths.length;
  const work = sum(stages.map((stage) => stage.work?.cpu ?? 0));
  const price = work > 0 ? sending / work : 1;
  return {
    view: "cost",
    strategies: ["optimal"],
    title,
    units,
    network,
    terminals: [pick(hosts)],
    zones,
    prices: { cpu: Object.fromEntries(hosts.map((host) => [host, price * (0.5 + random())])) },
    pipeline: { result: 0, items, stages },
  };
}
