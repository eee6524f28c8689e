import { createContext, tick, untrack } from "svelte";
import { innerHeight, innerWidth } from "svelte/reactivity/window";
import type { Mark, Offer, Player, TableState, View } from "../api/types";
import { TableClock } from "../clock/tableClock.svelte";
import { language, t, text } from "../language/language.svelte";
import { type Message, msg, seatMsg } from "../language/messages";
import { shownName } from "../language/names";
import { Playback } from "../motion/playback.svelte";
import type { SeenSheet } from "../seen/decks";
import { textScale } from "../settings/textSize";
import { splitButtons } from "./buttons";
import { type Faction, type Livery, liveriesOf } from "./factions";
import { Inspector } from "./inspector.svelte";
import { LiveSession } from "./liveSession.svelte";
import { marksOf, standingMarks } from "./marks";
import { Picker } from "./picker.svelte";
import { tabOf } from "./pieces";
import { PlayingSession } from "./playingSession.svelte";
import type { Session } from "./session.svelte";
import { END_TURN, hasOnlyToEnd, shortcuts } from "./shortcuts";
import { findSpot } from "./spots";
import { stageFor } from "./stage";
import { reuseEqual, Stable } from "./stable.svelte";
import { Tabs } from "./tabs.svelte";
import { sentences } from "./text";

export type Sheet =
  | { kind: "scores" | "ending" | "log" | "keys" | "seats" | "recap" }
  | { kind: "board"; seat: number }
  | SeenSheet;

/** All that the components of a loaded table share. */
export class Table {
  readonly session: Session;
  /** The same session, if moves are made in it. */
  readonly playing: PlayingSession | null;
  /** The same session, if it follows a game that is stored. */
  readonly live: LiveSession | null;
  /** Null if turns have no limit, or the table is only looked at. */
  readonly clock: TableClock | null;
  readonly playback: Playback;
  readonly picker: Picker;
  /** Whether Hal plays. */
  readonly solo: boolean;
  readonly inspector = new Inspector(
    (message) => this.say(message),
    () => [this.state, this.picker.candidates, this.guidance, language.tag],
  );
  readonly tabs = new Tabs(() => this.stage.layout === "tablet" && !this.drawer);

  /** What lies open over the table. */
  sheet = $state.raw<Sheet | null>(null);
  /** What is open beside it. */
  drawer = $state<"help" | "chat" | null>(null);
  /** Whether the page keeps a panel of its own beside a desktop's table. */
  aside = $state(false);
  /** How much of the stage's top the prompt takes. */
  promptHeight = $state(0);
  /** How much the dock takes, above the tabs. */
  dockHeight = $state(0);
  /** Whether "Take over" is in the prompt, as its usual place is where the player last pressed. */
  takeOverInPrompt = $state(false);
  /** While set, only some moves are offered, and the others give this reason. */
  guidance = $state.raw<{ allows: (offer: Offer) => boolean; reason: string } | null>(null);
  /** The pieces and the button that advice points at. */
  pointed = $state.raw<string[]>([]);
  pointedMove = $state<string | null>(null);
  /** The ids of the Missions that advice speaks of. Only these show their names in space. */
  namedMissions = $state.raw<string[]>([]);

  readonly stage = $derived(
    stageFor(
      innerWidth.current ?? 0,
      innerHeight.current ?? 0,
      !!this.drawer,
      this.aside,
      textScale(),
    ),
  );
  /** Whether a layout with tabs is in use. */
  readonly phone = $derived(this.stage.layout !== "desktop");
  /** Whether the prompt's buttons stand under its words. */
  readonly narrow = $derived(
    this.stage.layout === "sideways" || this.stage.width - this.stage.side < 1000,
  );

  /** Whether the table saves the player clicks. Guidance teaches each one. */
  readonly shortcuts = $derived.by(
    () => shortcuts.value && this.state.source !== "guided" && !this.guidance,
  );
  /** Whether the turn is about to end unasked. If that is refused, End turn is offered again. */
  readonly endsByItself = $derived.by(
    () =>
      this.shortcuts && hasOnlyToEnd(this.state, this.session.log.at(-1)) && !this.session.error,
  );
  readonly offers = $derived.by(() => {
    const { guidance, state } = this;
    if (this.endsByItself) return [];
    if (!guidance) return state.moves;
    return state.moves.filter(guidance.allows).map((offer) => ({ ...offer, times: 1 }));
  });
  /** The prompt's offers. On a desktop, End turn is by the hand instead. */
  readonly buttons = $derived.by(() => {
    const offers = this.offers.filter(({ move }) => this.phone || move !== END_TURN);
    return splitButtons(offers, this.phone, (label) => this.say(label));
  });

