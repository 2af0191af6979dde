import { describe, expect, it } from 'vitest';
import { newPlayer, newRelic, rulebook } from '..';
import { endTurn } from '../../../testing/simulated-fight';
import { deckCard, escape, kill } from '../fight';
import type { Player } from '../player';
import {
  advance,
  apply,
  legalActions,
  loadRun,
  newRun,
  runAt,
  saveRun,
  screenOf,
  type Outcome,
  type Run,
  type RunParts,
  type Screen,
  type ScreenAction,
  type ScreenOf,
} from '.';
import { addCard, damage, gainGold, gainRelic, page, remove } from './outcomes';

const holding = (relics: string[], more: Partial<Player> = {}): Player => ({
  ...newPlayer('IRONCLAD'),
  relics: relics.map(newRelic),
  ...more,
});
const at = (player: Player, parts: Partial<RunParts>) =>
  runAt({ seed: 1, act: 1, floor: 5, players: [player], facing: 'room', ...parts });
const me = (run: Run) => run.climbers[0]!.player;
const after = (player: Player, ...facing: Outcome[]) => me(at(player, { facing }));
const cards = (run: Run) => me(run).deck.map(({ def }) => def.id);
const act = (run: Run, action: ScreenAction, player = 0) => apply(run, { ...action, player });

function shown<Kind extends Screen['kind']>(run: Run, kind: Kind, player = 0) {
  const screen = screenOf(run, run.climbers[player]!);
  expect(screen?.kind).toBe(kind);
  return screen as ScreenOf<Kind>;
}

function choose(run: Run, id: string, player = 0) {
  const { options } = screenOf(run, run.climbers[player]!) as ScreenOf<'event'>;
  const action = { kind: 'choose', option: options.findIndex((option) => option.id === id), player } as const;
  expect(legalActions(run)).toContainEqual(action);
  apply(run, action);
}

function win(run: Run) {
  for (const foe of run.fight!.foes) kill(foe, true);
  run.fight!.outcome = 'won';
  advance(run);
}

describe('a new run', () => {
  it('starts hurt, cursed and with a short belt at ascension 5', () => {
    const run = newRun({ seed: 1, characters: ['IRONCLAD'], ascension: 5 });
    expect([run.event, me(run).hp, me(run).potions.length, cards(run).at(-1)]).toEqual([
      'NEOW',
      64,
      2,
      'ASCENDERS_BANE',
    ]);
  });

  it('refuses settings that the game lacks', () => {
    expect(() => newRun({ seed: 1, characters: [] })).toThrow('number of players');
    expect(() => newRun({ seed: 1, characters: ['SILENT'], ascension: 11 })).toThrow('from 0 to 10');
  });
});

