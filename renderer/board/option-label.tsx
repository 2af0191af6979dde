import type { ReactNode } from 'react';
import type { Option } from '#shared/decision';
import { optionWords, separatorOf } from '#shared/option-words';
import type { RoomKind } from '#shared/snapshot';
import { t } from '#shared/text';
import { roomIcons } from './map-view';

/** A line never breaks inside "Nibbit #2", "Strike ×2", "44 → 36" or "7 HP". */
export const keepTogether = (text: string): string =>
  text.replace(/ (?=[#×]\d)|(?<=\d) (?=HP|→ ~?\d)|(?<=\d →) (?=~?\d)/g, '\u00a0');

function RouteStrip({ rooms }: { rooms: readonly RoomKind[] }): ReactNode {
  const names = rooms.map((room) => t(`move.room.${room}`));
  return (
    <span className="route-strip" role="img" aria-label={t('board.route', { rooms: names.join(', ') })}>
      {rooms.map((room, index) => {
        const Icon = roomIcons[room];
        return (
          <span key={index} className={`room-${room}`} title={names[index]}>
            <Icon />
          </span>
        );
      })}
    </span>
  );
}

/** "Bash, Defend: lose 7 HP", with what to do standing out from what follows from it. A route is its rooms' icons. */
export function OptionLabel({ option }: { option: Pick<Option, 'label' | 'gist' | 'outcome'> }): ReactNode {
  if (option.gist?.kind === 'route') return <RouteStrip rooms={option.gist.rooms} />;
  const { action, result } = optionWords(option);
  return (
    <span className="option-label">
      <b>{keepTogether(action)}</b>
      {result && (
        <>
          <span className="option-colon">{separatorOf(option.gist)}</span>
          <span className="option-result">{keepTogether(result)}</span>
        </>
      )}
    </span>
  );
}
