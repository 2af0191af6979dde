import { addAmount, applyPower, type Behaviour } from '../../fight';

/** Lends a stat until the holder's turn ends. `sign` is -1 for a loss. */
export function lends(stat: string, sign: 1 | -1 = 1): Behaviour {
  return {
    debuff: sign < 0,
    lent: stat,
    fades: 'turnEnd',
    // Artifact has had its say on this power, so it has none on the loss.
    stacked: (me, _, more) => (sign > 0 ? void applyPower(me, stat, more, me) : addAmount(me, stat, -more)),
    turnEnd: (me, n) => addAmount(me, stat, -sign * n),
  };
}
