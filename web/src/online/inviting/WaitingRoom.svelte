<!-- A table before its game: the host invites, and guests take their seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { addresses, secretInAddress } from "../../addresses";
  import { online } from "../../backend";
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Card from "../../ui/Card.svelte";
  import Page from "../../ui/Page.svelte";
  import { listed, plural } from "../../play/text";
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
  const { seats, started, view } = $derived(session.state!);
  const invitation = $derived(own?.invitation ?? invited);
  const free = $derived(seats.flatMap(({ kind }, n) => (kind === "open" ? [n] : [])));
  const mayJoin = $derived(!!invitation && !started && (!people.length || trying));
  /** Whoever comes after some guests have joined may be one of them, in another browser. */
  const guests = untrack(() => session.state!.seats.filter(({ invited }) => invited));
  let isNew = $state(untrack(() => !!session.own) || !guests.length);
  const heading = $derived.by(() => {
    if (started) return "Everyone is here";
    if (mayJoin && !own) return "You are invited to play";
    return `Waiting for ${plural(free.length, "more player")}`;
  });
  const terms = $derived([
    ...(view.advanced ? ["the advanced variant"] : []),
    `the ${view.pack} pack`,
  ]);

  async function join(name: string, seat: number) {
    lingers = true;
    let last = false;
    try {
      last = (await online().join(id, invitation!, name, seat)).started;
      trying = false;
      await session.reseat();
    } finally {
      lingers = last;
    }
  }
</script>

{#snippet ownLink()}
  {#if own}
    <Card title="Your link">
      <OwnLink {own} />
      {#if started}
        <button class="button go" onclick={() => (lingers = false)} {@attach (go) => go.focus()}>
          Go to the table
        </button>
      {/if}
    </Card>
  {/if}
{/snippet}

<Page>
  <header>
    <a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    <h1 aria-live="polite">{heading}</h1>
    <p>
      A game for {seats.length}, with {listed(terms)}.
      {#if !started}It starts once every seat is taken.{/if}
    </p>
  </header>
  {#if !session.connected}<p class="fault" role="alert">
      {t("connection-lost")}
    </p>{/if}
  {#if other.link}<Card title="Someone else’s link"><OtherLink {session} /></Card>{/if}
  <div class="columns">
    <div>
      {#if mayJoin}
        <Card title="Join the game">
          {#if people.length}
            <p class="remark">
              You already have a seat. Whoever takes another in this browser shares the screen with
              you; a guest should open the invitation on a device of their own.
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
        <Card title="Invite your friends"><Invitation {session} /></Card>
      {/if}
      {#if !started}<Card title="Seats"><Seats {session} /></Card>{/if}
    </div>
    <div>
      {#if !started}{@render ownLink()}{/if}
      {#if own}
        <Card title="Chat"><div class="chat"><Chat {session} /></div></Card>
      {:else}
        <Card title={invitation ? "The game" : "You are watching"}>
          <p class="about">
            {#if invitation}
              Humanity’s last frigate is bound for the planet Spes. You each lead a crew of its
              robots: spend dice to fly, trade and fight, and have the most VP when the voyage ends.
            {:else}
              The game will appear here. To play in it, ask the host for the invitation.
            {/if}
          </p>
        </Card>
      {/if}
      {#if people.length}<Card title="When it is your turn"><AlertChoices /></Card>{/if}
      <div class="actions">
        <a class="button quiet" href={addresses.rules} target="_blank">
          <Icon id="book" />Read the rules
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
  header a {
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
