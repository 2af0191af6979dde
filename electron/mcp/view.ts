import type { Board } from '#shared/move';
import type {
  Card,
  Combat,
  Creature,
  Enemy,
  Intent,
  Named,
  Pile,
  ShopItem,
  Snapshot,
} from '#shared/snapshot';
import { shopItemName } from '../mods/labels';
import { withRulesText } from '../play/prompt/rules-text';
import { entityId } from './actions';

/** A board as an agent reads it. A key that is undefined is left out. */
export type ToolReply = Record<string, unknown>;

const join = (...parts: (string | number | false | undefined)[]): string =>
  parts.filter((part) => part || part === 0).join(' ');

const listed = (items: string[] | undefined): string | undefined => items?.join(', ') || undefined;

export function grouped(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name}×${count}` : name)).join(',');
}

/** Writes things by name, and collects the rules text of those that it is asked to define. */
export class Writer {
  readonly defs: Record<string, string> = {};

  /** Namesakes with other rules become `Strike'`, `Strike''`. */
  define({ name, text }: Pick<Named, 'name' | 'text'>): string {
    if (!text) return name;
    let key = name;
    while (Object.hasOwn(this.defs, key) && this.defs[key] !== text) key += "'";
    this.defs[key] = text;
    return key;
  }

  card({ name, text, cost, starCost }: Card): string {
    return this.define({
      name,
      text: join(cost !== undefined && `${cost}⚡`, starCost && `${starCost}★`, text),
    });
  }

  creature({ hp, maxHp, block, ...rest }: Creature): string {
    return join(
      `${hp}/${maxHp}`,
      block > 0 && `block ${block}`,
      this.powers(rest) && `[${this.powers(rest)}]`,
    );
  }

  powers({ powers }: Pick<Creature, 'powers'>): string | undefined {
    return listed(powers?.map((power) => join(this.define(power), power.shown ?? power.amount)));
  }
}

/** The same keys in the same order on every screen, so that two views can be compared. */
export function describe({ snapshot: reported, moves }: Board): {
  view: ToolReply;
  defs: Record<string, string>;
} {
  const snapshot = withRulesText(reported);
  const { run, combat, event, selection, shop } = snapshot;
  const write = new Writer();
  const hp = combat?.player ?? run;
  const priced = (item: ShopItem): string => {
    const index = moves.find(({ action }) => action.kind === 'buy' && action.item === item.key)?.index;
    return join(index !== undefined && `${index}:`, writeItem(write, item), `${item.price}g`);
  };
  const view = {
    screen: snapshot.screen,
    outcome: snapshot.outcome,
    character: run?.characterName ?? run?.character,
    ascension: run?.ascension || undefined,
    act: run?.act,
    boss: run?.boss?.name,
    floor: run?.floor,
    hp: hp?.hp === undefined ? undefined : `${hp.hp}/${hp.maxHp ?? '?'}`,
    gold: run?.gold,
    deck:
      run?.deck && join(grouped(run.deck.map(({ name }) => name)), run.deckIsPartial && '(as far as seen)'),
    relics: listed(run?.relics?.map((relic) => join(write.define(relic), relic.counter))),
    potions: listed(run?.potions?.map((potion) => `${potion.slot}:${write.define(potion)}`)),
    beltFull: (run?.potionSlots && run.potions?.length === run.potionSlots) || undefined,
    partners: snapshot.partners?.map((partner) =>
      join(
        partner.name,
        write.creature(partner),
        partner.endedTurn && 'ended turn',
        partner.vote && `votes ${partner.vote.row},${partner.vote.col}`,
      ),
    ),
    ...(combat && describeFight(write, combat)),
    event: event && (event.text ? `${event.name}: ${event.text}` : event.name),
    choices: describeChoices(snapshot),
    rewards: snapshot.rewards?.map(({ name, potion, relic }) => write.define(potion ?? relic ?? { name })),
    offer:
      snapshot.cards?.map((card) => write.card(card)) ?? snapshot.relics?.map((relic) => write.define(relic)),
    bundles: snapshot.bundles?.map((cards) => grouped(cards.map((card) => write.card(card)))),
    shop: shop?.items?.map(priced),
    select:
      selection &&
      join(selection.prompt ?? selection.purpose, `(${selection.picked}/${selection.max ?? '?'})`),
    cards: selection?.cards.map((card) => join(write.card(card), card.selected && '(picked)')),
    tries: snapshot.sphere?.triesLeft,
    dialog: snapshot.modal && join(snapshot.modal.name, snapshot.modal.text),
  };
  return { view, defs: write.defs };
}

function describeFight(
  write: Writer,
  { turn, player, hand, enemies, draw, discard, exhaust }: Combat,
): ToolReply {
  const alive = enemies.filter((enemy) => enemy.alive);
  const describeEnemy = (enemy: Enemy): string =>
    join(enemy.name, write.creature(enemy), enemy.intents?.map(intent).join('+'));
  return {
    turn,
    energy: player.energy,
    stars: player.stars || undefined,
    block: player.block || undefined,
    powers: write.powers(player),
    orbs: listed(player.orbs?.map((orb) => `${write.define(orb)} ${orb.passive}/${orb.evoke}`)),
    pets: listed(player.pets?.map((pet) => join(pet.name, write.creature(pet)))),
    hand: hand.map((card) => write.card(card)),
    enemies: Object.fromEntries(alive.map((enemy) => [entityId(enemies, enemy), describeEnemy(enemy)])),
    draw: pile(draw),
    discard: pile(discard),
    exhaust: pile(exhaust),
  };
}

const pile = ({ cards, count }: Pile): string | number | undefined =>
  (cards ? grouped(cards.map(({ name }) => name)) : count) || undefined;

const intent = ({ kind, damage, hits = 1, cards }: Intent): string =>
  join(kind, damage !== undefined && (hits > 1 ? `${damage}×${hits}` : damage), cards);

function describeChoices({ event, rest }: Snapshot): string[] | undefined {
  return (
    event?.options.map(({ name, text, locked, kills }) =>
      join(text ? `${name}: ${text}` : name, locked && '(locked)', kills && '(kills you)'),
    ) ??
    rest?.map(({ name, text, enabled }) => join(text ? `${name}: ${text}` : name, !enabled && '(locked)'))
  );
}

function writeItem(write: Writer, item: ShopItem): string {
  if (item.kind === 'card') return write.card(item.card);
  if (item.kind === 'removal') return shopItemName(item);
  return write.define(item.kind === 'relic' ? item.relic : item.kind === 'potion' ? item.potion : item.other);
}

/** Knows what one client has been told, so that nothing is sent twice. */
export class Narrator {
  private view: ToolReply = {};
  private readonly defs = new Map<string, string>();

  /** The next telling is whole, as for a client that lost its context. */
  forget(): void {
    this.view = {};
    this.defs.clear();
  }

  /** What changed. A key that is gone is null. */
  tell(board: Board, outlook: string[] = []): ToolReply {
    const { view, defs } = describe(board);
    view.outlook = outlook.length > 0 ? outlook : undefined;
    const changes = Object.keys({ ...view, ...this.view })
      .filter((key) => JSON.stringify(view[key]) !== JSON.stringify(this.view[key]))
      .map((key) => [key, view[key] ?? null]);
    const news = Object.entries(defs).filter(([name, text]) => this.defs.get(name) !== text);
    this.view = view;
    for (const [name, text] of news) this.defs.set(name, text);
    return { ...Object.fromEntries(changes), defs: news.length > 0 ? Object.fromEntries(news) : undefined };
  }
}
