import { beforeAll, describe, expect, it } from 'vitest';
import { recordedCases, type Case } from '../../bench/prediction-cases';
import { catalogue, catalogueCards, relicTexts } from '../../bench/prediction-catalogue';
import { hasRecordings } from '../../testing/recordings';
import { isModelled, readCard, type FightCard } from './index';

const share = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / items.length;
const isExact = ({ exact }: Case) => exact;

describe.skipIf(!hasRecordings)('on the recordings', () => {
  let settled: Case[];
  const ofKind = (kind: string) => settled.filter(({ action }) => action.kind === kind);

  beforeAll(() => {
    settled = recordedCases('sts2').filter((move) => move.settled);
  }, 60_000);

  it('predicts card plays', () => {
    const plays = ofKind('playCard');
    expect(plays.length).toBeGreaterThan(600);
    expect(share(plays, isExact)).toBeGreaterThanOrEqual(0.98);
    expect(
      share(
        plays.filter(({ starter }) => !starter),
        isExact,
      ),
    ).toBeGreaterThanOrEqual(0.95);
    for (const act of [1, 2, 3]) {
      expect(
        share(
          plays.filter((play) => play.act === act),
          isExact,
        ),
      ).toBeGreaterThanOrEqual(0.95);
    }
  });

  it('predicts HP after the enemies have acted', () => {
    expect(share(ofKind('endTurn'), isExact)).toBeGreaterThanOrEqual(0.98);
  });

  it('is mostly certain, and then right', () => {
    const certain = settled.filter(({ predicted }) => predicted.certain);
    expect(certain.length / settled.length).toBeGreaterThanOrEqual(0.8);
    expect(share(certain, ({ whollyExact }) => whollyExact)).toBeGreaterThanOrEqual(0.99);
  });

  it('reads the same effects from vars, English and Chinese', () => {
    const gist = ({ effects, held }: FightCard) =>
      [...effects, ...held]
        .filter(({ op }) => op !== 'later')
        .map(({ op, amount, times }) => `${op} ${amount} ${times}`)
        .join();
    const known = catalogueCards().filter(({ vars }) => isModelled.card(vars));
    const differing = known.filter(
      (ways) => new Set(Object.values(ways).map((card) => gist(readCard(card)))).size > 1,
    );
    expect(known.length).toBeGreaterThan(570);
    expect(differing.map(({ vars }) => vars.id)).toEqual([]);
  });

  it('finds no known card or relic at odds with its text', () => {
    const known = catalogueCards().filter(({ vars }) => isModelled.card(vars));
    const cards = known.flatMap(({ vars, english, chinese }) =>
      [english, chinese].map(({ text }) => ({ ...vars, text })),
    );
    expect(cards.filter((card) => !isModelled.card(card))).toEqual([]);
    expect(relicTexts().filter((relic) => !isModelled.relic(relic))).toEqual([]);
  });

  it('knows every listed power, relic and potion', () => {
    const unknown = [
      ...catalogue('powers').filter((power) => !isModelled.power(power)),
      ...catalogue('relics').filter((relic) => !isModelled.relic(relic)),
      ...catalogue('potions').filter((potion) => !isModelled.potion(potion)),
    ];
    expect(unknown).toEqual([]);
  });
});
