<!-- A table before its game: the host invites, and guests take their seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { addresses, secretInAddress } from "../../addresses";
  import { online } from "../../backend";
  import ClubLink from "../../club/ClubLink.svelte";
  import { myClub } from "../../club/myClubs.svelte";
  import TableTitle from "../../club/TableTitle.svelte";
  import TakeSeat from "../../club/TakeSeat.svelte";
  import { duration } from "../../clock/durations";
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import { myLook } from "../../settings/look";
  import SettingsButton from "../../settings/SettingsButton.svelte";
  import Card from "../../ui/Card.svelte";
  import Page from "../../ui/Page.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Logo from "../../ui/Logo.svelte";
  import AlertChoices from "../away/AlertChoices.svelte";
  import Chat from "../chat/Chat.svelte";
  import DeleteTable from "../DeleteTable.svelte";
  import Seats from "../seats/Seats.svelte";
  import Invitation from "./Invitation.svelte";
  import Join from "./Join.svelte";
  import OtherLink from "./OtherLink.svelte";
  import { other } from "./otherLink.svelte";
  import OwnLink from "./OwnLink.svelte";
  import Returning from "./Returning.svelte";

  /** The guest who takes the last seat `lingers` here, to be shown their link before the game. */
  let { session, lingers = $bindable() }: { session: LiveSession; lingers: boolean } = $props();

  const invited = secretInAddress("invite");
  /** Whether the host has opened their own invitation. A guest who opens it again is only back. */
  let trying = $state(!!invited && !!untrack(() => session.own?.hosting));
  const { id, own, people } = $derived(session);
  const { seats, started, view, options } = $derived(session.state!);
  const club = $derived(myClub(options.club));
  const invitation = $derived(own?.invitation ?? invited);
  const free = $derived(seats.flatMap(({ kind }, n) => (kind === "open" ? [n] : [])));
  /** A member sits down as a member, so that the club knows whose game it is. */
  const maySit = $derived(!!club && !started && !people.length);
  const mayBeGuest = $derived(!!invitation && club === null && !options.rated);
  const mayJoin = $derived(mayBeGuest && !started && (!people.length || trying));
  /** Whoever comes after some guests have joined may be one of them, in another browser. */
  const guests = untrack(() => session.state!.seats.filter(({ invited }) => invited));
  let isNew = $state(untrack(() => !!session.own) || !guests.length);
  const heading = $derived.by(() => {
    if (started) return t("waiting-all-here");
    if (mayJoin && !own) return t("waiting-invited");
    return t("waiting-for", { n: free.length });
  });
  const terms = $derived({ n: seats.length, pack: view.pack });

  async function join(name: string, seat: number) {
    lingers = true;
    let last = false;
    try {
      last = (await online().join(id, invitation!, name, seat, myLook())).started;
      trying = false;
      await session.reseat();
    } finally {
      // The last guest may already have gone on to the table.
      lingers &&= last;
    }
  }
</script>

{#snippet ownLink()}
  {#if own}
    <Card title={t("own-link-title")}>
      <OwnLink {own} />
      {#if started}
        <button class="button go" onclick={() => (lingers = false)} {@attach (go) => go.focus()}>
          {t("waiting-go")}
        </button>
      {/if}
    </Card>
  {/if}
{/snippet}

<Page>
  <header>
    <div class="row">
      <a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a><SettingsButton
        {session}
      />
    </div>
    {#if options.club}
      <div class="row club">
        <TableTitle title={options.title} rated={options.rated} /><ClubLink id={options.club} />
      </div>
    {/if}
    <h1 aria-live="polite">{heading}</h1>
    <p>
      {view.advanced ? t("waiting-terms-advanced", terms) : t("waiting-terms", terms)}
      {#if options.turn_seconds}
        {t("club-waiting-clock", { time: duration(options.turn_seconds) })}
      {/if}
      {#if !started}{t("waiting-starts")}{/if}
    </p>
  </header>
  {#if !session.connected}<p class="fault" role="alert">
      {t("connection-lost")}
    </p>{/if}
  {#if other.link}<Card title={t("other-link-title")}><OtherLink {session} /></Card>{/if}
  <div class="columns">
    <div>
      {#if club && maySit}
        <Card title={t("waiting-join")}><TakeSeat {session} {club} /></Card>
      {:else if mayJoin}
        <Card title={t("waiting-join")}>
          {#if people.length}
            <p class="remark">
              {t("waiting-has-seat")}
            </p>
          {/if}
          {#if isNew}
            <Join {free} {join} />
          {:else}
            <Returning seated={guests.map(({ name }) => name)} onnew={() => (isNew = true)} />
          {/if}
        </Card>
      {/if}
      {#if started}
        {@render ownLink()}
      {:else if own?.hosting}
        <Card title={t("waiting-invite")}><Invitation {session} /></Card>
      {/if}
      {#if !started}<Card title={t("seats-title")}><Seats {session} /></Card>{/if}
    </div>
    <div>
      {#if !started}{@render ownLink()}{/if}
      {#if own}
        <Card title={t("chat-title")}><div class="chat"><Chat {session} /></div></Card>
      {:else}
        <Card title={mayBeGuest || maySit ? t("waiting-game") : t("waiting-watching")}>
          <p class="about">
            {#if mayBeGuest || maySit}
              {t("waiting-game-about")}
            {:else if options.rated}
              {t("club-watching-about")}
            {:else}
              {t("waiting-watching-about")}
            {/if}
          </p>
        </Card>
      {/if}
      {#if people.length}<Card title={t("alerts-title")}><AlertChoices /></Card>{/if}
      <div class="actions">
        <a class="button quiet" href={addresses.rules} target="_blank">
          <Icon id="book" />{t("waiting-rules")}
        </a>
        {#if own?.hosting}<DeleteTable {id} />{/if}
      </div>
    </div>
  </div>
</Page>

<style>
  header {
    display: grid;
    justify-items: start;
    gap: 6px;
    text-shadow: 0 2px 10px #000;
  }
  header .row {
    justify-content: space-between;
    width: 100%;
  }
  .club {
    flex-wrap: wrap;
    gap: 6px 12px;
  }
  header a:not(.button) {
    padding: 5px 0;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  h1 {
    font: 700 clamp(25px, 4vw, 40px) / 1.1 var(--display);
  }
  header p {
    font-size: 17px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .about {
    font-size: 16px;
    line-height: 1.35;
    color: var(--soft);
  }
  .go {
    height: 46px;
    font-size: 17px;
  }
  .chat {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 220px;
  }
</style>
