/**
 * A card in the units of its art. Rank and suit can be read from the top `indexHeight` alone, as in a column,
 * and from the left `indexWidth` alone, as in the waste's fan.
 */
export const CARD = { width: 250, height: 350, radius: 16, indexHeight: 62, indexWidth: 66 } as const;
