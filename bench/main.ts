import { cpus } from 'node:os';

export type Row = [measure: string, value: string, target?: string];

const benches: Record<string, () => Promise<{ default: () => Promise<Row[]> }>> = {
  simulator: () => import('./simulator'),
  prediction: () => import('./prediction'),
  forecast: () => import('./forecast'),
  planning: () => import('./planning'),
  orders: () => import('./orders'),
  'random-runs': () => import('./random-runs'),
  'run-content': () => import('./run-content'),
  'run-odds': () => import('./run-odds'),
  tokens: () => import('./tokens'),
  strength: () => import('./strength'),
  partner: () => import('./partner'),
  loop: () => import('./loop'),
  commands: () => import('./commands'),
  mcp: () => import('./mcp'),
  calls: () => import('./calls'),
  history: () => import('./history'),
  review: () => import('./review'),
  'review-accuracy': () => import('./review-accuracy'),
  tabs: () => import('./tabs'),
  teammate: () => import('./teammate'),
  window: () => import('./window'),
};

const asked = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const unknown = asked.filter((name) => !Object.hasOwn(benches, name));
if (unknown.length > 0) {
  console.error(
    `No benchmark is called ${unknown.join(', ')}. There are: ${Object.keys(benches).join(', ')}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, load] of Object.entries(benches)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const rows = await (await load()).default();
  console.log(`\n## ${name}\n\n| Measure | Result | Target |\n|---|---|---|`);
  for (const [measure, value, target = ''] of rows) console.log(`| ${measure} | ${value} | ${target} |`);
}