  /** The offer whose consequences are drawn on the table. */
  readonly previewed = $derived.by(() => {
    const { choices } = this.picker;
    return choices.length === 1 ? choices[0] : (this.inspector.current?.offer ?? null);
  });
  readonly #marks = new Stable(() =>
    this.previewed?.preview ? marksOf(this.previewed) : standingMarks(this.picker.candidates),
  );
  /** Each player's name and faction. It is a copy, so that a move does not redraw every name. */
  #cast = $state.raw<{ name: string; faction: Faction; kind?: string }[]>([]);

  /** What each seat wears. It too is a copy. */
  liveries = $state.raw<Livery[]>([]);

  constructor(session: Session) {
    this.session = session;
    this.playing = session instanceof PlayingSession ? session : null;
    this.live = session instanceof LiveSession ? session : null;
    const limit = session.state!.options.turn_seconds;
    this.clock = this.live && limit ? new TableClock(this.live, limit) : null;
    this.playback = new Playback(session);
    this.playing?.follow((next) => this.playback.hear(next));
    this.picker = new Picker(
      () => this.offers,
      async (move, times, after) =>
        this.playing?.play(move, { times, after, shortcuts: this.shortcuts }),
    );
    this.solo = !!this.view.hal;
    this.#recast();
    $effect.pre(() => this.#recast());
  }

  #recast() {
    const liveries = liveriesOf(this.state.seats);
    const cast = this.view.players.map(({ role, seat }) => {
      if (role === "hal") return { name: t("player-hal"), faction: role };
      if (role === "neutral") return { name: t("player-neutral"), faction: role };
      const name = this.isYou(seat)
        ? t("player-you")
        : shownName(this.state.seats[seat].name, seat);
      return { name, faction: liveries[seat].colour, kind: this.state.seats[seat].kind };
    });
    untrack(() => {
      this.#cast = reuseEqual(this.#cast, cast);
      this.liveries = reuseEqual(this.liveries, liveries);
    });
  }

  get state(): TableState {
    return this.playback.state;
  }

  get view(): View {
    return this.state.view;
  }

  /** Whether a click is waiting for its result. */
  get busy(): boolean {
    return !!this.playing?.busy;
  }

  /** Whether Redo is offered. The lesson might not allow what it would play. */
  get canRedo(): boolean {
    return this.state.can_redo && !this.guidance;
  }

  get marks(): Mark[] {
    return this.#marks.current;
  }

  /** The player whose board is drawn large. */
  readonly near: Player = $derived.by(() => {
    const seat = this.state.seat ?? this.live?.screen.awaited ?? this.session.people[0] ?? 0;
    return this.view.players[seat];
  });

  /** Everyone else, in the order of play, and then Hal or the neutral faction. */
  get others(): Player[] {
    const { players, seats } = this.view;
    const { seat } = this.near;
    return [...players.slice(seat + 1, seats), ...players.slice(0, seat), ...players.slice(seats)];
  }

  /** Those who have won. The server names no seat when Hal has, or when everyone resigned. */
  get winners(): number[] {
    const { winners, is_over } = this.state;
    return is_over && this.solo && !winners.length ? [this.view.seats] : winners;
  }

  get verdict(): string {
    const { winners } = this;
    if (!winners.length) return t("verdict-nobody");
    if (winners.length > 1) return this.say(msg("verdict-shared", this.#group(winners)));
    return t("verdict-winner", this.who(winners[0]));
  }

  /** Why the winner is not simply whoever has the most VP, or else nothing. */
  get verdictReason(): string {
    const { seats, is_over } = this.state;
    const { players } = this.view;
    if (!is_over) return "";
    const resigned = seats.flatMap(({ resigned }, seat) => (resigned ? seat : []));
    const absent = seats.flatMap(({ absent }, seat) => (absent ? seat : []));
    const reasons = absent.map((seat) => msg("clock-verdict-absent", this.who(seat)));
    if (resigned.length === 1 && this.isYou(resigned[0])) reasons.push(msg("verdict-you-resigned"));
    else if (resigned.length) reasons.push(msg("verdict-resigned", this.#group(resigned)));
    if (reasons.length) return this.say(...reasons);
    return this.solo && players[0].vp === players[1].vp ? t("verdict-tie") : "";
  }

  /** Returns the arguments of a message about several players. */
  #group(seats: number[]) {
    const you = seats.some((seat) => this.isYou(seat)) ? "yes" : "no";
    return { players: seats.map(seatMsg), n: seats.length, you };
  }

  /** Turns to the tab that holds a piece or a spot, and scrolls to it. */
  async reveal(spot: string) {
    untrack(() => {
      const tab = tabOf(spot, this.near.seat);
      if (tab) this.tabs.turnTo(tab);
    });
    await tick();
    if (this.phone) findSpot(spot)?.scrollIntoView({ block: "nearest" });
  }

  /** Returns whether a seat is called "You", as only someone alone at their screen is. */
  isYou(seat: number): boolean {
    const { people } = this.session;
    return people.length === 1 && people[0] === seat;
  }

  name(seat: number): string {
    return this.#cast[seat].name;
  }

  /** Returns the arguments of a message about one player, who may be the reader. */
  who(seat: number) {
    return { name: this.name(seat), you: this.isYou(seat) ? "yes" : "no" };
  }

  /** Returns a message, or several whole sentences, as plain text with the players' names. */
  say(...messages: Message[]): string {
    return sentences(...messages.map((message) => text(message, this)));
  }

  /** Returns the kind of a seat's occupant. Hal and the neutral faction have none. */
  occupant(seat: number): string | undefined {
    return this.#cast[seat].kind;
  }

  faction(seat: number): Faction {
    return this.#cast[seat].faction;
  }
}

export const [getTable, setTable] = createContext<Table>();
