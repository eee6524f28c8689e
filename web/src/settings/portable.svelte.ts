/** The settings that belong to a player, and not to one device as the size of text does. */
import catalogues from "virtual:catalogues";
import { language } from "../language/language.svelte";
import { pace, type Speed, SPEEDS } from "../motion/speed.svelte";
import { myName } from "../online/myName";
import { EMBLEMS, SEAT_COLOURS } from "../play/factions";
import { shortcuts } from "../play/shortcuts";
import { tableSounds } from "../sound/speaker";
import { readSiteStorage } from "../ui/siteStorage";
import { asSetup, FIRST_SETUP, lastGame } from "./lastGame";
import { myColour, myEmblem, myLook } from "./look";

const LONGEST_NAME = 200;

/** Returns the language that was chosen, or null while the page only follows the browser's. */
function chosenLanguage() {
  // Storage is not reactive, but a choice changes the tag as well.
  void language.tag;
  return readSiteStorage<string>("language");
}

/**
 * Returns them as JSON, with no language unless one was chosen. An effect that calls this runs
 * again when one of them changes.
 */
export function portableSettings(): Record<string, unknown> {
  const chosen = chosenLanguage();
  return {
    ...(chosen && { language: chosen }),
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
  // Choosing the present language again would overtake another that is being fetched.
  const isPresent = given.language === language.tag && given.language === chosenLanguage();
  if (!isPresent && isIn(given.language, Object.keys(catalogues)))
    await language.choose(`${given.language}`);
}

/** Clears the settings that say who played here. The language, sound and pace stay. */
export function forgetPerson() {
  myName.value = "";
  myColour.value = myEmblem.value = null;
  if (lastGame.setup) lastGame.setup = FIRST_SETUP;
}
