// What becomes of enemies for whom death is not the end.
import { addAmount, type Foe, forceMove, removeHeld, scaledHp, summonFoe } from '../../fight';
import type { Powers } from '../records';
import { acts } from './moves';

export const AXEBOT_STOCK = 2;
const HP_A_REPLACEMENT = 10;
const ENDLESS_HP = 999_999_999;

/** An Illusion's move while it is dead. */
export const revival = { zh: '复活', does: [acts('heal', (foe) => (foe.hp = foe.maxHp))], whileDead: true };

function replaceAxebot({ fight, def, slot }: Foe, stock: number): void {
  const axebot = summonFoe(fight, { id: def.id, slot, first: 'BOOT_UP_MOVE' });
  const replacements = AXEBOT_STOCK - stock + 1;
  addAmount(axebot, 'STOCK', -replacements);
  const more = scaledHp(axebot, HP_A_REPLACEMENT * replacements);
  // A Fur Coat may have left it with 1 HP.
  if (axebot.hp === axebot.maxHp) axebot.hp += more;
  axebot.maxHp += more;
}

export const revivalPowers: Powers<Foe> = {
  MINION: {
    zh: '爪牙',
    text: ['The fight is won without killing it.', '无需杀死它也能赢得战斗。'],
    minion: true,
  },
  ILLUSION: {
    zh: '幻象',
    text: [
      'If killed, it spends its next turn coming back with full HP.',
      '被杀死后，它会用下一回合满血复活。',
    ],
    lingers: true,
    keepsBuffs: true,
    died: (me) => forceMove(me, 'REVIVE_MOVE'),
  },
  REATTACH: {
    zh: '接续',
    text: [
      'If killed while another segment lives, it is back two turns later with {Amount} HP.',
      '若被杀死时还有其他体节存活，它会在两回合后以{Amount}点生命复活。',
    ],
    lingers: true,
    inCoop: (amount, scale) => amount * scale,
    died(me) {
      // One that dies after its move has no turn left to lie dead in.
      const { acted } = me;
      forceMove(me, 'DEAD_MOVE');
      me.acted = acted;
    },
  },
  ADAPTABLE: {
    zh: '适者生存',
    text: ['If killed, it comes back in a stronger form.', '被杀死后，它会以更强的形态回来。'],
    lingers: true,
    holdsFight: true,
    died: (me) => forceMove(me, 'RESPAWN_MOVE'),
  },
  STOCK: {
    zh: '库存',
    text: ['Axebots waiting to replace it: {Amount}.', '还有{Amount}台机器人等着接替它。'],
    died: replaceAxebot,
  },
  INFESTED: {
    zh: '寄生物',
    text: ['{Amount} Wrigglers come out when it dies.', '它死亡时会钻出{Amount}只扭动虫。'],
    died({ fight }, n) {
      for (let slot = 0; slot < n; slot++) summonFoe(fight, { id: 'WRIGGLER', slot, first: 'SPAWNED_MOVE' });
    },
  },
  STEAM_ERUPTION: {
    zh: '蒸汽喷发',
    text: [
      'If killed, it waits one turn and then explodes for {Amount} damage.',
      '被杀死后，它会等待一回合，然后爆炸造成{Amount}点伤害。',
    ],
    died(me, _, __, own) {
      for (const held of me.powers) if (held !== own) removeHeld(me, held);
      me.hp = me.maxHp = ENDLESS_HP;
      forceMove(me, 'ABOUT_TO_BLOW_MOVE');
    },
  },
};
