/** Outside fights all is valued in HP, as it is worth to a somewhat hurt character. */

/** The price of one HP, which rises as health falls. */
export function hpPrice(health: number): number {
  return 0.5 + 3 * (1 - health) ** 2;
}

export const goldPrice = 0.07;