describe('relics outside fights', () => {
  it('change what is gained and lost', () => {
    expect(after(holding(['BOWLER_HAT', 'DRAGON_FRUIT']), gainGold(100))).toMatchObject({
      gold: 224,
      maxHp: 81,
    });
    expect(after(holding(['ECTOPLASM', 'DRAGON_FRUIT']), gainGold(100))).toMatchObject({
      gold: 99,
      maxHp: 80,
    });
    expect(after(holding(['TUNGSTEN_ROD']), damage(5)).hp).toBe(76);
    expect(after(holding(['LIZARD_TAIL']), damage(99)).hp).toBe(40);
    const copied = after(holding(['BING_BONG', 'MOLTEN_EGG', 'LUCKY_FYSH']), addCard('ANGER'));
    expect([copied.deck.slice(10).map(({ upgraded }) => upgraded), copied.gold]).toEqual([[true, true], 129]);
  });

  it('keep an upgrade through Archaic Tooth', () => {
    const { deck } = after(
      holding([], { deck: [deckCard(rulebook.cards.get('BASH'), true)] }),
      gainRelic('ARCHAIC_TOOTH'),
    );
    expect(deck.map(({ def, upgraded }) => [def.id, upgraded])).toEqual([['BREAK', true]]);
  });

  it.each([
    ['GLASS_EYE', false],
    ['ORRERY', true],
  ])('offer cards through %s that a later act may upgrade: %s', (id, upgrades) => {
    const { rewards } = shown(at(holding([]), { act: 3, floor: 40, facing: [gainRelic(id)] }), 'loot');
    const offered = rewards.flatMap((reward) => (reward.kind === 'cards' ? reward.cards : []));
    expect(offered.some(({ upgraded }) => upgraded)).toBe(upgrades);
  });

  it('heal once after a fight', () => {
    const run = at(holding(['BURNING_BLOOD'], { hp: 40 }), { room: 'monster' });
    run.fight!.foes.forEach((foe) => (foe.hp = 1));
    while (run.fight) {
      run.fight.heroes[0]!.hp = 40;
      apply(run, legalActions(run)[0]!);
    }
    expect(me(run).hp).toBe(46);
  });

  it('add to a rest, and a tent allows every option', () => {
    const run = at(holding(['REGAL_PILLOW', 'GIRYA', 'MINIATURE_TENT'], { hp: 10 }), { room: 'rest' });
    choose(run, 'HEAL');
    choose(run, 'LIFT');
    expect([me(run).hp, me(run).relics[1]!.counter]).toEqual([49, 1]);
    expect(shown(run, 'restSite').options.map(({ id }) => id)).toEqual(['SMITH']);
  });
});

