/** What each boss asks of a deck. Model-labelled from the game's data. */
const demands: Record<string, string> = {
  VANTOM: 'its first HP losses are cut to 1, so many small hits help; one heavy blow every 4 turns',
  CEREMONIAL_BEAST: 'gains Strength until burst down to 150 HP; later limits some turns to 1 card',
  THE_KIN: 'a priest with two followers that gain Strength; area damage helps',
  WATERFALL_GIANT: 'explodes after it dies, harder the longer the fight; needs speed and one big Block turn',
  SOUL_FYSH: 'adds Status cards that cost HP and turns Intangible; draw and exhaust help',
  LAGAVULIN_MATRIARCH: 'sleeps at first, which leaves time for Powers; then grows stronger',
  THE_INSATIABLE: 'kills on a timer that costs energy to extend; needs fast damage and draw',
  KNOWLEDGE_DEMON: 'a long fight with lasting curses; needs scaling damage',
  KAISER_CRAB: 'two claws, and one enrages when the other dies; area damage helps',
  QUEEN: 'lasting Weak, Frail and Vulnerable, with a hard-hitting minion',
  TEST_SUBJECT: 'revives stronger, and at first gains Strength from your Skills; needs scaling',
  DOORMAKER: 'a long fight that in turn exhausts your cards, stops draws and drains energy',
};

export function bossDemand(id: string): string | undefined {
  return demands[id.replace(/_BOSS$/, '')];
}
