import { currentLanguage } from '#shared/text';
import { rulebook } from '#engine/game/index';
import { titled } from '#engine/game/names';
import type { Player } from '#engine/game/player';
import type { RunOption } from '#engine/game/run/index';
import { inLanguage, outcomesText, relicText, thingsNamed } from '#engine/game/words/index';
import { EVENT_TITLES } from '../../mods/event-titles';
import { localName } from './items';

/** An event's option under the game's own key and title. One that is named after its relic reads as that relic. */
export function optionWords(
  event: string,
  page: string,
  { id, outcomes }: RunOption,
  player?: Player,
): { text_key: string; title: string; description: string } {
  const language = currentLanguage();
  const pages = EVENT_TITLES[event]?.[1] ?? {};
  const known = [page, ...Object.keys(pages)].find((name) => pages[name]?.[id]);
  const text_key = `${event}.pages.${known ?? page}.options.${id}`;
  const relic = outcomes.length === 1 && outcomes[0]!.kind === 'gainRelic' && rulebook.relics.find(id);
  if (relic) return { text_key, title: localName(relic), description: relicText(relic, language) };

  const description = outcomesText(outcomes, language, player);
  const titles = known === undefined ? [description] : pages[known]![id]!.split('|');
  const title = inLanguage([titles.length > 1 ? titles[0]! : titled(id), titles.at(-1)!], language);
  const blank = thingsNamed(outcomes, language)[0]?.name ?? /\d+/.exec(description)?.[0] ?? '';
  return { text_key, title: title.replace(/\*(?: Potion|药水)?/, blank), description };
}