describe('rooms', () => {
  it('never offers an eternal card for removal', () => {
    const run = at(holding([]), { facing: [addCard('GREED'), remove(1)] });
    expect(shown(run, 'deckChoice').among).toHaveLength(10);
  });

  it('gives an elite its gold, a relic and cards, and Black Star a second relic', () => {
    const run = at(holding(['BLACK_STAR']), { room: 'elite', ascension: 3 });
    win(run);
    const rewards = shown(run, 'loot').rewards.filter(({ kind }) => kind !== 'potion');
    expect(rewards.map(({ kind }) => kind)).toEqual(['gold', 'relic', 'cards', 'relic']);
    expect(rewards[0]).toSatisfy(({ amount }) => amount >= 26 && amount <= 33);
  });

  it('meets two different bosses at the end of ascension 10, with no rewards between', () => {
    const run = at(holding([]), { act: 3, floor: 48, ascension: 10 });
    const first = run.fight!.setting.encounter!.id;
    win(run);
    apply(run, legalActions(run)[0]!);
    expect([first, run.fight!.setting.encounter!.id]).toEqual([...new Set(run.bosses)]);
    win(run);
    expect(run.result).toBe('victory');
  });

  it('lights a Pumpkin Candle for five fights, and melts a wax relic every third', () => {
    let run = at(holding(['TOY_BOX', 'ANCHOR']), {
      facing: [gainRelic('PUMPKIN_CANDLE')],
      climbers: [{ wax: ['ANCHOR'] }],
    });
    for (let fights = 0; fights < 3; fights++)
      win((run = at(me(run), { room: 'monster', climbers: [{ wax: ['ANCHOR'] }] })));
    expect(me(run).relics.map(({ def, counter }) => [def.id, counter])).toEqual([
      ['TOY_BOX', 0],
      ['PUMPKIN_CANDLE', 2],
    ]);
  });

  it('drops Guilty after its fifth fight', () => {
    let player = after(holding([]), addCard('GUILTY'));
    const sizes = [1, 2, 3, 4, 5].map(() => {
      const run = at(player, { room: 'monster' });
      win(run);
      return (player = me(run)).deck.length;
    });
    expect(sizes).toEqual([11, 11, 11, 11, 10]);
  });

  it('raises the price of each removal, and halves prices once a Membership Card is bought', () => {
    const first = at(holding([], { gold: 500 }), {
      room: 'shop',
      ascension: 6,
      climbers: [{ removalsBought: 1 }],
    });
    const { wares } = shown(first, 'shop');
    expect([wares.length, wares.at(-1)]).toEqual([14, { kind: 'removal', price: 150 }]);
    const run = at(me(first), {
      facing: [
        { kind: 'shop', wares: [{ kind: 'relic', id: 'MEMBERSHIP_CARD', price: 200 }, wares.at(-1)!] },
      ],
    });
    act(run, { kind: 'buy', ware: 0 });
    expect([me(run).gold, shown(run, 'shop').wares[1]!.price]).toEqual([300, 75]);
  });

  it('names no card twice on the Slippery Bridge, nor one kind twice in a row', () => {
    const deck = ['BASH', 'BASH', 'ANGER', 'ANGER', 'HAVOC', 'HAVOC'].map((id) =>
      deckCard(rulebook.cards.get(id)),
    );
    for (let seed = 1; seed <= 20; seed++) {
      const run = at(holding([], { deck }), { seed, event: 'SLIPPERY_BRIDGE' });
      const named = [0, 1, 2, 3, 4].map((step) => {
        const [{ at: place }] = shown(run, 'event').options[0].outcomes;
        choose(run, `HOLD_ON_${step}`);
        return place;
      });
      expect(new Set(named).size).toBe(5);
      expect(named.filter((place, step) => deck[place].def === deck[named[step - 1]]?.def)).toEqual([]);
    }
  });

  it('locks what the player cannot pay for', () => {
    const run = at(holding([], { gold: 130 }), { event: 'ZEN_WEAVER' });
    expect(legalActions(run)).toMatchObject([{ option: 0 }, { option: 1 }]);
  });

  it("withholds the dummy's prize when it gets away", () => {
    const run = at(holding([]), { event: 'BATTLEWORN_DUMMY' });
    choose(run, 'SETTING_3');
    escape(run.fight!.foes[0]!);
    advance(run);
    expect([shown(run, 'map').kind, me(run).relics]).toEqual(['map', []]);
  });

  it('turns a Foul Potion on the fake merchant into a fight for his stock', () => {
    const run = at(holding([], { potions: [rulebook.potions.get('FOUL_POTION')] }), {
      event: 'FAKE_MERCHANT',
    });
    act(run, { kind: 'usePotion', slot: 0 });
    win(run);
    const prizes = (wanted: string) => shown(run, 'loot').rewards.filter(({ kind }) => kind === wanted);
    expect(prizes('relic')).toHaveLength(7);
    expect(prizes('cards')).toHaveLength(1);
    expect(prizes('gold')).toEqual([{ kind: 'gold', amount: 300 }]);
  });

  it.each([
    [99, 0],
    [0, 1],
  ])('finds no gold once the Fat Gremlin has fled with some of %i', (gold, purses) => {
    const run = at(holding([], { gold }), {
      room: 'monster',
      facing: [{ kind: 'battle', encounter: 'GREMLIN_MERC_NORMAL' }],
    });
    const fight = run.fight!;
    endTurn(fight);
    kill(fight.foes[0]!);
    escape(fight.foes[1]!);
    win(run);
    expect(shown(run, 'loot').rewards.filter(({ kind }) => kind === 'gold')).toHaveLength(purses);
  });

  it('leaves the enemies that join a marked fight with 1 HP too', () => {
    const run = at(holding(['FUR_COAT']), {
      room: 'monster',
      path: [1],
      memory: { marked: [1] },
      facing: [{ kind: 'battle', encounter: 'AXEBOTS_NORMAL' }],
    });
    kill(run.fight!.foes[0]!);
    expect(run.fight!.foes.map(({ hp }) => hp)).toEqual([1]);
  });

  it('keeps the odds of a potion as they were under White Beast Statue', () => {
    const run = at(holding(['WHITE_BEAST_STATUE']), { room: 'monster' });
    win(run);
    expect(shown(run, 'loot').rewards.map(({ kind }) => kind)).toContain('potion');
    expect(run.climbers[0]!.potionChance).toBe(0.4);
  });

  it('gives from the crystal sphere only what is wholly uncovered', () => {
    const fog = Array<boolean>(121).fill(true);
    const buried = [
      { cells: [60, 61], outcome: addCard('DOUBT') },
      { cells: [72, 73], outcome: addCard('REGRET') },
    ];
    const run = at(holding([]), { facing: [{ kind: 'sphere', left: 1, fog, buried }] });
    act(run, { kind: 'divine', cell: 60, wide: true });
    expect(cards(run).slice(10)).toEqual(['DOUBT']);
  });
});

