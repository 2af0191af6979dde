import {
  ChevronsDown,
  ChevronsUp,
  CircleHelp,
  Footprints,
  HeartPulse,
  Layers,
  type LucideIcon,
  Moon,
  Shield,
  Sparkles,
  Sword,
  UserPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type Combat, type Enemy, enemyName, type Intent, type Pile } from '#shared/snapshot';
import { t } from '#shared/text';
import { CardGrid } from './cards';
import { ClickSpot } from './clicks';
import { Chip, HealthBar, Powers } from './creatures';
import { useIsTargeted } from './pointers';

const intentIcons: Record<Intent['kind'], LucideIcon> = {
  attack: Sword,
  defend: Shield,
  buff: ChevronsUp,
  debuff: ChevronsDown,
  status: Layers,
  summon: UserPlus,
  heal: HeartPulse,
  escape: Footprints,
  sleep: Moon,
  stun: Sparkles,
  unknown: CircleHelp,
};

/** The sum of the attacks that the game shows. */
export function incomingDamage({ enemies }: Combat): number {
  return enemies
    .flatMap(({ alive, intents = [] }) => (alive ? intents : []))
    .reduce((sum, { damage = 0, hits = 1 }) => sum + damage * hits, 0);
}

function IntentMark({ intent: { kind, damage, hits = 1, cards } }: { intent: Intent }): ReactNode {
  const Icon = intentIcons[kind];
  const name = t(`board.intent.${kind}`);
  return (
    <span className={`intent intent-${kind}`} title={name}>
      <Icon role="img" aria-label={name} />
      {damage ?? cards}
      {damage !== undefined && hits > 1 && <small>×{hits}</small>}
    </span>
  );
}

function EnemyView({ enemy, name }: { enemy: Enemy; name: string }): ReactNode {
  return (
    <li className={`creature ${useIsTargeted(enemy.key) ? 'planned' : ''}`}>
      <div className="intents">
        {enemy.intents?.map((intent, index) => (
          <IntentMark key={index} intent={intent} />
        ))}
      </div>
      <b className="truncate" title={name}>
        {name}
      </b>
      <HealthBar name={name} hp={enemy.hp} maxHp={enemy.maxHp} block={enemy.block} />
      <Powers powers={enemy.powers} />
      <ClickSpot subject={enemy.key} />
    </li>
  );
}

function PileCount({ name, pile }: { name: 'draw' | 'discard' | 'exhaust'; pile: Pile }): ReactNode {
  const count = pile.count ?? pile.cards?.length;
  if (count === undefined || (name === 'exhaust' && count === 0)) return null;
  return (
    <span title={pile.cards?.map((card) => card.name).join(', ')}>
      {t(`board.pile.${name}`)} <b>{count}</b>
    </span>
  );
}

export function CombatView({ combat, maxEnergy }: { combat: Combat; maxEnergy?: number }): ReactNode {
  const { player, enemies } = combat;
  const incoming = incomingDamage(combat);
  return (
    <>
      <ul className="creatures plain-list" aria-label={t('board.enemies')}>
        {enemies
          .filter(({ alive }) => alive)
          .map((enemy) => (
            <EnemyView key={enemy.key} enemy={enemy} name={enemyName(enemies, enemy.key) ?? enemy.name} />
          ))}
      </ul>
      <div className="turn-line">
        <span className="energy" role="img" aria-label={t('board.energy', { energy: player.energy })}>
          {player.energy}
          {maxEnergy !== undefined && <small>/{maxEnergy}</small>}
        </span>
        {Boolean(player.stars) && <span className="card-stars">{player.stars}★</span>}
        <span className="grow">
          {t('board.turn', { turn: combat.turn })}
          {incoming > 0 && (
            <span className={incoming > player.block ? 'incoming' : 'incoming covered'}>
              {t('board.incoming', { damage: incoming })}
            </span>
          )}
        </span>
        <PileCount name="draw" pile={combat.draw} />
        <PileCount name="discard" pile={combat.discard} />
        <PileCount name="exhaust" pile={combat.exhaust} />
      </div>
      <Powers powers={player.powers} />
      {Boolean(player.orbs?.length || player.pets?.length) && (
        <ul className="chips plain-list">
          {player.orbs?.map((orb, index) => (
            <Chip key={index} of={orb} kind="orb" figure={`${orb.passive}/${orb.evoke}`} />
          ))}
          {player.pets?.map((pet, index) => (
            <Chip key={index} of={pet} kind="buff" figure={`${pet.hp}/${pet.maxHp}`} />
          ))}
        </ul>
      )}
      <CardGrid label={t('board.hand')} cards={combat.hand} />
    </>
  );
}
