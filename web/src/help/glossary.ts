/** Every icon on the table, and what it means. */
import type { Boost, Colour, Ravager, Word } from "../api/types";
import { type Message, msg } from "../language/messages";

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
  name: Message;
  meaning: Message;
  /** Null for a control of this edition, which no rule covers. */
  rule: string | null;
  pictures: Picture[];
}

/** A title, and the entries under it. */
export type Group = [Message, Entry[]];

const entry = (
  name: Message,
  meaning: Message,
  rule: string | null,
  ...pictures: Picture[]
): Entry => ({
  name,
  meaning,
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
export const GLOSSARY: Group[] = [
  [msg("glossary-group-goods"), [
    entry(msg("glossary-vp"), msg("glossary-vp-text"), "10.5", word("vp", { n: 3 }), word("vp")),
    entry(msg("glossary-resource"), msg("glossary-resource-text"), "4.2", word("resource")),
    entry(msg("glossary-debris"), msg("glossary-debris-text"), "5.6", word("debris")),
    entry(msg("glossary-ship"), msg("glossary-ship-text"), "5.8", word("ship")),
    entry(msg("glossary-robot"), msg("glossary-robot-text"), "1.3", word("robot")),
    entry(msg("glossary-ravager-card"), msg("glossary-ravager-card-text"), "4.1", word("ravager-card")),
    entry(msg("glossary-mission"), msg("glossary-mission-text"), "6.1", word("mission"), word("mission", { colour: "green" })),
    entry(msg("glossary-tile"), msg("glossary-tile-text"), "6.4", word("tile")),
    entry(msg("glossary-advanced-tile"), msg("glossary-advanced-tile-text"), "10.4", word("advanced"), icon("advanced-frame")),
  ]],
  [msg("glossary-group-dice"), [
    entry(msg("glossary-orange"), msg("glossary-orange-text"), "1.1", colour("orange"), icon("face-orange"), icon("planet-0")),
    entry(msg("glossary-gray"), msg("glossary-gray-text"), "1.1", colour("gray"), icon("face-gray"), icon("station")),
    entry(msg("glossary-green"), msg("glossary-green-text"), "1.1", colour("green"), icon("face-green"), icon("fleet")),
    entry(msg("glossary-die"), msg("glossary-die-text"), "1.2", word("die", { colour: "orange", n: 2 }), word("die", { colour: "gray" })),
    entry(msg("glossary-turning-a-die"), msg("glossary-turning-a-die-text"), "4.2", word("die", { colour: "gray", n: 1 }), icon("arrow"), word("die", { colour: "gray", n: 3 })),
    entry(msg("glossary-damaged-die"), msg("glossary-damaged-die-text"), "8.2", { damagedDie: "green" }),
    entry(msg("glossary-locker"), msg("glossary-locker-text"), "8.3", icon("lock")),
  ]],
  [msg("glossary-group-actions"), [
    entry(msg("glossary-command"), msg("glossary-command-text"), "5.8", { icon: "command", tint: "gray" }),
    entry(msg("glossary-discover-technology"), msg("glossary-discover-technology-text"), "5.1", { icon: "discover", tint: "orange" }),
    entry(msg("glossary-repair"), msg("glossary-repair-text"), "5.5", { icon: "repair", tint: "gray" }),
    entry(msg("glossary-destroy-ravagers"), msg("glossary-destroy-ravagers-text"), "5.7", { icon: "destroy", tint: "green" }),
  ]],
  [msg("glossary-group-faces"), [
    entry(msg("glossary-activation"), msg("glossary-activation-text"), "6.2", icon("activation")),
    entry(msg("glossary-neutralization"), msg("glossary-neutralization-text"), "6.3", icon("neutralization")),
    entry(msg("glossary-trade"), msg("glossary-trade-text"), "6.4", word("debris"), icon("arrow"), word("vp", { n: 3 })),
    entry(msg("glossary-or"), msg("glossary-or-text"), "6.4", word("resource"), icon("or"), word("ship")),
    entry(msg("glossary-robot-move"), msg("glossary-robot-move-text"), "6.4", word("robot-move")),
    entry(msg("glossary-ship-move"), msg("glossary-ship-move-text"), "6.4", word("ship-move", { n: 2 })),
    entry(msg("glossary-vp-per-space"), msg("glossary-vp-per-space-text"), "6.4", word("vp-per-space", { n: 1, colour: "gray" })),
    entry(msg("glossary-vp-per-ejected"), msg("glossary-vp-per-ejected-text"), "6.4", word("vp-per-ejected", { n: 2, colour: "green" })),
    entry(msg("glossary-technology"), msg("glossary-technology-text"), "5.10", { chip: "orange" }, { chip: "green" }),
  ]],
  [msg("glossary-group-counted"), [
    entry(msg("glossary-working-robot"), msg("glossary-working-robot-text"), "10.4", word("workstation-robot")),
    entry(msg("glossary-ship-in-space"), msg("glossary-ship-in-space-text"), "10.4", word("space-ship")),
    entry(msg("glossary-mission-in-space"), msg("glossary-mission-in-space-text"), "10.4", word("space-mission")),
    entry(msg("glossary-ejected-mission"), msg("glossary-ejected-mission-text"), "8.5", word("ejected-mission")),
    entry(msg("glossary-ejected-tile"), msg("glossary-ejected-tile-text"), "5.4", word("ejected-tile")),
    entry(msg("glossary-colour-place"), msg("glossary-colour-place-text"), "10.4", { icon: "advanced-place", tint: "orange" }),
  ]],
  [msg("glossary-group-ravagers"), [
    entry(msg("glossary-ravager"), msg("glossary-ravager-text"), "7.1", word("ravager"), icon("face-ravager")),
    entry(msg("glossary-hits-an-action"), msg("glossary-hits-an-action-text"), "7.3", penalty("damage-action")),
    entry(msg("glossary-hits-a-die"), msg("glossary-hits-a-die-text"), "7.3", penalty("damage-die", "gray")),
    entry(msg("glossary-lose-a-mission"), msg("glossary-lose-a-mission-text"), "7.3", penalty("lose-mission")),
    entry(msg("glossary-lose-a-ravager"), msg("glossary-lose-a-ravager-text"), "7.3", penalty("lose-ravager")),
    entry(msg("glossary-takes-a-robot"), msg("glossary-takes-a-robot-text"), "7.3", penalty("capture")),
  ]],
  [msg("glossary-group-space"), [
    entry(msg("glossary-black-angel"), msg("glossary-black-angel-text"), "8.5", icon("angel"), icon("angel-mark")),
    entry(msg("glossary-pieces"), msg("glossary-pieces-text"), "5.9", { figure: "robot" }, { figure: "ship" }),
    entry(msg("glossary-asteroids"), msg("glossary-asteroids-text"), "5.9", icon("asteroids")),
    entry(msg("glossary-spes"), msg("glossary-spes-text"), "8.6", icon("spes")),
  ]],
  [msg("glossary-group-boosts"), [
    entry(msg("glossary-boost-side"), msg("glossary-boost-side-text"), "12.2", icon("boost")),
    entry(msg("glossary-boost-set"), msg("glossary-boost-set-text"), "12.2", boost("set", "orange")),
    entry(msg("glossary-boost-recolour"), msg("glossary-boost-recolour-text"), "12.2", boost("recolour", "gray")),
    entry(msg("glossary-boost-action"), msg("glossary-boost-action-text"), "12.2", boost("action", "green", 6)),
    entry(msg("glossary-boost-lock"), msg("glossary-boost-lock-text"), "12.2", boost("lock", "green")),
  ]],
  [msg("glossary-group-hal"), [
    entry(msg("glossary-hal"), msg("glossary-hal-text"), "13.1", { icon: "hal", tint: "hal" }, icon("face-hal")),
    entry(msg("glossary-direction"), msg("glossary-direction-text"), "13.7", icon("clockwise"), icon("anticlockwise")),
    entry(msg("glossary-comet"), msg("glossary-comet-text"), "13.9", icon("comet")),
    entry(msg("glossary-neutral"), msg("glossary-neutral-text"), "11.1", { icon: "neutral", tint: "neutral" }),
  ]],
  [msg("glossary-group-controls"), [
    entry(msg("glossary-undo"), msg("glossary-undo-text"), null, icon("undo")),
    entry(msg("glossary-hint"), msg("glossary-hint-text"), null, { bulb: true }),
    entry(msg("glossary-menu"), msg("glossary-menu-text"), null, icon("menu")),
  ]],
];
