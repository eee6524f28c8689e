/** Every icon on the table, and what it means. */
import type { Boost, Colour, Ravager, Word } from "../api/types";

export type Picture =
  | { word: Omit<Word, "text"> }
  | { icon: string; tint?: Colour | "hal" | "neutral" }
  | { penalty: Pick<Ravager, "penalty" | "colour"> }
  | { boost: Omit<Boost, "text"> }
  | { figure: "robot" | "ship" }
  | { chip: Colour }
  | { bulb: true }
  | { damagedDie: Colour };

export interface Entry {
  name: string;
  text: string;
  /** Null for a control of this edition, which no rule covers. */
  rule: string | null;
  pictures: Picture[];
}

const entry = (name: string, text: string, rule: string | null, ...pictures: Picture[]): Entry => ({
  name,
  text,
  rule,
  pictures,
});
const word = (icon: Word["icon"], more: Partial<Word> = {}) => ({ word: { icon, ...more } });
const icon = (id: string) => ({ icon: id });
const penalty = (kind: Ravager["penalty"], colour: Colour | null = null) => ({
  penalty: { penalty: kind, colour },
});
const boost = (kind: Boost["kind"], colour: Colour, action: number | null = null) => ({
  boost: { kind, colour, action },
});
const colour = (name: Colour) => ({ icon: name, tint: name });

