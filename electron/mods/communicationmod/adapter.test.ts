import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  card,
  communicationModDialect as dialect,
  runState,
} from '../../../testing/contract/communicationmod';
import { connected } from '../../../testing/contract/harness';
import { communicationMod } from './adapter';
import { CARD_EFFECTS } from './card-data';
import { findCommand, rawInput, startMove } from './commands';
import { parseState, seedCode } from './json';
import { describe as describeEffect } from './things';

const never = new AbortController().signal;
const requests = (state: unknown) => communicationMod.read(state).moves.map(({ request }) => request);

describe('seeds', () => {
  it('are exact over all 64 bits', () => {
    const digits = '0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ';
    fc.assert(
      fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.string(), (seed, text) => {
        const note = `${text}"seed": 1,`;
        const state = parseState(`{"note":${JSON.stringify(note)},"seed": ${seed}}`) as any;
        const value = seedCode(state.seed)!
          .split('')
          .reduce((sum, digit) => sum * 35n + BigInt(digits.indexOf(digit)), 0n);
        expect([state.note, BigInt.asIntN(64, value)]).toEqual([note, seed]);
      }),
      { seed: 1 },
    );
    expect(seedCode(2577)).toBe('23M');
  });

  it('are unknown once rounded', () => {
    expect(seedCode(2 ** 60)).toBeUndefined();
  });

  it('are taken as people type them, and can carry no second command', () => {
    expect(startMove({ character: 'The_Silent', ascension: 2, seed: ' ２3mo ' }).request).toBe(
      'START THE_SILENT 2 23M0',
    );
    expect(() => startMove({ seed: 'A\nEND' })).toThrow('letters and digits');
    expect(() => startMove({ character: 'REGENT' })).toThrow('IRONCLAD, SILENT');
  });
});

describe('reading', () => {
  it('hides the draw order in the raw state too', () => {
    expect(communicationMod.read(dialect.fight({ shuffled: true })).raw).toEqual(
      communicationMod.read(dialect.fight()).raw,
    );
  });

  it('supplies card numbers, and leaves other cards playable as unknown', () => {
    const state = dialect.fight() as any;
    state.game_state.combat_state.hand = [
      card('Bash', 'Bash+', { upgrades: 1 }),
      card('Feed', 'Feed', { exhausts: true }),
    ];
    const { snapshot, moves } = communicationMod.read(state);
    expect(snapshot.combat?.hand).toMatchObject([
      {
        text: 'Deal 10 damage. Apply 3 Vulnerable.',
        vars: { Damage: { base: 10 }, VulnerablePower: { base: 3 } },
      },
      { id: 'FEED', text: undefined, keywords: ['exhaust'] },
    ]);
    expect(moves.map(({ request }) => request)).toEqual(['PLAY 1 1', 'PLAY 2 1', 'END']);
  });

  it('leaves no notation in any card’s text', () => {
    for (const effect of Object.values(CARD_EFFECTS))
      for (const upgraded of [false, true])
        expect(describeEffect(effect, upgraded).text).not.toMatch(/[/[\]|]|\d⚡/);
  });

  it('field fault: counts only affordable goods in a shop, and buys no potion with a full belt', () => {
    const screen_state = {
      purge_available: true,
      purge_cost: 100,
      cards: [card('Anger', 'Anger', { price: 120 }), card('Cleave', 'Cleave', { price: 50 })],
      potions: [{ id: 'Fire Potion', price: 50 }],
    };
    const { moves } = communicationMod.read(runState('SHOP_SCREEN', ['choose', 'leave'], { screen_state }));
    expect(moves).toMatchObject([
      { label: 'Buy Cleave (50 gold)', request: 'CHOOSE 0' },
      { request: 'LEAVE' },
    ]);
  });

  it('field fault: does not offer a selected card of a grid again', () => {
    const cards = [card('Anger', 'Anger'), card('Cleave', 'Cleave')];
    const screen_state = { cards, selected_cards: [cards[0]], num_cards: 2 };
    expect(requests(runState('GRID', ['choose'], { screen_state }))).toEqual(['CHOOSE 1']);
  });

  it('offers the boss, and the wheel that has no buttons', () => {
    const map = [{ x: 1, y: 14, symbol: 'R' }];
    const top = runState('MAP', ['choose', 'return'], {
      map,
      room_phase: 'COMPLETE',
      screen_state: { boss_available: true },
    });
    expect(communicationMod.read(top).moves).toMatchObject([
      { label: 'Boss (column 4)', request: 'CHOOSE 0' },
    ]);
    expect(requests(runState('EVENT', ['choose'], { choice_list: ['spin'] }))).toEqual(['CHOOSE 0']);
  });
});