describe('co-op', () => {
  const players = [holding([]), newPlayer('SILENT')];

  it('moves only when both have voted, to one of their nodes', () => {
    const run = runAt({ seed: 2, act: 1, floor: 1, players });
    const [left, right] = run.map[0]!.next;
    act(run, { kind: 'travel', node: left! });
    expect([run.floor, legalActions(run)]).toEqual([
      1,
      run.map[0]!.next.map((node) => ({ kind: 'travel', node, player: 1 })),
    ]);
    act(run, { kind: 'travel', node: right! }, 1);
    expect([left, right]).toContain(run.path[1]);
  });

  it('gives both a relic when they want the same one', () => {
    const run = at(players[0]!, { players, room: 'treasure' });
    const { relics } = shown(run, 'chest');
    for (const player of [0, 1]) act(run, { kind: 'pick', index: 0 }, player);
    expect(run.climbers.map(({ player }) => player.relics.at(-1)!.def.id).sort()).toEqual(relics.toSorted());
  });

  it('gives both the same option of a shared event, and each their own of another', () => {
    const maxHpAfter = (event: string, options: string[]) => {
      const run = at(players[0]!, { players, event });
      options.forEach((id, player) => choose(run, id, player));
      return run.climbers.map(({ player }) => player.maxHp);
    };
    expect([
      [85, 75],
      [80, 70],
    ]).toContainEqual(maxHpAfter('MORPHIC_GROVE', ['LONER', 'GROUP']));
    expect(maxHpAfter('BYRDONIS_NEST', ['EAT', 'TAKE'])).toEqual([87, 70]);
  });

  it('puts both before a shared page of a run that is built midway', () => {
    const run = at(players[0]!, { players, event: 'PUNCH_OFF', facing: [page('I_CAN_TAKE_THEM')] });
    for (const player of [0, 1]) choose(run, 'FIGHT', player);
    win(run);
    expect([0, 1].map((player) => shown(run, 'loot', player).kind)).toEqual(['loot', 'loot']);
  });

  it('gets a fallen partner up after the fight, in time for their relics', () => {
    const run = at(players[0]!, { players: [holding([]), holding(['BURNING_BLOOD'])], room: 'monster' });
    kill(run.fight!.heroes[1]!);
    win(run);
    expect([run.result, run.climbers[1]!.player.hp]).toEqual([undefined, 1 + 6]);
  });

  it("mends a partner with their relics' healing, and without their rewards", () => {
    const hurt = holding(['REGAL_PILLOW', 'STONE_HUMIDIFIER', 'DREAM_CATCHER'], { hp: 10 });
    const run = at(players[0]!, { players: [holding([]), hurt], room: 'rest' });
    choose(run, 'MEND');
    expect(run.climbers[1]!.player).toMatchObject({ hp: 10 + 24 + 15 + 5, maxHp: 85 });
    shown(run, 'restSite', 1);
  });
});

describe('a save', () => {
  it('is refused inside a room, and when it is damaged or of another version', () => {
    expect(() => saveRun(newRun({ seed: 1, characters: ['SILENT'] }))).toThrow('on the map');
    const save = saveRun(at(holding([]), { facing: [] }));
    expect(() => loadRun({ ...save, version: 2 })).toThrow('version');
    expect(() => loadRun({ ...save, path: [999] })).toThrow('leads nowhere');
  });
});
