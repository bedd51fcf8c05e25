import type { Rectangle } from 'electron';

export const MINIMUM = { width: 800, height: 600 };
const PREFERRED = { width: 1200, height: 860 };
/** The thickest that a window's frame is likely to be. */
const FRAME = { side: 8, top: 48 };

/** Where the range is empty `low` wins, so the title bar stays in reach on a screen that is too small. */
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Puts the window wholly on the screen that holds most of it, or else in the middle of the primary one. */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const [home] = saved
    ? screens.filter((area) => overlap(saved, area) > 0).sort((a, b) => overlap(saved, b) - overlap(saved, a))
    : [];
  const area = home ?? primary;
  const width = clamp((saved ?? PREFERRED).width, MINIMUM.width, area.width);
  const height = clamp((saved ?? PREFERRED).height, MINIMUM.height, area.height);
  const centred = {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
  };
  const { x, y } = saved && home ? saved : centred;
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

/**
 * X11 window managers shift a window by its frame as it opens. Stored as a move, that would walk it down the
 * screen, launch by launch.
 */
export function withoutDrift(opened: Rectangle, now: Rectangle): Rectangle {
  const [right, down] = [now.x - opened.x, now.y - opened.y];
  const framed = right >= 0 && right <= FRAME.side && down >= 0 && down <= FRAME.top;
  return framed ? { ...now, x: opened.x, y: opened.y } : now;
}
