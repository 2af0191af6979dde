import { expect, it } from 'vitest';
import { autospireDialect as dialect, card, menuState, runState } from '../../../testing/contract/autospire';
import { connected, seatFor } from '../../../testing/contract/harness';
import { autospire } from './adapter';
import { toIntent } from './things';

const requests = (state: unknown) => autospire.read(state).moves.map(({ request }) => request);
const listed = (Index: number, Name: string, more = {}) => ({ Index, Name, Description: '', ...more });

it('reads intents from English and Chinese sentences only', () => {
  expect(toIntent('这个敌人将要攻击造成7点伤害3次。')).toEqual({ kind: 'attack', damage: 7, hits: 3 });
  expect(toIntent('This enemy intends to apply a Debuff to you.')).toEqual({ kind: 'debuff' });
  expect(toIntent('Dieser Gegner greift mit 7 Schaden an.')).toEqual({ kind: 'unknown' });
});

it('aims only the potions whose text says that they hit one enemy', () => {
  const state = dialect.fight() as any;
  const texts = ['Deal 20 damage.', 'Deal 10 damage to ALL enemies.', 'Gain 12 Block.'];
  state.Combat.Potions = texts.map((Description, SlotIndex) => ({
    SlotIndex,
    Name: `P${SlotIndex}`,
    Description,
  }));
  expect(
    requests(state)
      .slice(2)
      .map(({ target_id }: any) => target_id),
  ).toEqual([2, undefined, undefined]);
});

it('autoplay goes from the menu through every phase to the end', async () => {
  const gold = listed(0, '金币', { Type: 'gold' });
  const potion = listed(1, '药水', { Type: 'potion' });
  const offer = [
    card('UPPERCUT', 'Uppercut', { Rarity: 'Rare', Description: 'Deal 33 damage.' }),
    card('ANGER', 'Anger'),
  ];
  const cards = listed(2, '选牌', { Type: 'card', CardOptions: offer });
  const fullBelt = runState('reward', { Reward: { Items: [potion, cards], CanSkip: true } });
  const steps: [state: unknown, request: object][] = [
    [menuState('main_menu'), { menu_action: 'singleplayer' }],
    [menuState('singleplayer_submenu'), { menu_action: 'standard' }],
    [menuState('character_select'), { menu_action: 'select_character', character_index: 1 }],
    [menuState('character_select'), { menu_action: 'embark' }],
    [
      runState('event', {
        Event: {
          Name: 'Neow',
          Options: [
            { Index: 0, Text: 'Pay', IsLocked: true },
            { Index: 1, Text: 'Take' },
          ],
        },
      }),
      { option_index: 1 },
    ],
    [runState('event', { Event: { Name: 'Neow', IsFinished: true } }), { action: 'event_action' }],
    [
      runState('map', { Map: { AvailableNodes: [{ Col: 2, Row: 1, NodeType: 'Monster' }] } }),
      { col: 2, row: 1 },
    ],
    [dialect.fight({ enemyHp: 3 }), dialect.strike as object],
    [runState('reward', { Reward: { Items: [gold, potion, cards], CanSkip: true } }), { choice_index: 0 }],
    [fullBelt, { choice_index: 1 }],
    [fullBelt, { action: 'pick_reward', choice_index: 2 }],
    [
      runState('reward', { Reward: { Items: [potion, cards], CardSelection: { Options: offer } } }),
      { action: 'pick_card' },
    ],
    [runState('reward', { Reward: { Items: [potion], CanSkip: true } }), { choice_type: 'skip' }],
    [runState('rest', { Rest: { Options: [listed(0, 'Smith')] } }), { option_index: 0 }],
    [
      runState('rest', {
        Rest: { CardSelection: { Prompt: 'Choose a card to Upgrade.', Options: [offer[0]] } },
      }),
      { card_index: 0 },
    ],
    [runState('rest', { Rest: {} }), { action: 'rest_action' }],
    [runState('treasure', { Treasure: {} }), { shop_action: 'open_chest' }],
    [
      runState('treasure', { Treasure: { ChestOpened: true, Relics: [listed(0, 'Anchor')] } }),
      { shop_action: 'pick_relic' },
    ],
    [runState('treasure', { Treasure: { ChestOpened: true, CanLeave: true } }), { shop_action: 'leave' }],
    [
      runState('shop', {
        Shop: { Relics: [listed(0, 'Anchor', { Price: 150, IsStocked: true })], RemoveCardCost: 0 },
      }),
      { shop_action: 'leave' },
    ],
  ];
  const { game, script } = await connected(dialect, steps[0]![0]);
  script.react = () => ((script.state = steps[script.received.length]?.[0] ?? dialect.gameOver), 'accept');
  const seat = seatFor(game, { patience: { stallMs: 2000, retryMs: [] } });
  seat.on('change', () => seat.activity.kind === 'needsPlayer' && seat.pause());
  const end = await seat.start({ character: 'SILENT' });
  expect(script.received).toMatchObject(steps.map(([, request]) => request));
  expect(end.kind).toBe('finished');
}, 15_000);

it('numbers a shop’s shelves in one sequence, and sends each one’s own index', () => {
  const stock = [listed(0, 'Thing', { Price: 10, IsStocked: true })];
  const { moves } = autospire.read(
    runState('shop', { Shop: { ColorlessCards: stock, Potions: stock, RemoveCardCost: 75 } }),
  );
  expect(moves.slice(0, 3)).toMatchObject([
    { index: 0, request: { choice_type: 'colorless_card', item_index: 0 } },
    { index: 1, request: { choice_type: 'potion', item_index: 0 } },
    { index: 2, request: { shop_action: 'remove_card' } },
  ]);
});
