/** Keeps log odds finite. */
export const TINY = 1e-12;

export const logitOf = (chance: number): number =>
  Math.log((chance + TINY) / (Math.max(0, 1 - chance) + TINY));

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Two choices whose log odds of winning differ by less are too close to call. */
export const CLOSE_MARGIN = 0.02;
