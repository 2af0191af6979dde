// The card that Tinker Time builds. Each rider makes a card of its own, and a mod reports all as `MAD_SCIENCE`.
import type { CardRecipe, Part } from '../../fight';
import type { Wording } from '../../names';
import { block, draw, gain, hit, inflict, part, times } from '../parts';
import type { Cards } from '../records';
import { freeThisTurn } from './changing';
import { addRandom, classCards } from './making';

function variant(vars: CardRecipe['vars'], does: readonly Part[], text?: Wording): CardRecipe {
  return {
    name: 'Mad Science',
    zh: '疯狂科学',
    rarity: 'event',
    cost: 1,
    vars,
    does,
    text,
    upgraded: { keywords: ['innate'] },
  };
}

export const madScience: Cards = {
  attack: {
    MAD_SCIENCE: variant({ Damage: 12 }, [hit]),
    MAD_SCIENCE_CHOKING: variant({ Damage: 12, ChokingDamage: 6 }, [
      hit,
      inflict('STRANGLE', 'ChokingDamage'),
    ]),
    MAD_SCIENCE_SAPPING: variant({ Damage: 12, SappingWeak: 2, SappingVulnerable: 2 }, [
      hit,
      inflict('WEAK', 'SappingWeak'),
      inflict('VULNERABLE', 'SappingVulnerable'),
    ]),
    MAD_SCIENCE_VIOLENCE: variant({ Damage: 12, ViolenceHits: 3 }, [times(hit, 'ViolenceHits')]),
  },
  skill: {
    MAD_SCIENCE_CHAOS: variant(
      { Block: 8 },
      [block, addRandom(classCards(), 1, freeThisTurn)],
      [
        'Gain {Block} Block. You get a random card, free for this turn.',
        '获得{Block}点格挡。得到一张随机牌，本回合免费。',
      ],
    ),
    MAD_SCIENCE_ENERGIZED: variant({ Block: 8, EnergizedEnergy: 2 }, [
      block,
      part('energy', 'EnergizedEnergy'),
    ]),
    MAD_SCIENCE_WISDOM: variant({ Block: 8, WisdomCards: 3 }, [block, draw('WisdomCards')]),
  },
  power: {
    MAD_SCIENCE_CURIOUS: variant({ CuriousReduction: 1 }, [gain('CURIOUS', 'CuriousReduction')]),
    MAD_SCIENCE_EXPERTISE: variant({ ExpertiseStrength: 2, ExpertiseDexterity: 2 }, [
      gain('STRENGTH', 'ExpertiseStrength'),
      gain('DEXTERITY', 'ExpertiseDexterity'),
    ]),
    MAD_SCIENCE_IMPROVEMENT: variant({}, [gain('IMPROVEMENT', 1)]),
  },
};
