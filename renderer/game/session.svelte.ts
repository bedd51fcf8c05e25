import { shortcutsOf } from '@klondike/shared/commands';
import type { Win } from '@klondike/shared/ipc';
import { storeAttempt } from '@klondike/shared/records';
import * as rules from '@klondike/shared/rules';
import type { Aid, Attempt, Move } from '@klondike/shared/rules';
import { t } from '@klondike/shared/text';
import { announce, announceChange } from '../access/announcer.svelte';
import { host } from '../host/host';
import { hostStatus } from '../host/status.svelte';
import { settings } from '../settings/settings.svelte';
import { messages } from '../shell/messages.svelte';
import { play } from '../sound/sounds';
import { Clock } from './clock.svelte';
import { Playback } from './playback.svelte';

/** Stands in until the host has answered. It is never drawn or stored. */
const BEFORE_LAUNCH = rules.newAttempt(rules.newGame(rules.DEFAULT_RULES, 1), { id: '', kind: 'random' });

/** The game in progress. Every change is drawn at once and then sent to the host. */
class Session {
  attempt = $state.raw(BEFORE_LAUNCH);
  paused = $state(false);
  /** What the player called this game when it was last put aside. */
  name: string | undefined;
  /** The host's word that this game is won. */
  win = $state.raw<Win>();
  readonly clock = new Clock(() => this.#save());
  readonly playback = new Playback();
  /** Sends `position` as the table's position is replaced, before anything else can run. */
  readonly changes = new EventTarget();

  readonly position = $derived(this.attempt.game.position);
  readonly canFinish = $derived(rules.finishingMoves(this.position) !== undefined);
  readonly stuck = $derived(rules.isVisiblyStuck(this.position, this.attempt.seen));
  readonly underWay = $derived(
    this.attempt.startedAt !== null && !this.paused && !rules.isWon(this.position),
  );

  /** Takes up an attempt that the host already holds as the current one. */
  resume(attempt: Attempt, name?: string): void {
    this.name = name;
    this.playback.catchUp();
    this.clock.set(attempt.elapsedMs);
    this.#place(attempt);
    this.paused = false;
    this.win = undefined;
    messages.clear();
  }

  /** Replaces the game in progress, which the host then counts as given up. */
  begin(attempt: Attempt): void {
    this.clock.save();
    this.resume(attempt);
    host.begin(storeAttempt(attempt)).catch(messages.report);
  }

  /** Plays the move, or says why not. */
  move(move: Move): boolean {
    if (this.paused) return false;
    const result = rules.makeMove(this.attempt, move, settings.current.autoPlay, Date.now());
    if (result.ok) this.#change(result.value);
    else {
      messages.say(t.refusal(result.error));
      play(move === rules.DRAW ? 'spent' : 'refuse');
    }
    return result.ok;
  }

  playShown(move: Move, aloud: boolean): void {
    this.#change(rules.playShown(this.attempt, move, Date.now()), aloud);
  }

  undo(): void {
    this.#change(rules.undo(this.attempt));
  }

  undoTo(moveCount: number): void {
    this.#change(rules.undoTo(this.attempt, moveCount));
  }

  redo(): void {
    announce(t.access.game.redone);
    this.#change(rules.redo(this.attempt));
  }

  restart(): void {
    this.#change(rules.restart(this.attempt), false);
    announce(t.access.game.restarted);
  }

  finish(): void {
    this.#change(rules.finish(this.attempt, Date.now()));
  }

  useAid(aid: Aid): void {
    if (this.attempt.aids.includes(aid) || rules.isOver(this.attempt)) return;
    this.attempt = rules.withAid(this.attempt, aid);
    this.#save();
  }

  #place(attempt: Attempt): void {
    this.attempt = attempt;
    this.changes.dispatchEvent(new Event('position'));
  }

  #change(next: Attempt, aloud = true): void {
    const { attempt, canFinish } = this;
    messages.clear();
    this.playback.follow(attempt.game, next.game);
    this.#place(next);
    if (aloud) announceChange(attempt.game, next.game);
    if (aloud && this.canFinish && !canFinish)
      announce(t.access.game.canFinish(shortcutsOf('finish', hostStatus.platform).join()));
    if (rules.isOver(next)) this.clock.set(this.clock.read());
    this.#save();
  }

  #save(): void {
    if (hostStatus.disconnected) return;
    const { id } = this.attempt;
    host.save(storeAttempt({ ...this.attempt, elapsedMs: this.clock.read() })).then((win) => {
      if (win && id === this.attempt.id) this.win = win;
    }, messages.report);
  }
}

export const session = new Session();
