<script lang="ts">
  import { addresses } from "../addresses";
  import type { OwnTable } from "../api/types";
  import { backend, online } from "../backend";
  import { t, text } from "../language/language.svelte";
  import { shownName } from "../language/names";
  import { exportGame } from "../online/exporting";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { ago } from "../ui/times";
  import { single } from "../play/clicks";
  import { halsColour, liveriesOf, symbolOf } from "../play/factions";
  import Icon from "../ui/Icon.svelte";
  import { details, isAbsent, isAlone, isPressing, isWithOthers, gameStatus } from "./gameStatus";

  const { game, onremoved }: { game: OwnTable; onremoved: () => Promise<void> } = $props();

  const exporting = new AsyncAction();
  let confirming = $state(false);

  const mine = $derived(isPressing(game));
  const liveries = $derived(liveriesOf(game.seats));
  const players = $derived([
    ...game.seats.map(({ name, kind, token, resigned }, n) => ({
      name:
        kind === "open"
          ? t("seat-free")
          : token && isAlone(game)
            ? t("games-you")
            : shownName(name, n),
      colour: liveries[n].colour,
      symbol: symbolOf(liveries[n].emblem),
      resigned,
    })),
    ...(game.seats.length === 1
      ? [{ name: "Hal", colour: halsColour(liveries), symbol: "hal", resigned: false }]
      : []),
  ]);

  const remove = () =>
    (game.hosting ? backend.deleteTable(game.id) : online().forget(game.id)).then(onremoved);
</script>

<li class={{ mine, absent: isAbsent(game), damaged: game.damaged }}>
  <div class="about">
    {#if game.options?.title}<bdi class="title">{game.options.title}</bdi>{/if}
    <p>
      <b>{text(gameStatus(game))}</b>
      <small>{[...details(game).map((fact) => text(fact)), ago(game.updated)].join(" · ")}</small>
    </p>
    {#if game.damaged}
      <small>{t("games-damaged-about")}</small>
    {:else}
      <div class="players">
        {#each players as { name, colour, symbol, resigned }, n (n)}
          <span class="row {colour}">
            <Icon id={symbol} size={13} /><bdi class="clip">{name}</bdi>
            {#if game.started}<Icon id="vp-star" size={15} /><b aria-hidden="true">
                {game.scores[n]}
              </b><span class="unseen">{t("n-vp", { n: game.scores[n] })}</span>{/if}
            {#if resigned}<small>{t("status-resigned")}</small>{/if}
          </span>
        {/each}
      </div>
    {/if}
  </div>
  <div class="row buttons">
    {#if !game.damaged}
      {#if game.is_over}<a class="button quiet" href={addresses.review(game.id)}>
          {t("games-review")}
        </a>{/if}
      <a class={["button", { quiet: !mine }]} href={addresses.table(game.id)}>
        {mine ? t("games-resume") : t("games-open")}
      </a>
      {#if backend.device}
        <button
          class="button quiet square"
          aria-label={t("export-button")}
          title={t("export-button")}
          onclick={() => exporting.run(() => exportGame(game.id, game.host_token))}
        >
          <Icon id="download" />
        </button>
      {/if}
    {/if}
    <button
      class="button quiet square"
      aria-label={game.hosting ? t("games-delete") : t("games-forget")}
      aria-expanded={confirming}
      onclick={single(() => (confirming = !confirming))}
    >
      <Icon id={game.hosting ? "bin" : "close"} size={game.hosting ? 18 : 13} />
    </button>
  </div>
  <ActionError action={exporting} />
  {#if confirming}
    <Confirm
      verb={game.hosting ? t("games-delete-verb") : t("games-forget-verb")}
      act={remove}
      onclose={() => (confirming = false)}
    >
      <p>
        {#if !game.hosting}
          {t("games-forget-about")}
        {:else if isWithOthers(game)}{t("games-delete-shared")}
        {:else}{t("games-delete-own")}
        {/if}
        {#if game.options?.daily && !game.options.practice && !game.is_over}{t("daily-delete")}{/if}
      </p>
    </Confirm>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 8px 8px 12px;
    border-radius: 10px;
    background: #05061899;
  }
  .mine {
    box-shadow: inset 3px 0 0 var(--gold);
  }
  .mine p > b {
    color: var(--gold);
  }
  .absent {
    background: var(--ravager-deep);
  }
  .title {
    font-size: 15px;
    font-weight: 700;
    text-align: left;
    overflow-wrap: anywhere;
    color: var(--soft);
  }
  .damaged p > b {
    color: #ffb3ba;
  }
  .about {
    flex: 1 1 calc(110px * var(--reading) * var(--reading));
    display: grid;
    grid-template-columns: 100%;
    gap: 3px;
    min-width: 0;
  }
  p {
    overflow-wrap: anywhere;
  }
  p > b {
    margin-right: 4px;
    font-size: 16px;
  }
  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
  }
  .players > span {
    position: relative;
    max-width: 100%;
    color: var(--p);
  }
  .players b {
    color: var(--vp);
  }
  small {
    display: inline-block;
    font-size: 13px;
    color: var(--muted);
  }
  .buttons {
    gap: 6px;
    margin-left: auto;
  }
  a {
    padding: 0 12px;
  }
</style>
