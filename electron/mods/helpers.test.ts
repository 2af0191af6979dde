import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { mendAddress } from './address';
import { GameHttp, MAX_REPLY_BYTES } from './http';
import { EnemyKeys, keyCards, keyPile } from './keys';
import { plainText } from './markup';

const seeded = { seed: 7, numRuns: 300 };

describe('plainText', () => {
  it.each([
    ['Gain [blue]5[/blue] [gold]Block[/gold].\nDraw.', 'Gain 5 Block. Draw.'],
    ['Gain res://images/a/red_energy_icon.pngres://images/a/red_energy_icon.png.', 'Gain ⚡⚡.'],
    ['[img]res://images/star_icon.png[/img] [star:2] [red_energy_icon.png]', '★ ★★ ⚡'],
    ['Deal {Damage:diff()} to {N:plural:an enemy|enemies}.{InCombat: (hits {X})|}', 'Deal 6 to an enemy.'],
    ['Heal {Heal}. {Energy:energyIcons(2)}', 'Heal ?. ⚡⚡'],
    ['[font_size=18] [/font_size]', undefined],
  ])('cleans %j', (text, plain) => {
    expect(plainText(text, { Damage: 6, N: 1 })).toBe(plain);
  });

  it('leaves text without markup as it is', () => {
    const words = fc.array(fc.stringMatching(/^[A-Za-z0-9造成伤害.,+%]+$/), { minLength: 1 });
    fc.assert(
      fc.property(words, (parts) => {
        expect(plainText(parts.join(' \r\n'))).toBe(parts.join(' '));
      }),
      seeded,
    );
  });
});

describe('card keys', () => {
  const card = fc.record({
    id: fc.constantFrom('A', 'B'),
    name: fc.constant('n'),
    upgraded: fc.boolean(),
    cost: fc.integer({ min: 0, max: 2 }),
  });

  it('are equal exactly for equal cards, whatever the order', () => {
    fc.assert(
      fc.property(fc.array(card), (cards) => {
        const keyed = keyCards(cards);
        expect(new Set(keyed.map(({ key }) => key)).size).toBe(
          new Set(cards.map((c) => JSON.stringify(c))).size,
        );
        expect(keyPile([...cards].reverse())).toEqual(keyPile(cards));
      }),
      seeded,
    );
  });

  it('survive a change of numbers that reaches every copy', () => {
    const hand = (text: string) => keyCards([1, 2].map(() => ({ id: 'STRIKE', name: 'Strike', text })));
    expect(hand('Deal 9').map(({ key }) => key)).toEqual(hand('Deal 6').map(({ key }) => key));
  });
});

describe('enemy keys', () => {
  it('field fault: stay with their enemies when a kill shifts the indices', () => {
    const enemy = fc.record({
      id: fc.constantFrom('LOUSE', 'SLIME'),
      hp: fc.integer({ min: 1, max: 3 }),
      maxHp: fc.constant(9),
    });
    fc.assert(
      fc.property(fc.array(enemy, { minLength: 2, maxLength: 5 }), fc.nat(), (enemies, pick) => {
        const keys = new EnemyKeys();
        const before = keys.assign(enemies);
        const killed = pick % enemies.length;
        keys.aimAt(before[killed]);
        expect(keys.assign(enemies.toSpliced(killed, 1))).toEqual(before.toSpliced(killed, 1));
      }),
      seeded,
    );
  });

  it('give a summoned enemy a key of its own', () => {
    const keys = new EnemyKeys();
    keys.assign([{ id: 'EGG', hp: 3, maxHp: 9 }]);
    expect(keys.assign([9, 3].map((hp) => ({ id: 'EGG', hp, maxHp: 9 })))).toEqual(['EGG#2', 'EGG']);
  });
});

describe('a typed address', () => {
  it.each([
    '8080',
    ' :8080\r\n',
    '\uFEFFlocalhost：8080',
    '"HTTP://127.0.0.1:8080/health"',
    '１２７。0.0.1:8080/',
    '[::1]:8080',
  ])('is mended from %j', (typed) => expect(mendAddress(typed)).toBe('http://127.0.0.1:8080'));

  it.each([
    ['localhost', /not a game address/],
    ['70000', /not a game address/],
    ['example.invalid:8080', /another computer/],
    ['127.0.0.1:80@example.invalid:80', /another computer/],
  ])('%j is refused', (typed, message) => expect(() => mendAddress(typed)).toThrow(message));
});

describe('GameHttp', () => {
  async function clientOf(listener: RequestListener) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const http = new GameHttp(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    onTestFinished(() => {
      http.close();
      server.close().closeAllConnections();
    });
    return http;
  }

  it('posts with a length and no Origin, and reads a reply with a BOM', async () => {
    const http = await clientOf((request, response) =>
      response.end(`\uFEFF${JSON.stringify(request.headers)}`),
    );
    const { json } = await http.json('/', { body: { name: '打击' } });
    expect(json).toMatchObject({ 'content-length': '17' });
    expect(json).not.toHaveProperty('origin');
  });

  it.each<[string, RequestListener, RegExp]>([
    ['a stalled reply', (_, response) => response.write('{'), /in time/],
    ['an oversized reply', (_, response) => response.end(Buffer.alloc(MAX_REPLY_BYTES + 1)), /over 16 MB/],
    ['a deeply nested reply', (_, response) => response.end('['.repeat(100) + ']'.repeat(100)), /64/],
  ])('refuses %s', async (name, listener, message) => {
    const timeoutMs = name.includes('stalled') ? 30 : 10_000;
    await expect((await clientOf(listener)).json('/', { timeoutMs })).rejects.toThrow(message);
  });
});
