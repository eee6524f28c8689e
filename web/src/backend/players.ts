/** What only a server can do for a player: know them on several devices, alert them, and keep clubs. */
import type {
  ChangeMe,
  Club,
  ClubName,
  LinkOwner,
  Look,
  Me,
  NewClub,
  NewClubTable,
  OwnTable,
  Subscribe,
} from "../api/types";
import type { DailyScore } from "../deals/types";

export interface PlayerBackend {
  get(): Promise<Me>;
  /** Changes what is named, and makes the player if the server has none for this browser. */
  change(changes: ChangeMe): Promise<Me>;
  /** Gives the player their own link, or with `replace` a new one in its place. */
  makeLink(replace: boolean): Promise<Me>;
  /** Says whose link this is, and changes nothing. */
  ownerOf(link: string): Promise<LinkOwner>;
  /** Makes this browser a device of the link's player, who gains all that it had. */
  join(link: string): Promise<Me>;
  signOut(device: string): Promise<void>;
  erase(): Promise<void>;

  subscribe(subscription: Subscribe): Promise<void>;
  unsubscribe(): Promise<void>;
  sendTrialAlert(): Promise<void>;
}

export interface ClubBackend {
  list(): Promise<ClubName[]>;
  /** Founds a club. It may want the server's passphrase, by status 401. */
  found(club: NewClub): Promise<ClubName>;
  /** Returns a club, with its results from `offset` on. Only a member may see it. */
  get(id: string, offset: number): Promise<Club>;
  rename(id: string, name: string): Promise<void>;
  /** Returns an invitation's token. `replace` ends every earlier one. */
  invite(id: string, replace: boolean): Promise<string>;
  /** Returns the club to which a token invites. */
  invitedTo(id: string, invitation: string): Promise<ClubName>;
  join(id: string, invitation: string, name: string): Promise<ClubName>;
  /** Removes a member, who may be the asker. */
  remove(id: string, player: string): Promise<void>;
  makeTable(id: string, table: NewClubTable): Promise<OwnTable>;
  takeSeat(id: string, table: string, look: Look): Promise<OwnTable>;
  /** Returns the members' first tries at the daily deals of the week that ends on a date. */
  dailyScores(id: string, until: string): Promise<DailyScore[]>;
  exportCsv(id: string, sheet: "standings" | "results"): Promise<Blob>;
}