describe('command lines', () => {
  it('find a Move under any of the mod’s spellings, and nothing else', () => {
    const screen_state = { cards: [card('Anger', 'Anger'), card('Iron Wave', 'Iron Wave')] };
    const { moves } = communicationMod.read(runState('CARD_REWARD', ['choose', 'skip'], { screen_state }));
    const lines = [
      ' choose  Iron Wave',
      'CHOOSE 0',
      'leave',
      'choose 2',
      'proceed',
      'key map',
      'start ironclad',
    ];
    const found = lines.map((line) => findCommand(line, moves, ['anger', 'iron wave'])?.request);
    expect(found).toEqual(['CHOOSE 1', 'CHOOSE 0', 'SKIP', undefined, undefined, undefined, undefined]);
  });

  it('for keys and clicks are checked', () => {
    expect([rawInput!.key('card_10').request, rawInput!.click('left', 10.4, 20).request]).toEqual([
      'KEY CARD_10',
      'CLICK LEFT 10 20',
    ]);
    expect(() => rawInput!.key('MAP\nEND')).toThrow('no such key');
    expect(() => rawInput!.click('left', Number.NaN, 0)).toThrow('no such key');
  });
});

describe('a connection', () => {
  it('restarts with the same character, ascension and seed, after a death only', async () => {
    const { game, script } = await connected(dialect, dialect.fight());
    await expect(game.restart!(never)).rejects.toThrow('after a death');
    script.state = dialect.gameOver;
    script.react = (line) => (
      (script.state = line === 'PROCEED' ? dialect.mainMenu : dialect.fight()),
      'accept'
    );
    await game.restart!(never);
    expect(script.received).toEqual(['PROCEED', `START IRONCLAD 3 ${seedCode(String(2n ** 63n + 1n))}`]);
  });

  it('never starts a run over a saved one', async () => {
    const { game, script, mod } = await connected(dialect, dialect.mainMenu);
    const saves = join((mod as any).folder, 'saves');
    mkdirSync(saves);
    writeFileSync(join(saves, 'THE_SILENT.autosave'), '');
    expect(() => game.startMove!({ character: 'SILENT' })).toThrow('saved run');
    expect((await game.send((await game.observe()).moves[1]!)).status).toBe('refused');
    await game.send(game.startMove!({ character: 'DEFECT' }));
    expect(script.received).toEqual(['START DEFECT 0']);
  });

  it('waits for intents that the game has not drawn yet', async () => {
    const early = dialect.fight() as any;
    early.game_state.combat_state.monsters[1].intent = 'DEBUG';
    const { game, script } = await connected(dialect, dialect.fight());
    vi.spyOn(script, 'read').mockReturnValueOnce(early).mockReturnValueOnce(early);
    expect((await game.observe()).snapshot.combat?.enemies[1]?.intents).toEqual([
      { kind: 'attack', damage: 6, hits: 2 },
    ]);
  });

  it('hears at once of a state that the mod pushes', async () => {
    const { game, mod } = await connected(dialect, dialect.fight(), {
      pollMs: 60_000,
      stillMs: 1,
      effectMs: 1,
      replyMs: 3000,
    });
    await game.observe();
    const changed = game.changed(never);
    (mod as any).toRelay.write(`${JSON.stringify(dialect.gameOver)}\n`);
    await expect(changed).resolves.toBeUndefined();
  });
});
