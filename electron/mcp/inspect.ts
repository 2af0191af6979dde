import type { Named, Snapshot } from '#shared/snapshot';
import { describeBoard } from '../play/prompt/question';
import type { Table } from '../play/table';
import type { Fact, FactKind } from '../mods/game';
import { fold } from './forbidden';
import { Refusal } from './helm';
import { grouped, type View, Writer } from './view';

export const INSPECTIONS = [
  'map',
  'deck',
  'wiki',
  'profile',
  'compendium',
  'state',
  'log',
  'summary',
] as const;

const LOG_LINES = 20;
const MAX_LOG_LINES = 200;
const WIKI_KIND = /^(card|relic|potion|power|monster|event)s?:(.*)$/is;

const lacks = ({ game }: Table, what: string): Refusal =>
  new Refusal(`${game.info.modName} gives no ${what} now.`);

export async function inspect(
  table: Table,
  kind: (typeof INSPECTIONS)[number],
  query: string,
  lastMap?: Snapshot,
): Promise<View> {
  const { game, pilot, seat } = table;
  if (kind === 'profile' || kind === 'compendium') {
    if (!game.reference) throw lacks(table, kind);
    return { [kind]: await game.reference(kind) };
  }
  if (kind === 'log') {
    const count = Math.min(Math.max(Number(query) || LOG_LINES, 1), MAX_LOG_LINES);
    const decisions = (pilot.journal?.records ?? [])
      .filter(({ chooser }) => chooser !== 'routine')
      .slice(-count);
    return {
      log: decisions.map(
        ({ floor, hp, options, choice }) => `floor ${floor}, HP ${hp}: ${options[choice - 1]}`,
      ),
    };
  }
  const { snapshot, raw } = await seat.fresh();
  switch (kind) {
    case 'state':
      return { state: raw };
    case 'map':
      // Most mods report the map only while it is open.
      return map(
        table,
        !snapshot.map && lastMap?.run?.act === snapshot.run?.act
          ? { ...snapshot, map: lastMap?.map }
          : snapshot,
        !snapshot.map,
      );
    case 'deck':
      return deck(table, snapshot);
    case 'wiki':
      return wiki(table, snapshot, query);
    case 'summary': {
      const { memory, summary } = pilot.journal ?? {};
      const { fights, plan, lastAttempt } = memory ?? {};
      return {
        board: describeBoard(snapshot, 'brief'),
        seed: snapshot.run?.seed,
        decisions: summary?.decisions,
        fights,
        plan,
        lastAttempt,
      };
    }
  }
}

export async function screenshot(table: Table): Promise<Uint8Array> {
  if (!table.game.screenshot) throw lacks(table, 'screenshot');
  return table.game.screenshot();
}

function map(table: Table, { map, run }: Snapshot, remembered: boolean): View {
  if (!map) throw lacks(table, 'map');
  const rows: Record<number, string> = {};
  for (const { row, col, room, children } of map.nodes.toSorted((a, b) => a.col - b.col)) {
    if (row < (map.current?.row ?? -Infinity)) continue;
    const exits = children?.length ? `>${children.map((child) => child.col + 1).join('/')}` : '';
    rows[row] = `${rows[row] ?? ''} ${col + 1}:${room}${exits}`.trim();
  }
  return {
    legend: 'row: column:room>columns it leads to',
    [remembered ? 'lastSeenFrom' : 'at']:
      map.current && `row ${map.current.row}, column ${map.current.col + 1}`,
    boss: run?.boss?.name,
    rows,
    plannedColumns: table.pilot.journal?.memory.route?.map(({ col }) => col + 1).join(),
  };
}

function deck(table: Table, { run }: Snapshot): View {
  if (!run?.deck) throw lacks(table, 'deck');
  const write = new Writer();
  return {
    deck: grouped(run.deck.map((card) => write.card(card))),
    partial: run.deckIsPartial,
    defs: write.defs,
  };
}

/** `query` is a name or id, or `relic: anchor`. What the mod can't look up may still be on the board. */
async function wiki({ game }: Table, snapshot: Snapshot, query: string): Promise<View> {
  const [, prefix, name = query] = WIKI_KIND.exec(query) ?? [];
  const kind = prefix?.toLowerCase() as FactKind | undefined;
  if (!name.trim()) throw new Refusal('wiki needs a query, such as "Bash" or "relic: anchor".');
  const known = (await game.lookUp?.(name.trim(), kind)) ?? [];
  const seen = factsOn(snapshot).filter(
    (fact) =>
      fact.text &&
      fact.kind === (kind ?? fact.kind) &&
      [fact.id, fact.name].some((text) => fold(text).includes(fold(name))),
  );
  return {
    wiki: [
      ...new Set(
        (known.length > 0 ? known : seen).map((fact) => `${fact.kind} ${fact.name}: ${fact.text ?? ''}`),
      ),
    ],
  };
}

function factsOn({ run, combat, event }: Snapshot): Fact[] {
  const as = (kind: FactKind, items: Named[] = []): Fact[] => items.map((item) => ({ ...item, kind }));
  return [
    ...as('card', [...(run?.deck ?? []), ...(combat?.hand ?? [])]),
    ...as('relic', run?.relics),
    ...as('potion', run?.potions),
    ...as('power', combat && [combat.player, ...combat.enemies].flatMap(({ powers }) => powers ?? [])),
    ...as('event', event && [event]),
  ];
}
