/**
 * All that the page asks of whatever runs the games. A call that is refused rejects with a
 * `RequestError`, whose status has its HTTP meaning whatever the backend.
 */
import type {
  Branch,
  Claimed,
  Gallery,
  Hint,
  LessonScript,
  Look,
  NewGuided,
  NewTable,
  NextLevel,
  OwnTable,
  PackReport,
  Position,
  ProgressEntry,
  RecordRow,
  Review,
  Seen,
  ServerFacts,
  TableState,
  Update,
} from "../api/types";
import type { Message } from "../language/messages";
import type { DealBackend } from "./deals";
import type { EditingBackend, ShippedName } from "./editing";
import type { RequestError } from "./errors";
import type { PackStore } from "./packStore";
import type { ClubBackend, PlayerBackend } from "./players";
import type { PracticeBackend } from "./practice";
import type { Token } from "./token";
import type { TryPack } from "./trials";

export type { Token };

/** The bots on offer and the longest name. Only a backend with an `online` part gives the rest. */
export type Facts = Pick<ServerFacts, "bots" | "levels" | "styles" | "name_length"> &
  Partial<ServerFacts>;

/** A position in a review: after `index` moves, and then `better` moves of the better line. */
export interface Place {
  index: number;
  better: number | null;
}

/** How many `times` to play a Mission's use, and whether free tiles then fire by themselves. */
export interface Extras {
  times?: number;
  shortcuts?: boolean;
  /** A move to play first, as part of the same click. */
  after?: string;
}

export interface Backend {
  /** Starts any background work. It is called once, before the page is drawn. */
  start(): void;
  facts(): Promise<Facts>;

  // This browser's tables

  /** Returns a page of this browser's tables, the most pressing first. */
  tables(offset: number, limit: number): Promise<OwnTable[]>;
  /** Returns this browser's guided tables that are not over. */
  guidedTables(): Promise<OwnTable[]>;
  /** Returns what this browser holds at a table, or null if it only watches. */
  own(id: string): Promise<OwnTable | null>;
  /** Returns this browser's results against Hal and the bots, if need be `without` one table's. */
  record(without?: string): Promise<RecordRow[]>;
  /** Returns all that this browser's player has done, oldest first. */
  progress(): Promise<ProgressEntry[]>;

  // Making and removing tables. Only an `online` backend may want a passphrase, by status 401.

  create(table: NewTable): Promise<OwnTable>;
  createGuided(table: NewGuided): Promise<OwnTable>;
  /** `names` are by seat, for the people whom the save does not name. */
  importSave(save: string, names: string[], passphrase?: string): Promise<OwnTable>;
  /** Makes a table that goes on from a position of a finished one. */
  branch(id: string, token: Token, from: Branch): Promise<OwnTable>;
  /** Makes a table like a finished one, with a new deal and other opponents. */
  nextLevel(id: string, token: Token, level: NextLevel): Promise<OwnTable>;
  /** Returns the table's rematch, which is made if there is none yet. */
  rematch(id: string, token: Token): Promise<OwnTable>;
  /** Returns the table's save as a file, unparsed, since parsing could round its numbers. */
  exportSave(id: string, token: Token): Promise<Blob>;
  deleteTable(id: string): Promise<void>;
  readonly deals: DealBackend;

  // Playing

  /** Returns the table as the token may see it, with the log entries after version `since`. */
  state(id: string, token: Token, since: number): Promise<TableState>;
  /** Plays a move, or refuses with 409 if the table is no longer at the version that was `seen`. */
  play(seen: TableState, token: Token, move: string, extras?: Extras): Promise<TableState>;
  /**
   * Takes back the last `play`, or with `restart` all that can be. It refuses with 409 if the table
   * is no longer at `version`.
   */
  undo(id: string, token: Token, version: number, restart: boolean): Promise<TableState>;
  /** Plays again what was last undone. */
  redo(id: string, token: Token, version: number): Promise<TableState>;
  /** Returns the cards that had been seen in public at a place in the game, or in its review. */
  seen(id: string, token: Token, place: Place): Promise<Seen>;
  /** Tells the listener how the table stands, and then of every change. */
  subscribe(id: string, listener: Listener): Subscription;

  // Seats

  rename(id: string, token: Token, name: string): Promise<void>;
  /** Wishes for a colour and an emblem. What another person there chose first is not given. */
  chooseLook(id: string, token: Token, look: Look): Promise<void>;
  /** Has a bot play a seat, at the host's wish. With `onlyIfFree`, a taken seat is refused. */
  seatBot(id: string, seat: number, bot: string, onlyIfFree: boolean): Promise<void>;
  /** Returns a seat from the bot that stands in to its player. */
  handBack(id: string, token: Token, seat: number): Promise<void>;
  resign(id: string, token: Token): Promise<void>;

