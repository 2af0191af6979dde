import type { RunSetup } from '#shared/contract/play';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import { t } from '#shared/text';
import type { Game } from '../game';
import { characterId, CHARACTERS, className } from './ids';
import { typedSeed } from './json';

const MAX_ASCENSION = 20;
const KEY =
  /^(CONFIRM|CANCEL|MAP|DECK|(DRAW|DISCARD|EXHAUST)_PILE|END_TURN|UP|DOWN|LEFT|RIGHT|DROP_CARD|CARD_([1-9]|10))$/;
const SCREEN = { width: 1920, height: 1080 };

export function startMove({ character = 'IRONCLAD', ascension = 0, seed = '' }: RunSetup): Move {
  const known = CHARACTERS.find((id) => id === characterId(character.trim().toUpperCase()));
  if (!known) {
    const params = { character, characters: CHARACTERS.join(', ') };
    throw new Problem({ message: { key: 'mods.unknownCharacter', params } });
  }
  const code = seed.trim() && typedSeed(seed);
  if (code === undefined) throw new Problem({ message: { key: 'mods.badSeed' } });
  return {
    action: { kind: 'selectCharacter', character: known },
    label: t('mods.startAs', { character: t(`mods.character.${known}`) }),
    request: `START ${className(known)} ${ascension} ${code}`.trim(),
  };
}

/** A command line in one spelling: the mod has several names for each button and for the tenth card. */
function canonical(line: string): string {
  return line
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^confirm$/, 'proceed')
    .replace(/^(return|cancel|leave)$/, 'skip')
    .replace(/^play 0\b/, 'play 10');
}

/** The Move that a command line means. `choices` are the names that `CHOOSE` takes. */
export function findCommand(
  line: string,
  moves: readonly Move[],
  choices: readonly string[],
): Move | undefined {
  const find = (wanted: string): Move | undefined =>
    moves.find(({ request }) => canonical(request as string) === wanted);
  const command = canonical(line);
  const [verb, character, ascension = '0', seed] = command.split(' ');
  if (verb === 'start' && character && moves.some(({ action }) => action.kind === 'selectCharacter')) {
    const valid = /^\d+$/.test(ascension) && Number(ascension) <= MAX_ASCENSION;
    return valid ? startMove({ character, ascension: Number(ascension), seed }) : undefined;
  }
  const choice = choices.findIndex((name) => command === `choose ${name}`);
  if (choice >= 0) return find(`choose ${choice}`);
  // The mod ignores a target that isn't needed.
  return find(command) ?? find(command.replace(/^(play \d+|potion use \d+) \d+$/, '$1'));
}

function rawMove(valid: boolean, request: string): Move {
  if (!valid) throw new Problem({ message: { key: 'mods.badInput' }, detail: request });
  return { action: { kind: 'other', option: request }, label: request, request };
}

export const rawInput: Game['rawInput'] = {
  key: (name) => rawMove(KEY.test(name.toUpperCase()), `KEY ${name.toUpperCase()}`),
  click: (button, x, y) =>
    rawMove(
      /^(left|right)$/.test(button) && x >= 0 && x <= SCREEN.width && y >= 0 && y <= SCREEN.height,
      `CLICK ${button.toUpperCase()} ${Math.round(x)} ${Math.round(y)}`,
    ),
};
