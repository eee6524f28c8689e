import { createContext } from "svelte";
import type { Offer, Player, TableState, View } from "../api/types";
import { Playback } from "../motion/playback.svelte";
import { MORE, splitButtons } from "./buttons";
import { type Faction, SEAT_FACTIONS } from "./factions";
import { Inspector } from "./inspector.svelte";
import { Picker } from "./picker.svelte";
import { type Tab, tabOf } from "./pieces";
import type { Session } from "./session.svelte";
import { listed } from "./text";

export type Sheet = { kind: "scores" } | { kind: "log" } | { kind: "board"; seat: number };

/** All that the components of a loaded table share. */
export class Table {
  readonly session: Session;
  readonly playback: Playback;
  readonly picker: Picker;
  readonly inspector = new Inspector();

  /** Whether the tabbed layout is in use. */
  phone = $state(false);
  promptHeight = $state(0);
  /** What lies open over the table. */
  sheet = $state.raw<Sheet | null>(null);
  /** What is open beside it. */
  drawer = $state<"help" | "chat" | null>(null);

  /** Set by the tabbed layout. */
  turnTo: (tab: Tab) => Promise<void> = async () => {};

  readonly buttons = $derived.by(() => splitButtons(this.offers, this.phone));

  constructor(session: Session) {
    this.session = session;
    this.playback = new Playback(session);
    this.picker = new Picker(
      () => [...this.offers, ...this.buttons.spare.map((offer) => ({ ...offer, picks: [MORE] }))],
      (move) => session.play(move),
    );
  }

  get state(): TableState {
    return this.playback.state;
  }

  get view(): View {
    return this.state.view;
  }

  get offers(): Offer[] {
    return this.state.moves;
  }

  /** The player whose board is drawn large. */
  get near(): Player {
    const { awaited, people } = this.session;
    return this.view.players[this.state.seat ?? awaited ?? people[0] ?? 0];
  }

  /** Everyone else, in the order of play, and then Hal or the neutral faction. */
  get others(): Player[] {
    const { players, seats } = this.view;
    const { seat } = this.near;
    return [...players.slice(seat + 1, seats), ...players.slice(0, seat), ...players.slice(seats)];
  }

  /** Those who have won. The server names no seat when Hal has. */
  get winners(): number[] {
    const { winners, seats } = this.view;
    return winners.length || !this.state.is_over ? winners : [seats];
  }

  get verdict(): string {
    const { winners } = this;
    const names = listed(winners.map((seat) => this.name(seat)));
    if (winners.length > 1) return `${names} share the win`;
    return this.isYou(winners[0]) ? "You win" : `${names} wins`;
  }

  /** Turns to the tab that holds a piece or a spot, if there are tabs. */
  async reveal(spot: string) {
    const tab = tabOf(spot, this.near.seat);
    if (tab && this.phone) await this.turnTo(tab);
  }

  /** Only someone alone at their screen is called "You". */
  isYou(seat: number): boolean {
    const { people } = this.session;
    return people.length === 1 && people[0] === seat;
  }

  name(seat: number): string {
    const { role } = this.view.players[seat];
    if (role !== "seat") return role === "hal" ? "Hal" : "Neutral";
    return this.isYou(seat) ? "You" : this.state.seats[seat].name;
  }

  whose(seat: number): string {
    return this.isYou(seat) ? "Your" : `${this.name(seat)}’s`;
  }

  faction(seat: number): Faction {
    const { role } = this.view.players[seat];
    return role === "seat" ? SEAT_FACTIONS[seat] : role;
  }
}

export const [getTable, setTable] = createContext<Table>();
