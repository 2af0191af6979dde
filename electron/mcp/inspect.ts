import type { Named, Snapshot } from '#shared/snapshot';
import { describeBoard } from '../play/prompt/question';
import type { Seat } from '../play/seat';
import type { Fact, FactKind } from '../mods/game';
import { fold } from './forbidden';
import { CallRefused } from './agent-driver';
import { grouped, type ToolReply, Writer } from './view';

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

const lacks = ({ game }: Seat, what: string): CallRefused =>
  new CallRefused(`${game.info.modName} gives no ${what} now.`);

export async function inspect(
  seat: Seat,
  kind: (typeof INSPECTIONS)[number],
  query: string,
  lastMap?: Snapshot,
): Promise<ToolReply> {
  const { game } = seat;
  if (kind === 'profile' || kind === 'compendium') {
    if (!game.reference) throw lacks(seat, kind);
    return { [kind]: await game.reference(kind) };
  }
  if (kind === 'log') {
    const count = Math.min(Math.max(Number(query) || LOG_LINES, 1), MAX_LOG_LINES);
    const decisions = (seat.journal?.records ?? [])
      .filter(({ chooser }) => chooser !== 'routine')
      .slice(-count);
    return {
      log: decisions.map(
        ({ floor, hp, options, choice }) => `floor ${floor}, HP ${hp}: ${options[choice - 1]}`,
      ),
    };
  }
  const { snapshot, raw } = await seat.link.fresh();
  switch (kind) {
    case 'state':
      return { state: raw };
    case 'map':
      // Most mods report the map only while it is open.
      return map(
        seat,
        !snapshot.map && lastMap?.run?.act === snapshot.run?.act
          ? { ...snapshot, map: lastMap?.map }
          : snapshot,
        !snapshot.map,
      );
    case 'deck':
      return deck(seat, snapshot);
    case 'wiki':
      return wiki(seat, snapshot, query);
    case 'summary': {
      const { memory, summary } = seat.journal ?? {};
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

export async function screenshot(seat: Seat): Promise<Uint8Array> {
  if (!seat.game.screenshot) throw lacks(seat, 'screenshot');
  return seat.game.screenshot();
}

function map(seat: Seat, { map, run }: Snapshot, remembered: boolean): ToolReply {
  if (!map) throw lacks(seat, 'map');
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
    plannedColumns: seat.journal?.memory.route?.map(({ col }) => col + 1).join(),
  };
}

function deck(seat: Seat, { run }: Snapshot): ToolReply {
  if (!run?.deck) throw lacks(seat, 'deck');
  const write = new Writer();
  return {
    deck: grouped(run.deck.map((card) => write.card(card))),
    partial: run.deckIsPartial,
    defs: write.defs,
  };
}

/** `query` is a name or id, or `relic: anchor`. What the mod can't look up may still be on the board. */
async function wiki({ game }: Seat, snapshot: Snapshot, query: string): Promise<ToolReply> {
  const [, prefix, name = query] = WIKI_KIND.exec(query) ?? [];
  const kind = prefix?.toLowerCase() as FactKind | undefined;
  if (!name.trim()) throw new CallRefused('wiki needs a query, such as "Bash" or "relic: anchor".');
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
