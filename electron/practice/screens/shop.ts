import { rulebook } from '#engine/game/index';
import type { ScreenOf, Ware } from '#engine/game/run/index';
import { chosen, type Handler, indexed, ModRefusal, type Payload, type ScreenFrame } from '../frame';
import { cardPayload } from '../payloads/cards';
import { localName, offeredRelicPayload, potionFacts } from '../payloads/items';
import type { RunPlayer } from '../run/run-player';

function warePayload(ware: Ware): Payload {
  switch (ware.kind) {
    case 'card': {
      const category = ware.card.def.pool === 'colorless' ? 'colorless' : 'character';
      return { category, ...cardPayload(ware.card), on_sale: !!ware.onSale };
    }
    case 'relic':
      return offeredRelicPayload(ware.id);
    case 'potion': {
      const potion = rulebook.potions.get(ware.id);
      const { rarity, usage } = potionFacts(potion);
      return { potion_id: ware.id, name: localName(potion), rarity, usage };
    }
    case 'removal':
      return {};
  }
}

export function shopFrame(player: RunPlayer, { wares, fake }: ScreenOf<'shop'>): ScreenFrame {
  const { clicks } = player;
  const open = !!clicks.shelfOpen;
  const outside = {
    open_shop_inventory: () => void (clicks.shelfOpen = true),
    proceed: () => player.take({ kind: 'proceed' }),
  };
  // The mod reads this merchant's shelf only while it is open.
  if (fake && !open) return { screen: 'FAKE_MERCHANT', actions: outside, sections: {} };

  const buyable = player.legal.flatMap((action) => (action.kind === 'buy' ? [wares[action.ware]!] : []));
  const shelf = (kind: Ware['kind']): Ware[] => wares.filter((ware) => ware.kind === kind);
  const buy = (ware: Ware): void => {
    if (ware.sold) throw new ModRefusal('invalid_target', 'That is sold out.');
    if (!buyable.includes(ware)) throw new ModRefusal('invalid_action', 'That costs too much.');
    player.take({ kind: 'buy', ware: wares.indexOf(ware) });
  };
  const buyFrom = (kind: Ware['kind']): Handler | false =>
    buyable.some((ware) => ware.kind === kind) && ((request) => buy(chosen(request, shelf(kind))));
  const list = (kind: Ware['kind']): Payload[] =>
    indexed(shelf(kind), (ware) => ({
      ...warePayload(ware),
      price: ware.sold ? 0 : ware.price,
      is_stocked: !ware.sold,
      enough_gold: buyable.includes(ware),
    }));
  const [removal] = shelf('removal');

  return {
    screen: 'SHOP',
    actions: open
      ? {
          close_shop_inventory: () => void (clicks.shelfOpen = false),
          buy_card: buyFrom('card'),
          buy_relic: buyFrom('relic'),
          buy_potion: buyFrom('potion'),
          remove_card_at_shop: removal && buyable.includes(removal) && (() => buy(removal)),
        }
      : outside,
    sections: {
      shop: {
        is_open: open,
        can_open: !open,
        can_close: open,
        cards: list('card'),
        relics: list('relic'),
        potions: list('potion'),
        card_removal: removal
          ? {
              price: removal.price,
              available: !removal.sold,
              used: !!removal.sold,
              enough_gold: buyable.includes(removal),
            }
          : null,
        is_blitz: false,
        blitz_choices_remaining: null,
        blitz_entries: [],
      },
    },
  };
}
