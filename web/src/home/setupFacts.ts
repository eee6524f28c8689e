import { duration } from "../clock/durations";
import { type Message, msg } from "../language/messages";
import { botName, halLevelName } from "../language/names";
import { isBot } from "../online/seats/seats";
import { nameOfPack } from "../packs/chosen";
import type { KeptPack, Setup } from "../settings/lastGame";

/** Returns what a game would be, in a few words each, such as "Hard Hal" and its variant. */
export function setupFacts(setup: Setup, pack: KeptPack | null): Message[] {
  const bots = setup.seats.slice(0, setup.count).flatMap(({ kind }) => (isBot(kind) ? kind : []));
  return [
    setup.count === 1
      ? msg("record-hal", { level: halLevelName(setup.halStart) })
      : msg("new-count", { n: setup.count }),
    ...[...new Set(bots)].map((bot) => msg("record-bot", { bot: botName(bot) })),
    setup.advanced && msg("games-advanced"),
    !!setup.turnSeconds && msg("clock-each-turn", { time: duration(setup.turnSeconds) }),
    pack && msg("home-pack", { pack: nameOfPack(pack) }),
  ].filter((fact) => !!fact);
}
