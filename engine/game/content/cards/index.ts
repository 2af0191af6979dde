import type { CardPool, Foe, Hero } from '../../fight';
import { colorlessPowers } from '../powers/colorless';
import { defectPowers } from '../powers/defect';
import { earlierPowers } from '../powers/earlier';
import { inflictedPowers } from '../powers/inflicted';
import { ironcladPowers } from '../powers/ironclad';
import { necrobinderPowers } from '../powers/necrobinder';
import { regentPowers } from '../powers/regent';
import { silentPowers } from '../powers/silent';
import type { Cards, Powers } from '../records';
import { colorlessAttacks } from './colorless/attacks';
import { colorlessPowerCards } from './colorless/power-cards';
import { colorlessSkills } from './colorless/skills';
import { curseCards } from './curse';
import { defectAttacks } from './defect/attacks';
import { defectPowerCards } from './defect/power-cards';
import { defectSkills } from './defect/skills';
import { eventCards } from './event';
import { ironcladAttacks } from './ironclad/attacks';
import { ironcladPowerCards } from './ironclad/power-cards';
import { ironcladSkills } from './ironclad/skills';
import { madScience } from './mad-science';
import { necrobinderAttacks } from './necrobinder/attacks';
import { necrobinderPowerCards } from './necrobinder/power-cards';
import { necrobinderSkills } from './necrobinder/skills';
import { questCards } from './quest';
import { regentAttacks } from './regent/attacks';
import { regentPowerCards } from './regent/power-cards';
import { regentSkills } from './regent/skills';
import { silentAttacks } from './silent/attacks';
import { silentPowerCards } from './silent/power-cards';
import { silentSkills } from './silent/skills';
import { statusCards } from './status';
import { tokenCards } from './token';

export const cardsByPool: Record<CardPool, Cards[]> = {
  IRONCLAD: [ironcladAttacks, ironcladSkills, ironcladPowerCards],
  SILENT: [silentAttacks, silentSkills, silentPowerCards],
  DEFECT: [defectAttacks, defectSkills, defectPowerCards],
  REGENT: [regentAttacks, regentSkills, regentPowerCards],
  NECROBINDER: [necrobinderAttacks, necrobinderSkills, necrobinderPowerCards],
  colorless: [colorlessAttacks, colorlessSkills, colorlessPowerCards],
  event: [eventCards, madScience],
  token: [tokenCards],
  status: [statusCards],
  curse: [curseCards],
  quest: [questCards],
};

export const cardPowers: (Powers<Hero> | Powers<Foe>)[] = [
  ironcladPowers,
  silentPowers,
  defectPowers,
  regentPowers,
  necrobinderPowers,
  colorlessPowers,
  inflictedPowers,
  earlierPowers,
];
