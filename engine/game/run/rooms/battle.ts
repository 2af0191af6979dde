// A fight as a room of the run: starting it, and what follows it.
import { rulebook } from '../../content';
import { type Fight, type Hero, playerAfter, relicOf, type Spoil, startFight } from '../../fight';
import { ACT_IDS } from '../acts';
import {
  cardReward,
  POTION,
  RELIC,
  rewards,
  times,
  upgrade,
  type EventFight,
  type Outcome,
  type Prize,
} from '../outcomes';
import { cardsAfterFight } from '../quests';
import { askRelics } from '../relics/standing';
import { schedule, type Climber, type Run } from '../state';
import { fightPrizes } from './loot';

function weaken({ foes, heroes }: Fight): void {
  for (const foe of foes) foe.hp = 1;
  for (const hero of heroes) {
    const coat = relicOf(hero, 'FUR_COAT');
    if (coat) coat.memo = 1;
  }
}

export function startBattle(run: Run, encounter: string): void {
  run.fight = startFight(rulebook, {
    players: run.climbers.map(({ player }) => player),
    encounter: rulebook.encounters.get(encounter),
    act: run.act,
    ascension: run.ascension,
    random: run.random,
    selector: run.selector,
    prepare: run.marked.includes(run.path.at(-1)!) ? weaken : undefined,
  });
}

function prizesOf({ kind, amount, card }: Spoil, fight: Fight): Prize[] {
  switch (kind) {
    case 'gold':
      return [{ kind, amount }];
    case 'stolenCard':
      return [{ kind: 'card', id: card!.def.id, card }];
    case 'upgrade':
      return [];
    default:
      return times(
        amount,
        {
          card: cardReward({ odds: fight.setting.kind }),
          removal: { kind: 'removal' } as const,
          potion: POTION,
          relic: RELIC,
        }[kind],
      );
  }
}

/** How much of a fight's usual gold is left to find. */
function goldShareOf({ slain, escaped, setting }: Fight, wasRobbed: boolean): number {
  const id = setting.encounter?.id;
  // His purse is among the event's prizes.
  if (id === 'FAKE_MERCHANT_EVENT_ENCOUNTER') return 0;
  if (escaped === 0) return 1;
  if (id === 'GREMLIN_MERC_NORMAL') return wasRobbed ? 0 : 0.5;
  return slain / (slain + escaped);
}

/** The rewards, which are drawn once all that follows the fight has happened. */
function winnings(
  run: Run,
  climber: Climber,
  hero: Hero,
  goldShare: number,
  event: EventFight | undefined,
): Outcome[] {
  const { fight } = hero;
  const { slain, escaped, setting } = fight;
  if (run.room === 'boss' && (run.act === run.lastAct || run.act === ACT_IDS.length)) return [];
  const beaten = slain > 0 || escaped === 0;
  const prizes = [
    ...(!event || event.hallwayRewards ? fightPrizes(run, climber, setting.kind, goldShare) : []),
    ...hero.spoils.flatMap((spoil) => prizesOf(spoil, fight)),
    ...((beaten && event?.prizes) || []),
  ];
  return [rewards(...prizes), ...((beaten && event?.won) || [])];
}

/** Takes the result of a fight that is over into the run. A fallen partner gets up with 1 HP, before relics act. */
export function finishBattle(run: Run, fight: Fight): void {
  run.fight = undefined;
  if (fight.outcome === 'lost') run.result = 'defeat';
  const wasRobbed = fight.heroes.some(({ gold, uid }) => gold < run.climbers[uid]!.player.gold);
  const goldShare = goldShareOf(fight, wasRobbed);
  run.climbers.forEach((climber, uid) => {
    const hero = fight.heroes[uid]!;
    const player = (climber.player = playerAfter(hero, climber.player));
    const screen = climber.agenda.pop();
    if (run.result) return;
    player.hp = Math.max(1, player.hp);
    const reactions = askRelics(run, climber, (rules, holding) =>
      rules.afterFight?.(holding, fight.setting.kind),
    );
    schedule(climber, [
      ...cardsAfterFight(player),
      ...reactions,
      ...hero.spoils.flatMap(({ kind, amount }) => (kind === 'upgrade' ? [upgrade(amount, 'random')] : [])),
      ...winnings(run, climber, hero, goldShare, screen?.kind === 'battle' ? screen.event : undefined),
    ]);
  });
}