// prettier-ignore
export const GLOSSARY: Record<string, Entry[]> = {
  "Goods and points": [
    entry("Victory points", "The number is how many VP. The most VP wins.", "10.5", word("vp", { n: 3 }), word("vp")),
    entry("Resource", "Buys another player’s die, locks one of yours, and pays for some Missions.", "4.2", word("resource")),
    entry("Debris, or damage", "On the frigate a cube is damage. Once yours it is debris, which turns a die over.", "5.6", word("debris")),
    entry("Ship", "A ship in your storage. It takes a robot to launch it.", "5.8", word("ship")),
    entry("Robot", "A robot in the break room, ready to pilot a ship or mark a Mission.", "1.3", word("robot")),
    entry("Ravager card", "A Ravager in your hand. Played in a slot, it fires tiles of all three colours.", "4.1", word("ravager-card")),
    entry("Mission", "A Mission card. Play it in a slot to fire tiles, or place it in space.", "6.1", word("mission"), word("mission", { colour: "green" })),
    entry("Tile", "A standard or starting tile. As a cost, you sell one.", "6.4", word("tile")),
    entry("Advanced tile", "Never fires, but scores at the end, up to its cap.", "10.4", word("advanced"), icon("advanced-frame")),
  ],
  "Colours and dice": [
    entry("Orange", "The Melurians, whose hexes show planets.", "1.1", colour("orange"), icon("planet-0"), icon("planet-1")),
    entry("Gray", "The Xhavits, whose hexes show stations.", "1.1", colour("gray"), icon("station")),
    entry("Green", "The Tsoths, whose hexes show fleets.", "1.1", colour("green"), icon("fleet")),
    entry("Die", "Its number is its pips, from 0 to 3. With no number, it has not been rolled.", "1.2", word("die", { colour: "orange", n: 2 }), word("die", { colour: "gray" })),
    entry("Turning a die", "There is no reroll. Pay 1 debris to turn your own die over: 0 and 2 are opposite, as are 1 and 3.", "4.2", word("die", { colour: "gray", n: 1 }), icon("arrow"), word("die", { colour: "gray", n: 3 })),
    entry("Damaged die", "A die in the supply with a cube on it. Taking it costs 1 VP.", "8.2", { damagedDie: "green" }),
    entry("Locker", "A die in it cannot be bought.", "8.3", icon("lock")),
  ],
  Actions: [
    entry("Command", "Fly a ship one hex for each pip. It may then place a Mission of the die’s colour.", "5.8", { icon: "command", tint: "gray" }),
    entry("Discover technology", "Spend an orange die’s pips on tiles.", "5.1", { icon: "discover", tint: "orange" }),
    entry("Repair", "Take a damage cube for each pip of a gray die.", "5.5", { icon: "repair", tint: "gray" }),
    entry("Destroy Ravagers", "Take a Ravager card for each pip of a green die, in whole stacks.", "5.7", { icon: "destroy", tint: "green" }),
  ],
  "On Missions and tiles": [
    entry("Activation", "Spend a die of the Mission’s colour on it, for one use with each pip.", "6.2", icon("activation")),
    entry("Neutralization", "The Mission pays when it is ejected. “Owner” and “Ship” say who gets what.", "6.3", icon("neutralization")),
    entry("Trade", "Pay what is before the arrow, to gain what is after it.", "6.4", word("debris"), icon("arrow"), word("vp", { n: 3 })),
    entry("Or", "Choose one side of the stroke.", "6.4", word("resource"), icon("or"), word("ship")),
    entry("Robot move", "Move a robot from the break room to a workstation, or back. Each robot there rolls a die.", "6.4", word("robot-move")),
    entry("Ship move", "Fly or launch a ship, up to this many hexes. It places no Mission.", "6.4", word("ship-move", { n: 2 })),
    entry("VP per Mission in space", "For each of that colour that you own or have a ship on.", "6.4", word("vp-per-space", { n: 1, colour: "gray" })),
    entry("VP per ejected Mission", "For each of that colour beside your board.", "6.4", word("vp-per-ejected", { n: 2, colour: "green" })),
    entry("Technology", "At a Mission’s corner: placing it brings a tile of this colour into the display.", "5.10", { chip: "orange" }, { chip: "green" }),
  ],
  "What advanced tiles count": [
    entry("Working robot", "A robot of yours in a workstation.", "10.4", word("workstation-robot")),
    entry("Ship in space", "A ship of yours on the map.", "10.4", word("space-ship")),
    entry("Mission in space", "A Mission that you own on the map.", "10.4", word("space-mission")),
    entry("Ejected Mission", "A Mission of yours that has left with the rear strip.", "8.5", word("ejected-mission")),
    entry("Ejected tile", "A standard or starting tile that was pushed out of your grid.", "5.4", word("ejected-tile")),
    entry("Colour place", "Takes one ejected advanced tile. Each ejected Mission of its colour lifts the cap by 2.", "10.4", { icon: "advanced-place", tint: "orange" }),
  ],
  "Ravagers and penalties": [
    entry("Ravager", "On a hex, it brings a Ravager when a Mission is placed next to it. On an action, it strikes whoever goes there.", "7.1", word("ravager")),
    entry("Hits an action", "The next action takes a damage cube.", "7.3", penalty("damage-action")),
    entry("Hits a die", "A die of this colour in the supply takes a damage cube.", "7.3", penalty("damage-die", "gray")),
    entry("Lose a Mission", "You discard a Mission from your hand.", "7.3", penalty("lose-mission")),
    entry("Lose a Ravager", "You discard a Ravager card from your hand.", "7.3", penalty("lose-ravager")),
    entry("Takes a robot", "It holds one of your break-room robots until it is destroyed.", "7.3", penalty("capture")),
  ],
  Space: [
    entry("The Black Angel", "New ships start from its hex. It advances at each Sequence B.", "8.5", icon("angel"), icon("angel-mark")),
    entry("A player’s pieces", "A robot marks a Mission’s owner. A ship on a Mission may use it.", "5.9", { figure: "robot" }, { figure: "ship" }),
    entry("Asteroids", "No ship may enter, and no Mission be placed.", "5.9", icon("asteroids")),
    entry("Spes", "The end of the voyage. Reaching it sets off the last rounds.", "8.6", icon("spes")),
  ],
  "Boosts, in the advanced variant": [
    entry("Boost side", "The tile does not fire until you turn it over, taking its boost if you wish.", "12.2", icon("boost")),
    entry("Set", "A die of this colour becomes a 3.", "12.2", boost("set", "orange")),
    entry("Recolour", "A die of this colour acts as another, for this turn.", "12.2", boost("recolour", "gray")),
    entry("Action", "Score 2 VP as you take the action with this number.", "12.2", boost("action", "green", 6)),
    entry("Lock", "In Sequence B, lock a die of this colour for free.", "12.2", boost("lock", "green")),
  ],
  "Hal and the neutral faction": [
    entry("Hal", "Your opponent in a solo game. He follows his cards, and takes VP in place of goods.", "13.1", { icon: "hal", tint: "hal" }),
    entry("Direction", "On Hal’s card: he works from action 1 up, or from action 6 down.", "13.7", icon("clockwise"), icon("anticlockwise")),
    entry("Comet", "Hal scores 3 VP for placing a Mission on it.", "13.9", icon("comet")),
    entry("The neutral faction", "In a game of two it never plays, but its dice are for sale.", "11.1", { icon: "neutral", tint: "neutral" }),
  ],
  "This edition’s controls": [
    entry("Undo", "Takes back your last move, unless a roll, a draw or another player’s move has followed it. Its keys are Ctrl + Z.", null, icon("undo")),
    entry("Hint", "The bulb, or the key H, suggests a move and says why, at a table that allows hints.", null, { bulb: true }),
    entry("Menu", "It has the score sheet, the log, the keyboard’s controls, the speed, and the seats, where you can resign. Every move is saved.", null, icon("menu")),
  ],
};
