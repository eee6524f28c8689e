<!-- Leads with a game to go on with, the next level, or the last game again. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { addresses } from "../addresses";
  import type { OwnTable } from "../api/types";
  import { levelName, startLevel } from "../ending/startLevel";
  import { t, text } from "../language/language.svelte";
  import { type Message, msg, verbatim } from "../language/messages";
  import { shownName } from "../language/names";
  import Avatar from "../pieces/Avatar.svelte";
  import { halsColour, liveriesOf } from "../play/factions";
  import { FIRST_SETUP, lastGame, ownSeat, soloOf } from "../settings/lastGame";
  import { myLook } from "../settings/look";
  import { leaveFor } from "../ui/history";
  import { details, gameStatus, isAbsent } from "./gameStatus";
  import Lead from "./Lead.svelte";
  import type { NextUp } from "./nextUp";
  import { setupFacts } from "./setupFacts";
  import type { TableCreator } from "./tableCreator.svelte";

  const { next, creator }: { next: NextUp; creator: TableCreator } = $props();

  const narrow = new MediaQuery("width < 800px");

  /** Returns the names of those whom this browser plays against. */
  const rivals = ({ seats }: OwnTable) =>
    seats.length === 1
      ? [t("player-hal")]
      : seats.flatMap(({ token, kind, name }, n) =>
          token || kind === "open" ? [] : shownName(name, n),
        );

  function against(game: OwnTable): Message[] {
    const names = rivals(game).map(verbatim);
    return names.length ? [msg("home-against", { names })] : [];
  }

  const lead = $derived.by(() => {
    if (next.kind === "resume") {
      const { game } = next;
      return {
        name: isAbsent(game) ? t("clock-home-absent") : t("home-resume"),
        title: game.options?.title,
        facts: [gameStatus(game), ...against(game), ...details(game)],
        seats: game.seats,
        act: () => leaveFor(addresses.table(game.id)),
      };
    }
    if (next.kind === "level") {
      const { game, seat, level } = next;
      const bot = "bot" in level ? level.bot : "";
      return {
        name: text(levelName(level, game)),
        facts: [msg("home-level-about")],
        seats: game.seats.map((it, n) => (n === seat ? it : { kind: bot })),
        act: () => startLevel(creator, game, seat, level),
      };
    }
    const setup = lastGame.setup ?? soloOf(FIRST_SETUP);
    return {
      name: t("home-again"),
      facts: setupFacts(setup, lastGame.pack),
      seats: setup.seats
        .slice(0, setup.count)
        .map(({ kind }, n) => ({ kind, look: n === ownSeat(setup) ? myLook() : {} })),
      act: () => creator.deal(setup, lastGame.pack),
    };
  });
  const liveries = $derived(liveriesOf(lead.seats));
  const size = $derived(narrow.current ? 28 : 48);
</script>

<Lead name={lead.name} data-testid="play-next" disabled={creator.starting} onclick={lead.act}>
  {#snippet picture()}
    {#each liveries as { colour, emblem }, n (n)}
      <Avatar faction={colour} {emblem} kind={lead.seats[n].kind} {size} />
    {/each}
    {#if liveries.length === 1}
      <span style:--hal="var(--{halsColour(liveries)})"><Avatar faction="hal" {size} /></span>
    {/if}
  {/snippet}
  {#if lead.title}<bdi>{lead.title}</bdi> ·{/if}
  {lead.facts.map((fact) => text(fact)).join(" · ")}
</Lead>
