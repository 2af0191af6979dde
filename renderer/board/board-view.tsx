import { Flag, Skull, Trophy, Users } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Action } from '#shared/move';
import type { Combat, Coordinates, Partner, Run, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { Badge, useLanguage } from '../ui';
import { Bundles, CardGrid } from './cards';
import { CombatView, incomingDamage } from './combat-view';
import { Chip, HealthBar, Powers } from './creatures';
import { MapView, type NumberedRoute } from './map-view';
import { characterName } from './names';
import {
  eventOffer,
  Offers,
  Price,
  relicOffer,
  restOffer,
  rewardOffer,
  ShopView,
  SphereView,
} from './offers';
import { PlanContext } from './pointers';

interface BoardViewProps {
  snapshot: Snapshot;
  route?: readonly Coordinates[];
  /** The routes on offer. */
  routes?: readonly NumberedRoute[];
  /** Recommended steps: their cards, targets and offers are marked. */
  plan?: readonly Action[];
}

const noPlan: Action[] = [];

/** One Snapshot as a picture, whatever its screen. */
export const BoardView = memo(function BoardView({
  snapshot,
  route,
  routes,
  plan = noPlan,
}: BoardViewProps): ReactNode {
  useLanguage();
  const { run, combat, partners } = snapshot;
  return (
    <section className="board" aria-label={t('board.board')}>
      {run && <RunBar run={run} combat={combat} />}
      {partners?.map((partner) => (
        <PartnerBar key={partner.key} partner={partner} />
      ))}
      <div className="stage" tabIndex={0} role="group" aria-label={t(`board.screen.${snapshot.screen}`)}>
        <PlanContext value={plan}>
          <Stage snapshot={snapshot} route={route} routes={routes} />
        </PlanContext>
      </div>
    </section>
  );
});

function RunBar({ run, combat }: { run: Run; combat?: Combat }): ReactNode {
  const name = run.characterName ?? (run.character ? characterName(run.character) : t('board.you'));
  const { hp, maxHp } = combat?.player ?? run;
  const where = [
    run.act !== undefined && t('board.act', { act: run.act }),
    run.floor !== undefined && t('board.floor', { floor: run.floor }),
    run.ascension && t('board.ascension', { level: run.ascension }),
  ];
  return (
    <div className="run-bar">
      <div className="run-line">
        <b className="truncate">{name}</b>
        <span className="hint grow truncate">{where.filter(Boolean).join(' · ')}</span>
        {run.gold !== undefined && <Price gold={run.gold} />}
      </div>
      {hp !== undefined && maxHp !== undefined && (
        <HealthBar
          friendly
          name={name}
          hp={hp}
          maxHp={maxHp}
          block={combat?.player.block}
          threatened={combat && Math.max(0, incomingDamage(combat) - combat.player.block)}
        />
      )}
      {Boolean(run.potions?.length) && (
        <ul className="chips plain-list" aria-label={t('board.potions')}>
          {run.potions?.map((potion, index) => (
            <Chip key={index} of={potion} kind="potion" />
          ))}
        </ul>
      )}
    </div>
  );
}

function PartnerBar({ partner }: { partner: Partner }): ReactNode {
  const { name, hp, maxHp, block } = partner;
  return (
    <div className="run-bar">
      <div className="run-line">
        <Users className="muted" role="img" aria-label={t('board.partner')} />
        <span className="muted truncate">{name}</span>
        <HealthBar friendly {...{ name, hp, maxHp, block }} />
        {partner.endedTurn && <Badge>{t('board.endedTurn')}</Badge>}
      </div>
      <Powers powers={partner.powers} />
    </div>
  );
}

const outcomeIcons = { victory: Trophy, defeat: Skull, ended: Flag };

function Stage({ snapshot, route, routes }: BoardViewProps): ReactNode {
  const { screen, run, combat, map, outcome } = snapshot;
  if (outcome) {
    const Icon = outcomeIcons[outcome];
    return (
      <div className={`outcome ${outcome}`}>
        <Icon />
        <h2>{t(`board.outcome.${outcome}`)}</h2>
        {run?.floor !== undefined && <p className="muted">{t('board.floor', { floor: run.floor })}</p>}
      </div>
    );
  }
  const votes = snapshot.partners?.flatMap(({ vote }) => vote ?? []);
  if (screen === 'map' && map) return <MapView map={map} route={route} routes={routes} votes={votes} />;
  const offer = offerOn(snapshot);
  if (combat && !offer) return <CombatView combat={combat} maxEnergy={run?.maxEnergy} />;
  const told = screen === 'modal' ? snapshot.modal : screen === 'event' ? snapshot.event : undefined;
  return (
    <div className={`scene ${screen}`}>
      <h2>{told?.name || snapshot.selection?.prompt || t(`board.screen.${screen}`)}</h2>
      {told?.text && (
        <p className="scene-text hint" title={told.text}>
          {told.text}
        </p>
      )}
      {offer}
    </div>
  );
}

function offerOn(snapshot: Snapshot): ReactNode {
  const { screen, cards, selection, bundles, rewards, relics, rest, event, shop, sphere } = snapshot;
  const label = t(`board.screen.${screen}`);
  switch (screen) {
    case 'cardReward':
      return cards && <CardGrid label={label} cards={cards} large />;
    case 'selection':
      return selection && <CardGrid label={label} cards={selection.cards} grouped />;
    case 'bundle':
      return bundles && <Bundles bundles={bundles} />;
    case 'rewards':
      return rewards && <Offers offers={rewards.map(rewardOffer)} />;
    case 'chest':
    case 'relicSelect':
      return relics && <Offers offers={relics.map(relicOffer)} />;
    case 'rest':
      return rest && <Offers offers={rest.map(restOffer)} />;
    case 'event':
      return event && <Offers offers={event.options.map(eventOffer)} />;
    case 'shop':
      return shop?.items && <ShopView items={shop.items} gold={snapshot.run?.gold} />;
    case 'crystalSphere':
      return sphere && <SphereView sphere={sphere} />;
    default:
      return undefined;
  }
}
