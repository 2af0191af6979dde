import type { Action } from '#shared/move';
import { enemyName, type Named, type ShopItem, type Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';

const byId = (items: readonly Named[] | undefined, id: string): string =>
  items?.find((item) => item.id === id)?.name ?? id;

const byKey = (items: readonly { key: string; name: string }[] | undefined, key: string): string =>
  items?.find((item) => item.key === key)?.name ?? key;

/** What a Move is called in the panel's language, such as `Strike → Nibbit`. */
export function moveLabel(action: Action, snapshot: Snapshot): string {
  const { combat, run } = snapshot;
  switch (action.kind) {
    case 'playCard':
      return aimed(byKey(combat?.hand, action.card), action.target, snapshot);
    case 'usePotion':
      return aimed(t('move.usePotion', { name: byId(run?.potions, action.potion) }), action.target, snapshot);
    case 'discardPotion':
      return t('move.discardPotion', { name: byId(run?.potions, action.potion) });
    case 'travel': {
      const node = snapshot.map?.nodes.find(({ row, col }) => row === action.row && col === action.col);
      return t('move.travel', { room: t(`move.room.${node?.room ?? 'unknown'}`), column: action.col + 1 });
    }
    case 'claimReward':
      return byKey(snapshot.rewards, action.reward);
    case 'takeCard':
      return t('move.take', { name: byKey(snapshot.cards, action.card) });
    case 'takeRelic':
      return t('move.take', { name: byId(snapshot.relics, action.relic) });
    case 'takeBundle':
      return t('move.take', {
        name: snapshot.bundles?.[action.bundle]?.map(({ name }) => name).join(', ') ?? '',
      });
    case 'selectCard':
      return t(`move.select.${snapshot.selection?.purpose ?? 'unknown'}`, {
        name: byKey(snapshot.selection?.cards, action.card),
      });
    case 'eventOption':
      return byId(snapshot.event?.options, action.option);
    case 'restOption':
      return aimed(byId(snapshot.rest, action.option), action.target, snapshot);
    case 'buy': {
      const item = snapshot.shop?.items?.find(({ key }) => key === action.item);
      return item ? t('move.buy', { name: shopItemName(item), price: item.price }) : action.item;
    }
    case 'divine':
      return t(`move.divine.${action.tool}`, { x: action.x, y: action.y });
    case 'other':
      return action.option;
    case 'open':
      return t(snapshot.screen === 'shop' ? 'move.openShop' : 'move.openChest');
    case 'newRun':
      return t(`move.newRun.${action.mode}`);
    case 'selectCharacter':
      return byId(snapshot.lobby?.characters, action.character);
    case 'ascension':
      return t(action.change > 0 ? 'move.ascensionUp' : 'move.ascensionDown');
    default:
      return t(`move.${action.kind}`);
  }
}

/** A dialog's button says little by itself, so its Move names the dialog: `Tutorial: OK`. */
export function inContext(label: string, { screen, modal }: Snapshot): string {
  return screen === 'modal' && modal?.name ? t('move.inDialog', { dialog: modal.name, label }) : label;
}

export function shopItemName(item: ShopItem): string {
  switch (item.kind) {
    case 'card':
      return item.card.name;
    case 'relic':
      return item.relic.name;
    case 'potion':
      return item.potion.name;
    case 'other':
      return item.other.name;
    case 'removal':
      return t('move.removal');
  }
}

function aimed(label: string, target: string | undefined, { combat, partners }: Snapshot): string {
  if (target === undefined) return label;
  const partner = partners?.find(({ key }) => key === target);
  return `${label} → ${enemyName(combat?.enemies ?? [], target) ?? partner?.name ?? t('move.self')}`;
}
