/** The settings that belong to a player, and not to one device as the size of text does. */
import catalogues from "virtual:catalogues";
import { language } from "../language/language.svelte";
import { pace, type Speed, SPEEDS } from "../motion/speed.svelte";
import { myName } from "../online/myName";
import { EMBLEMS, SEAT_COLOURS } from "../play/factions";
import { shortcuts } from "../play/shortcuts";
import { tableSounds } from "../sound/speaker";
import { asSetup, lastGame } from "./lastGame";
import { myColour, myEmblem, myLook } from "./look";

const LONGEST_NAME = 200;

/** Returns them as JSON. An effect that calls this runs again when one of them changes. */
export function portableSettings(): Record<string, unknown> {
  return {
    language: language.tag,
    sound: tableSounds.value,
    speed: pace.speed,
    shortcuts: shortcuts.value,
    name: myName.value,
    ...myLook(),
    lastGame: lastGame.setup,
  };
}

const isIn = (value: unknown, choices: unknown[]) => choices.includes(value);

/**
 * Takes up each sound value, and ignores any other. All but the language hold at once. That must
 * be fetched, and the promise waits for it.
 */
export async function applySettings(values: Record<string, unknown>): Promise<void> {
  const given = values ?? {};
  if (typeof given.sound === "boolean") tableSounds.value = given.sound;
  if (typeof given.shortcuts === "boolean") shortcuts.value = given.shortcuts;
  if (isIn(given.speed, Object.keys(SPEEDS))) pace.speed = given.speed as Speed;
  if (typeof given.name === "string" && given.name.length <= LONGEST_NAME)
    myName.value = given.name.trim();
  if (isIn(given.colour, [...SEAT_COLOURS, null])) myColour.value = given.colour;
  if (isIn(given.emblem, [...EMBLEMS, null])) myEmblem.value = given.emblem;
  const setup = asSetup(given.lastGame);
  if (setup) lastGame.setup = setup;
  if (isIn(given.language, Object.keys(catalogues))) await language.choose(`${given.language}`);
}
