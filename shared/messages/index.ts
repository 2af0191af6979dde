import { arenaMessages } from './arena';
import { chatMessages } from './chat';
import { cliMessages } from './cli';
import { connectMessages } from './connect';
import { coreMessages } from './core';
import { diagnosticsMessages } from './diagnostics';
import { gamesMessages } from './games';
import { modelsMessages } from './models';
import { modsMessages } from './mods';
import { ordersMessages } from './orders';
import { playMessages } from './play';
import { practiceMessages } from './practice';
import { reviewMessages } from './review';
import { runReasonMessages } from './run-reasons';
import { runsMessages } from './runs';
import { fightReasonMessages } from './fight-reasons';
import { tacticianMessages } from './tactician';
import { talkMessages } from './talk';
import { teammateMessages } from './teammate';
import { windowMessages } from './window';

export const messages = {
  ...coreMessages,
  ...arenaMessages,
  ...cliMessages,
  ...ordersMessages,
  ...playMessages,
  ...runsMessages,
  ...reviewMessages,
  ...diagnosticsMessages,
  ...gamesMessages,
  ...modsMessages,
  ...tacticianMessages,
  ...fightReasonMessages,
  ...runReasonMessages,
  ...practiceMessages,
  ...modelsMessages,
  ...chatMessages,
  ...talkMessages,
  ...teammateMessages,
  ...connectMessages,
  ...windowMessages,
};
