/** Short names for the generated types. */
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Action = Schemas["ActionView"];
export type Advice = Schemas["Advice"];
export type Boost = Schemas["BoostView"];
export type Branch = Schemas["Branch"];
export type ChangeMe = Schemas["ChangeMe"];
export type ChatMessage = Schemas["ChatMessage"];
export type Claimed = Schemas["Claimed"];
export type ClockFace = Schemas["ClockFace"];
export type Club = Schemas["Club"];
export type ClubGame = Schemas["ClubGame"];
export type ClubName = Schemas["ClubName"];
export type Device = Schemas["Device"];
export type Die = Schemas["DieView"];
export type Effect = Schemas["EffectView"];
export type Emblem = NonNullable<Look["emblem"]>;
export type Gallery = Schemas["Gallery"];
export type Hal = Schemas["HalView"];
export type HalCard = Schemas["HalCardView"];
export type Hex = Schemas["HexView"];
export type Hint = Schemas["Hint"];
export type JudgedTurn = Schemas["JudgedTurn"];
export type LessonEnding = Schemas["LessonEnding"];
export type LessonScript = Schemas["Lesson"];
export type LessonStep = Required<Schemas["LessonStep"]>;
export type Line = Schemas["Line"];
export type LinkOwner = Schemas["LinkOwner"];
export type LogEntry = Schemas["LogEntry"];
export type Look = Schemas["Look"];
export type Lot = Schemas["LotView"];
export type Mark = Schemas["Mark"];
export type Me = Schemas["Me"];
export type Mission = Schemas["MissionView"];
export type MoveUpdate = Schemas["MoveUpdate"];
export type NewClub = Schemas["NewClub"];
export type NewClubTable = Schemas["NewClubTable"];
export type NewGuided = Schemas["NewGuided"];
export type NewTable = Schemas["NewTable"];
export type NextLevel = Schemas["NextLevel"];
export type Offer = Schemas["Offer"];
export type Option = Schemas["OptionView"];
export type OwnTable = Schemas["OwnTable"];
export type PackReport = Schemas["PackReport"];
export type Patch = MoveUpdate["patches"][number];
export type Player = Schemas["PlayerView"];
export type Position = Schemas["Position"];
export type PrintedHex = Schemas["PrintedHexView"];
export type ProgressEntry = Schemas[
  | "GameFinished"
  | "DailyBegun"
  | "HintTaken"
  | "ChallengeFinished"
  | "PuzzleTried"
  | "GameReviewed"];
export type Ravager = Schemas["RavagerView"];
export type RecordRow = Schemas["RecordRow"];
export type Review = Schemas["Review"];
export type Scene = Schemas["Scene"];
export type SeatColour = NonNullable<Look["colour"]>;
export type Sector = Schemas["SectorView"];
export type Seen = Schemas["Seen"];
export type ServerFacts = Schemas["ServerFacts"];
export type Standing = Schemas["Standing"];
export type Strip = Schemas["StripView"];
export type Subscribe = Schemas["Subscribe"];
export type TableState = Schemas["TableState"];
export type Tile = Schemas["TileView"];
export type Update = Schemas["TableUpdate" | "ChatUpdate" | "PresenceUpdate" | "Pong"];
export type View = Schemas["View"];
export type Word = Schemas["Word"];

/** An icon, with its number and colour. */
export type Picture = Omit<Word, "text">;

export type Colour = Die["colour"];
export type CardColour = Schemas["SlotView"]["colour"];
export type HalStart = NonNullable<NewTable["hal_start"]>;

/** The order of every list that has one entry for each colour. */
export const COLOURS: Colour[] = ["orange", "gray", "green"];

export const HAL_STARTS: HalStart[] = [5, 10, 15, 20];
