import type { ReactNode } from 'react';
import { type Combat, type Enemy, enemyName, type Pile } from '#shared/snapshot';
import { t } from '#shared/text';
import { CardGrid } from './cards';
import { ClickSpot } from './clicks';
import { Chip, HealthBar, Powers } from './creatures';
import { Intents } from './intents';
import { useIsTargeted } from './pointers';

/** The sum of the attacks that the game shows. */
export function incomingDamage({ enemies }: Combat): number {
  return enemies
    .flatMap(({ alive, intents = [] }) => (alive ? intents : []))
    .reduce((sum, { damage = 0, hits = 1 }) => sum + damage * hits, 0);
}

function EnemyView({ enemy, name }: { enemy: Enemy; name: string }): ReactNode {
  return (
    <li className={`creature ${useIsTargeted(enemy.key) ? 'planned' : ''}`}>
      <div className="creature-top">
        <b>{name}</b>
        <Intents intents={enemy.intents} />
      </div>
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
  const { orbs = [], pets = [] } = player;
  const incoming = incomingDamage(combat);
  const usesStars = Boolean(player.stars) || combat.hand.some(({ starCost }) => starCost);
  const freeSlots = Math.max(0, (player.orbSlots ?? 0) - orbs.length);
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
        {usesStars && (
          <span
            className="energy stars"
            role="img"
            aria-label={t('board.stars', { stars: player.stars ?? 0 })}
          >
            {player.stars ?? 0}★
          </span>
        )}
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
      {orbs.length + freeSlots + pets.length > 0 && (
        <ul className="chips plain-list">
          {orbs.map((orb, index) => (
            <Chip key={index} of={orb} kind="orb" figure={`${orb.passive}/${orb.evoke}`} />
          ))}
          {freeSlots > 0 && <li className="chip chip-empty">{t('board.freeSlots', { slots: freeSlots })}</li>}
          {pets.map((pet, index) => (
            <Chip
              key={index}
              of={pet}
              kind={pet.hp > 0 ? 'buff' : 'empty'}
              figure={`${pet.hp}/${pet.maxHp}`}
            />
          ))}
        </ul>
      )}
      <CardGrid label={t('board.hand')} cards={combat.hand} />
    </>
  );
}