  // Coaching

  /** Suggests a move. `following` is the rest of an earlier hint's plan, to keep to if it can. */
  hint(id: string, token: Token, version: number, following: string[]): Promise<Hint>;
  /** Returns the lesson, and how far a guided table's moves have kept to it. */
  lesson(id: string, token: Token): Promise<LessonScript>;
  /** Returns as much of the review as is done, and sets the rest going. */
  review(id: string, token: Token): Promise<Review>;
  /** Replaces an outdated review with a new one, and sets that going. */
  renewReview(id: string, token: Token): Promise<Review>;
  position(id: string, token: Token, place: Place): Promise<Position>;
  readonly practice: PracticeBackend;

  // Packs

  shippedPack(name: ShippedName): Promise<Gallery>;
  shippedPackFile(name: ShippedName): Promise<string>;
  packOf(id: string): Promise<Gallery>;
  checkPack(file: ArrayBuffer): Promise<PackReport>;
  readonly packStore: PackStore;
  readonly editing: EditingBackend;
  readonly tryPack: TryPack;

  /** Play with people at other screens, or null if this backend has none. */
  readonly online: OnlineBackend | null;
  /** What there is only if the games are run and kept on this device. */
  readonly device: DeviceBackend | null;
}

export interface DeviceBackend {
  readonly status: DeviceStatus;
  /** Returns one file of every game, review, result, pack and setting. */
  backUp(): Promise<Blob>;
  /** Adds what a backup holds to what is here. */
  restore(file: Blob): Promise<Restored>;
  /** Reloads for a release that has been downloaded. Call it only where that interrupts nothing. */
  applyUpdate(): void;
}

export interface DeviceStatus {
  /** How much of the engine has been fetched, from 0 to 1, or null unless it is starting. */
  loading: number | null;
  /** Why the bots cannot move for now, if they cannot. */
  trouble: Message | null;
  /** Whether every file is kept, so that no network is needed. */
  offline: boolean;
  /** Whether the browser has promised not to clear the games to make room. */
  persistent: boolean;
}

/** How many of a backup's games were added, were here already, and could not be read. */
export type Restored = Record<"restored" | "present" | "damaged", number> & {
  packs: Record<"restored" | "damaged", number>;
};

/** What only a server can do. Its updates also tell of the chat, and of who is connected. */
export interface OnlineBackend {
  /** Returns the invitation's token, at the host's wish. `replace` ends the old invitation. */
  invite(id: string, replace: boolean): Promise<string>;
  /** Takes a free seat by invitation. */
  join(id: string, invitation: string, name: string, seat: number, look: Look): Promise<Claimed>;
  /** Frees a seat, before the first move. */
  vacate(id: string, token: Token, seat: number): Promise<void>;
  /** Returns a new token for a seat, at the host's wish. The old one stops working. */
  reissue(id: string, seat: number): Promise<string>;
  /** Gives this browser the roles of a link's tokens, or refuses with 409 if it has another's. */
  remember(id: string, tokens: string[]): Promise<OwnTable>;
  /** Adds another person's seat to those at this screen, and tells the table. */
  shareScreen(id: string, tokens: string[]): Promise<OwnTable>;
  /** Takes a table off this browser's list. It stays for the others. */
  forget(id: string): Promise<void>;
  declineRematch(id: string, token: Token): Promise<void>;
  /** Adds a line to the chat. It is stored once, however often it is sent with the same `key`. */
  say(id: string, token: Token, text: string, key: string): Promise<void>;
  /** Replaces the host's link, with the seats that it opens. Returns this browser's new tokens. */
  replaceHostLink(id: string): Promise<OwnTable>;
  pause(id: string, token: Token): Promise<void>;
  resume(id: string, token: Token): Promise<void>;
  /** Reminds the person who is awaited. */
  nudge(id: string, token: Token): Promise<void>;

  readonly player: PlayerBackend;
  readonly clubs: ClubBackend;
}

export interface Listener {
  /**
   * Returns the viewer's token, the version that the page has, and the tokens of the other seats
   * at this screen. It is asked again after each break.
   */
  hello(): { token: Token; since: number; present: string[] };
  update(update: Update): void;
  /** Called when updates have stopped for now. The backend keeps trying. */
  lost(): void;
  /** Called when updates have stopped for good. */
  refused(error: RequestError): void;
}

export interface Subscription {
  /** Finds out at once whether updates still come, and reconnects if they do not. */
  check(): void;
  close(): void;
}
