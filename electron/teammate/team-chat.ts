import type { Screen } from '#shared/snapshot';
import type { Core } from '../core/feature';
import { planLine } from '../play/talk/intention';
import type { Listener } from '../play/talk/obey';
import { SeatTalk } from '../play/talk/seat-talk';
import { banterPrompt } from './chat-prompt';

const AFTER_FIGHT: Screen[] = ['rewards', 'cardReward', 'map', 'event', 'gameOver'];

/** Talk with the teammate, who also shows its plan, may banter, and may be an outside agent. */
export class TeamChat extends SeatTalk {
  private fighting = false;

  constructor(core: Core, changed: () => void) {
    super(core, 'team-chat.json', changed);
  }

  teammateSays(text: string): void {
    this.say(text);
  }

  /** What it means to play in this turn. */
  plan({ seat }: Listener): string | undefined {
    return planLine(this.intention, seat.board?.snapshot);
  }

  /** Says a line as a fight starts or ends, if the player asked for that. */
  override see(listener: Listener): void {
    super.see(listener);
    const { seat } = listener;
    const screen = seat.board?.snapshot.screen;
    const starts = !this.fighting && screen === 'combat';
    const ends = this.fighting && screen !== undefined && AFTER_FIGHT.includes(screen);
    if (!starts && !ends) return;
    this.fighting = starts;
    const { banter } = this.core.settings.get().teammate;
    const model = seat.model;
    if (banter === 'off' || !model || seat.paused || this.replying) return;
    void this.speak(model, seat, async () => banterPrompt(seat, banter, starts ? 'start' : 'end'));
  }

  override clear(): void {
    super.clear();
    this.fighting = false;
  }

  protected override get answeredElsewhere(): boolean {
    return this.core.settings.get().teammate.driver === 'agent';
  }
}
