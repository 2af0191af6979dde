import { z } from 'zod';
import { flag, list, name, number, text } from '../wire-fields';

const described = z.object({ Name: name, Description: text });
const listed = described.extend({ Index: z.int() });

const card = described.extend({
  Id: z.string(),
  Cost: z.number(),
  Type: text,
  Rarity: text,
  Damage: number,
  Block: number,
  CanPlay: flag,
  NeedsTarget: flag,
  ValidTargetIds: list(z.int()),
});

const grid = { CardSelection: z.object({ Prompt: text, Options: list(card) }).optional() };
const creature = { CurrentHp: z.number(), MaxHp: z.number(), Block: z.number() };

const combat = z.object({
  ...grid,
  RoundNumber: z.number(),
  Energy: z.number(),
  MaxEnergy: number,
  Hand: list(card),
  DrawPileCount: number,
  DiscardPileCount: number,
  ExhaustPileCount: number,
  Player: z.object({ ...creature, Relics: list(described.extend({ Id: z.string() })) }),
  Enemies: list(
    z.object({
      ...creature,
      CombatId: z.int(),
      Name: name,
      IntentLabel: text,
      Buffs: list(described.extend({ StackCount: number })),
      IsAlive: z.boolean(),
      IsHittable: flag,
    }),
  ),
  Potions: list(described.extend({ SlotIndex: z.int() })),
  HandCardSelection: z
    .object({
      Prompt: text,
      SelectableCards: list(card),
      MinSelect: z.number(),
      MaxSelect: z.number(),
      CurrentSelectCount: z.number(),
      CanConfirm: flag,
    })
    .optional(),
});

const nodes = list(z.object({ Col: z.int(), Row: z.int(), NodeType: text }));
const stock = list(listed.extend({ Price: z.number(), IsStocked: flag, EnoughGold: flag }));

export const stateSchema = z.object({
  Phase: z.string(),
  WaitingForInput: flag,
  Run: z
    .object({
      AscensionLevel: number,
      CurrentAct: z.number(),
      CurrentFloor: z.number(),
      Gold: z.number(),
      DeckCards: list(z.object({ Id: z.string(), Name: name, Count: z.int().min(0).max(999) })),
      Relics: list(described),
    })
    .optional(),
  Combat: combat.optional(),
  Map: z.object({ AvailableNodes: nodes, AllNodes: nodes }).optional(),
  Shop: z
    .object({
      ...grid,
      CharacterCards: stock,
      ColorlessCards: stock,
      Relics: stock,
      Potions: stock,
      RemoveCardCost: z.number(),
    })
    .optional(),
  Reward: z
    .object({
      ...grid,
      Items: list(listed.extend({ Type: z.string(), CardOptions: list(card) })),
      CanSkip: flag,
    })
    .optional(),
  Rest: z
    .object({
      ...grid,
      Options: list(listed),
      TargetSelection: z.object({ Targets: list(z.object({ Index: z.int(), PlayerName: name })) }).optional(),
    })
    .optional(),
  Event: described
    .extend({
      ...grid,
      IsFinished: flag,
      Options: list(
        z.object({ Index: z.int(), Text: name, DetailDescription: text, IsLocked: flag, IsProceed: flag }),
      ),
    })
    .optional(),
  Treasure: z
    .object({ ChestOpened: flag, CanLeave: flag, Relics: list(listed), MyVoteIndex: number })
    .optional(),
  Menu: z.object({ Screen: z.string(), CanContinue: flag }).optional(),
});

export const resultSchema = z.object({ Success: z.boolean(), Error: z.string().nullish() });

export type State = z.output<typeof stateSchema>;
export type StatePart<Name extends keyof State> = NonNullable<State[Name]>;
export type WireCard = z.output<typeof card>;
export type Described = z.output<typeof described>;
