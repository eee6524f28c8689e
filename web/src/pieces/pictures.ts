/** Chooses a Mission's picture from its face alone, so that any pack's cards have pictures. */
import { type Colour, COLOURS, type Mission, type Option } from "../api/types";

type Word = Option["gain"][number];
type Subjects = Partial<Record<NonNullable<Word["icon"]>, string>>;

export interface MissionPicture {
  colour: Colour;
  sky: string;
  /** The symbol in the foreground. */
  subject: string;
  /** A smaller one behind it. */
  aside: string | null;
  /** The colour of the Missions that the card counts. */
  counted: Colour | null;
  /** Whether comets fall, as they do on a card that acts when it is ejected. */
  comets: boolean;
  /** Where the reward for placing it puts the moon, from 0 on the left to 1 on the right. */
  moon: number;
}

const TAKING: Subjects = {
  resource: "bazaar",
  tile: "archive",
  robot: "works",
  debris: "furnace",
  ship: "wharf",
  "ravager-card": "trophy",
};
const GIVING: Subjects = {
  resource: "mine",
  tile: "archive",
  robot: "nursery",
  debris: "wreck",
  ship: "launch",
  "ravager-card": "trophy",
  "robot-move": "beacon",
  "ship-move": "beacon",
  "vp-per-space": "observatory",
  "vp-per-ejected": "memorial",
};
const SKIES = ["violet", "night", "aurora", "day", "dusk", "dawn"];
const MOON_PLACES = 5;

/** Returns a number that changes with the amount or the colour of any gain. */
const tally = (options: Option[]) =>
  options
    .flatMap(({ gain }) => gain)
    .map(
      ({ icon, n = 1, colour }) =>
        (icon === "vp" ? n : 2 * n) + (colour ? COLOURS.indexOf(colour) : 0),
    )
    .reduce((sum, n) => sum + n, 0);

/** Returns what stands for each thing but VP that an option takes or gives, costs first. */
function subjectsOf({ cost, gain }: Option) {
  const among = (words: Word[], subjects: Subjects) =>
    words.flatMap(({ icon, n = 1 }) => {
      const name = icon && subjects[icon];
      return name ? { name, several: n > 1 && !icon.startsWith("vp") } : [];
    });
  return [...among(cost, TAKING), ...among(gain, GIVING)];
}

/** Returns a Mission's picture: what it deals in stands in front, and its amounts set the sky. */
export function pictureOf(
  card: Pick<Mission, "colour" | "kind" | "effect" | "visitor" | "reward">,
): MissionPicture {
  const options = [...card.effect.options, ...(card.visitor?.options ?? [])];
  const plain = { name: card.visitor ? "festival" : "monument", several: false };
  const [first = plain, ...others] = options.flatMap((option) => {
    const subjects = subjectsOf(option);
    return subjects.length ? subjects : plain;
  });
  const second = others.find(({ name }) => name !== first.name) ?? (first.several ? first : null);
  const counting = options.flatMap(({ gain }) => gain).find(({ icon }) => icon?.startsWith("vp-"));
  return {
    colour: card.colour,
    sky: SKIES[tally(options) % SKIES.length],
    subject: `scene-${first.name}`,
    aside: second && `scene-${second.name}`,
    counted: counting?.colour ?? null,
    comets: card.kind === "neutralization",
    moon: (tally(card.reward.options) % MOON_PLACES) / (MOON_PLACES - 1),
  };
}
