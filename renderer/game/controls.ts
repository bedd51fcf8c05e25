import { bestPlace, DRAW, rankOf, KING, transfersOf } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { advice } from '../coach/advice';
import { lesson } from '../coach/lesson.svelte';
import { settings } from '../settings/settings.svelte';
import { messages } from '../shell/messages.svelte';
import { play } from '../sound/sounds';
import type { Controls } from '../table/controls';
import { session } from './session.svelte';

/** Connects the table, which knows no rules, to the game in progress. */
export const controls: Controls = {
  wake() {
    session.playback.catchUp();
    lesson.dismiss();
  },
  destinations: (grip) => transfersOf(session.position, grip).map(({ to }) => to),
  move(move) {
    if (move === DRAW && settings.current.reminder && advice.remind()) return false;
    return session.move(move);
  },
  send(grip) {
    const move = bestPlace(session.position, grip);
    if (move) return session.move(move);
    const settled = rankOf(grip.card) === KING && transfersOf(session.position, grip).length > 0;
    messages.say(settled ? t.table.kingSettled : t.table.nowhere(grip.card));
    play('refuse');
    return false;
  },
};
