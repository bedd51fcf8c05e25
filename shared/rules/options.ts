export const DRAWS = [1, 3] as const;
export const PASSES = [1, 3, 'unlimited'] as const;
export const SCORINGS = ['standard', 'timed', 'vegas', 'none'] as const;

/** The options that a game is played under. */
export interface Rules {
  readonly draw: (typeof DRAWS)[number];
  readonly passes: (typeof PASSES)[number];
  readonly scoring: (typeof SCORINGS)[number];
}

export const DEFAULT_RULES: Rules = { draw: 3, passes: 'unlimited', scoring: 'standard' };

/** Vegas allows one pass in draw one and three in draw three. */
export const withImpliedPasses = (rules: Rules): Rules =>
  rules.scoring === 'vegas' ? { ...rules, passes: rules.draw } : rules;
