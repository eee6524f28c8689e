<!-- One seat, with what this browser may do to it. -->
<script lang="ts">
  import { addresses } from "../../addresses";
  import { backend, online } from "../../backend";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import { botName, shownName } from "../../language/names";
  import Rich from "../../language/Rich.svelte";
  import BotOptions from "../../opponents/BotOptions.svelte";
  import BotStyle from "../../opponents/BotStyle.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import { single } from "../../play/clicks";
  import { liveriesOf } from "../../play/factions";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import { leaveFor } from "../../ui/history";
  import LinkBox from "../inviting/LinkBox.svelte";
  import { keyLink } from "../inviting/links";
  import Rename from "./Rename.svelte";
  import { isBot } from "./seats";
  import Status from "./Status.svelte";

  const { session, seat }: { session: LiveSession; seat: number } = $props();

  const { id, seats, started, is_over, played, source, options } = $derived(session.state!);
  const { kind, stand_in, resigned, late } = $derived(seats[seat]);
  const { colour, emblem } = $derived(liveriesOf(seats)[seat]);
  const name = $derived(shownName(seats[seat].name, seat));
  const token = $derived(session.token(seat));
  const hosting = $derived(!!session.own?.hosting);
  const shared = $derived(session.people.length > 1);
  const playing = $derived(kind === "human" && started && !is_over && !resigned);
  const vacatable = $derived(kind === "human" && !resigned && !played && source === "dealt");
  /** A rated table keeps two seats for people, and its host has no power over a rival's seat. */
  const rated = $derived(!!options.rated);
  const takesBot = $derived(!rated || seats.filter((other) => !isBot(other.kind)).length > 2);

  const action = new AsyncAction();
  let step = $state<"bot" | "reissue" | "resign" | "rename" | "vacate" | null>(null);
  /** As the host chose to seat a bot. A guest may take the seat before they confirm. */
  let wasFree = $state(false);
  let bot = $state("normal");
  let reissued = $state<string | null>(null);

  const onclose = () => (step = null);
  const handBack = () => action.run(() => backend.handBack(id, token, seat));

  function toggle(opens: typeof step) {
    step = step === opens ? null : opens;
    wasFree = kind === "open";
  }

  async function reissue() {
    reissued = await online().reissue(id, seat);
  }

  async function vacate() {
    const leaving = !hosting && !shared;
    await online().vacate(id, token, seat);
    reissued = null;
    if (leaving) leaveFor(addresses.home);
  }
</script>

{#snippet opener(label: string, opens: typeof step)}
  <button class="button quiet" aria-expanded={step === opens} onclick={single(() => toggle(opens))}>
    {label}
  </button>
{/snippet}

<li class={{ free: kind === "open" }} aria-label={t("seat-numbered", { number: seat + 1 })}>
  <div class="who">
    <Avatar faction={colour} {emblem} {kind} size={34} />
    <div class="name">
      <b class="clip"><bdi>{kind === "open" ? t("seat-free") : name}</bdi></b>
      <small>
        {#if kind === "open"}{options.club ? t("club-awaits-member") : t("seat-awaits-guest")}
        {:else if isBot(kind)}{t("seat-is-bot", { bot: botName(kind) })}
        {:else if token}{shared ? t("seat-is-here") : t("seat-is-yours")}{/if}
        <Status {session} {seat} />
      </small>
    </div>
  </div>
  <div class="actions">
    {#if hosting && kind === "open" && takesBot}{@render opener(t("seat-bot"), "bot")}{/if}
    {#if backend.online && hosting && !rated && kind === "human" && (!token || shared)}
      {@render opener(token ? t("seat-give-link") : t("seat-new-link"), "reissue")}
    {/if}
    {#if playing && stand_in && !late && (token || (hosting && !rated))}
      <button class="button" onclick={single(handBack)}>
        {token ? t("seat-take-back") : t("seat-hand-back")}
      </button>
    {:else if playing && hosting && !rated && !late}
      {@render opener(t("seat-hand-over"), "bot")}
    {/if}
    {#if token && !is_over && !resigned}{@render opener(t("seat-rename"), "rename")}{/if}
    {#if backend.online && vacatable && (hosting ? (!token || shared) && !(rated && started) : token)}
      {@render opener(hosting ? t("seat-vacate") : t("seat-leave"), "vacate")}
    {/if}
    {#if playing && token}{@render opener(t("seat-resign"), "resign")}{/if}
  </div>

  {#if step === "bot"}
    <Confirm
      verb={t("seat-bot-verb")}
      harmless
      act={() => backend.seatBot(id, seat, bot, wasFree)}
      {onclose}
    >
      <p>
        {#if kind === "open"}{t("seat-bot-about")}
        {:else}<Rich message={msg("seat-hand-over-about", { name })} />{/if}
      </p>
      <select class="field" aria-label={t("seat-bot-label")} bind:value={bot}>
        <BotOptions chosen={bot} />
      </select>
      <BotStyle {bot} />
    </Confirm>
  {:else if step === "reissue"}
    <Confirm
      verb={token ? t("seat-give-link-verb") : t("seat-new-link-verb")}
      act={reissue}
      {onclose}
    >
      <p>
        {#if token}
          <Rich message={msg("seat-give-link-about", { name })} />
        {:else}
          <Rich message={msg("seat-new-link-about", { name })} />
        {/if}
      </p>
    </Confirm>
  {:else if step === "resign"}
    <Confirm verb={t("seat-resign-verb")} act={() => backend.resign(id, token)} {onclose}>
      <p><Rich message={msg("seat-resign-about", { name })} /></p>
      {#if rated}<p>{t("club-resign-rated")}</p>{/if}
    </Confirm>
  {:else if step === "rename"}
    <Rename {session} {seat} {onclose} />
  {:else if step === "vacate"}
    <Confirm verb={hosting ? t("seat-vacate-verb") : t("seat-leave-verb")} act={vacate} {onclose}>
      <p>
        <Rich message={msg("seat-vacate-about", { name })} />
      </p>
    </Confirm>
  {:else if reissued}
    <div class="more">
      <p class="remark"><Rich message={msg("seat-new-link-made", { name })} /></p>
      <LinkBox label={t("seat-new-link-label", { name })} link={keyLink(id, [reissued])} secret />
    </div>
  {/if}
  {#if action.error}<div class="more"><ActionError {action} /></div>{/if}
</li>

<style>
  li {
    --status: 13px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-height: 56px;
    padding: 8px 8px 8px 12px;
    border-radius: 10px;
    background: #05061899;
  }
  .free {
    outline: 1.5px dashed #5560a8;
    outline-offset: -1.5px;
  }
  .free b {
    color: var(--muted);
  }
  .who {
    flex: 1 1 120px;
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }
  .name {
    display: grid;
    min-width: 0;
  }
  b {
    font-size: 17px;
    line-height: 1.25;
  }
  small {
    display: flex;
    gap: 6px;
    font-size: 13px;
    color: var(--muted);
  }
  .button {
    padding: 0 10px;
    font-size: 14px;
  }
  .more {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: 100%;
  }
</style>
