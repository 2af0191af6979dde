import type { Snapshot } from '#shared/snapshot';
import { rulebook } from '../game';
import { type AnyBehaviour, Catalogue, compileTrait, type Rulebook } from '../game/fight';
import { earlierEnemyPowers, earlierPlayerPowers, sentencePowers } from './earlier-rules';
import { firstGame } from './first-game';

export type GameId = Snapshot['game'];

const morePowers = Object.entries<AnyBehaviour>({
  ...sentencePowers,
  ...earlierPlayerPowers,
  ...earlierEnemyPowers,
});

const sequel: Rulebook = {
  ...rulebook,
  powers: new Catalogue('power', [
    ...rulebook.powers.all,
    ...morePowers.map(([id, hooks]) => compileTrait(id, hooks)),
  ]),
};

export function rulebookOf(game: GameId): Rulebook {
  return game === 'sts1' ? firstGame : sequel;
}
