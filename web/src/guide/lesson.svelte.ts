import type { LessonEnding, LessonScript, LessonStep } from "../api/types";
import { backend } from "../backend";
import type { Persisted } from "../ui/persisted.svelte";
import type { Session } from "../play/session.svelte";
import { type Bookmark, bookmarkOf, isFinished } from "./bookmark";

/**
 * Where a guided table stands in its lesson. That follows from the number of moves played, so it
 * holds through an Undo or a reload, and on another device.
 */
export class Lesson {
  readonly #session: Session;
  #script = $state.raw<LessonScript | null>(null);
  readonly #bookmark: Persisted<Bookmark>;
  #asked = 0;
  failed = $state(false);

  readonly steps = $derived((this.#script?.steps ?? []) as LessonStep[]);
  readonly #played = $derived.by(() => this.#session.state!.played);

  /** Whether a move has been made that the lesson did not ask for, even after its last. */
  readonly #strayed = $derived.by(() => {
    const script = this.#script;
    return !!script && script.followed < script.played && this.#played > script.followed;
  });
  /** The number of the lesson's moves that have been made. */
  readonly followed = $derived(this.#strayed ? this.#script!.followed : this.#played);

  readonly #first = $derived(
    this.steps.findIndex(({ played, tasks }) => this.followed < played + (tasks.length || 1)),
  );
  readonly #last = $derived(this.steps.findLastIndex(({ played }) => played <= this.followed));
  readonly index = $derived.by(() =>
    Math.max(this.#first, Math.min(this.#bookmark.value.step, this.#last)),
  );
  readonly step: LessonStep | undefined = $derived(this.steps[this.index]);
  /** The move that the step waits for, if it is not only read. */
  readonly task = $derived(this.step?.tasks.at(this.followed - this.step.played));

  /** Whether the lesson can go on at this table. One begun under an earlier version may not. */
  readonly onCourse = $derived.by(() => {
    const { moves } = this.#session.state!;
    return !this.#strayed && (!this.task || moves.some(({ move }) => move === this.task?.move));
  });

  readonly mode = $derived.by(() => {
    if (!this.#script) return "unknown";
    const { step, mode } = this.#bookmark.value;
    const progress = { steps: this.steps, followed: this.followed, played: this.#played };
    if (isFinished(progress, step)) return "done";
    return mode === "leading" && !this.onCourse ? "paused" : mode;
  });

  constructor(session: Session) {
    this.#session = session;
    this.#bookmark = bookmarkOf(session.id);
  }

  get canGoBack(): boolean {
    return this.index > this.#first;
  }

  get isLast(): boolean {
    return this.index === this.steps.length - 1;
  }

  /** Returns the guide's words on an ending, if the learner has finished and not yet read them. */
  endingFor(name: string | null): LessonEnding | undefined {
    const due = name && this.mode === "done" && this.#bookmark.value.mode === "leading";
    return due ? this.#script!.endings[name] : undefined;
  }

  turn(by: 1 | -1) {
    this.#mark({ step: this.index + by });
  }

  setMode(mode: Bookmark["mode"]) {
    this.#mark({ mode });
  }

  /** Asks how far the moves have kept to the script, unless they are known to have left it. */
  async refresh() {
    if (this.#strayed) return;
    const { id, state } = this.#session;
    const asked = ++this.#asked;
    const script = await backend.lesson(id, this.#session.token(state!.seat)).catch(() => null);
    if (asked !== this.#asked) return;
    this.#script = script ?? this.#script;
    this.failed = !this.#script;
  }

  #mark(change: Partial<Bookmark>) {
    this.#bookmark.value = { ...this.#bookmark.value, ...change };
  }
}

const lessons = new WeakMap<Session, Lesson>();

/**
 * Returns the table's lesson, which every layout shares, or null unless the viewer is a learner.
 */
export function lessonOf(session: Session): Lesson | null {
  const { source, seat } = session.state!;
  if (source !== "guided" || seat === null) return null;
  // Under a root of its own, it outlives the component that first asks for it.
  if (!lessons.has(session)) $effect.root(() => void lessons.set(session, new Lesson(session)));
  return lessons.get(session)!;
}
