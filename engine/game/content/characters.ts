import type { CharacterDef, CharacterId } from '../player';

interface Start {
  zh: string;
  hp: number;
  relic: string;
  strikes: number;
  defends: number;
  others: string[];
  orbSlots?: number;
}

function character(
  id: CharacterId,
  { zh, hp, relic, strikes, defends, others, orbSlots = 0 }: Start,
): CharacterDef {
  const copies = (card: string, count: number): string[] => Array<string>(count).fill(`${card}_${id}`);
  const deck = [...copies('STRIKE', strikes), ...copies('DEFEND', defends), ...others];
  return { id, zh, hp, gold: 99, orbSlots, relic, deck };
}

export const characters: Record<CharacterId, CharacterDef> = {
  IRONCLAD: character('IRONCLAD', {
    zh: '铁甲战士',
    hp: 80,
    relic: 'BURNING_BLOOD',
    strikes: 5,
    defends: 4,
    others: ['BASH'],
  }),
  SILENT: character('SILENT', {
    zh: '静默猎手',
    hp: 70,
    relic: 'RING_OF_THE_SNAKE',
    strikes: 5,
    defends: 5,
    others: ['NEUTRALIZE', 'SURVIVOR'],
  }),
  DEFECT: character('DEFECT', {
    zh: '故障机器人',
    hp: 75,
    relic: 'CRACKED_CORE',
    strikes: 4,
    defends: 4,
    others: ['ZAP', 'DUALCAST'],
    orbSlots: 3,
  }),
  REGENT: character('REGENT', {
    zh: '储君',
    hp: 75,
    relic: 'DIVINE_RIGHT',
    strikes: 4,
    defends: 4,
    others: ['FALLING_STAR', 'VENERATE'],
  }),
  NECROBINDER: character('NECROBINDER', {
    zh: '亡灵契约师',
    hp: 66,
    relic: 'BOUND_PHYLACTERY',
    strikes: 4,
    defends: 4,
    others: ['BODYGUARD', 'UNLEASH'],
  }),
};
