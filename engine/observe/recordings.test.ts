import { beforeAll, describe, expect, it } from 'vitest';
import type { Card } from '#shared/snapshot';
import { recordedCases, type Case } from '../../bench/prediction-cases';
import { catalogue, catalogueCards, relicTexts } from '../../bench/prediction-catalogue';
import { hasRecordings } from '../../testing/recordings';
import { rulebook } from '../game';
import { isUnknown, observeCard, observePotion, observeRelic } from './index';
import { readPower } from './things/powers';

const share = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / items.length;
const holders = [undefined, ...rulebook.monsters.all.map(({ id }) => id)];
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
    const gist = (card: Card) =>
      observeCard(card)
        .effects.map(({ op, amount, times, per }) => `${op} ${per ? '' : amount} ${times}`)
        .join();
    const known = catalogueCards().filter(
      (ways) => !Object.values(ways).some((card) => isUnknown(observeCard(card))),
    );
    const differing = known.filter(
      ({ vars, english, chinese }) =>
        new Set([{ ...english, vars: vars.vars }, english, chinese].map(gist)).size > 1,
    );
    expect(known.length).toBeGreaterThan(570);
    expect(differing.map(({ vars }) => vars.id)).toEqual([]);
  });

  it('knows every listed power, relic and potion, and finds no relic at odds with its text', () => {
    const unknown = [
      ...catalogue('powers').filter((power) =>
        holders.every((holder) => isUnknown(readPower(power, 'sts2', holder))),
      ),
      ...relicTexts().filter((relic) => isUnknown(observeRelic(relic).def)),
      ...catalogue('potions').filter((potion) => isUnknown(observePotion(potion))),
    ];
    expect(unknown).toEqual([]);
  });
});
