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
import type { Intent } from '#shared/snapshot';
import { t } from '#shared/text';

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

/** A move's marks, as the game shows them over an enemy. */
export function Intents({ intents = [] }: { intents?: readonly Intent[] }): ReactNode {
  return (
    <span className="intents">
      {intents.map(({ kind, damage, hits = 1, cards }, index) => {
        const Icon = intentIcons[kind];
        const name = t(`board.intent.${kind}`);
        return (
          <span key={index} className={`intent intent-${kind}`} title={name}>
            <Icon role="img" aria-label={name} />
            {damage ?? cards}
            {damage !== undefined && hits > 1 && `×${hits}`}
          </span>
        );
      })}
    </span>
  );
}
