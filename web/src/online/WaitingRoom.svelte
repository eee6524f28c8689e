<!-- A table before its game: the host invites, and guests take their seats. -->
<script lang="ts">
  import Card from "../home/Card.svelte";
  import Page from "../home/Page.svelte";
  import type { Session } from "../play/session.svelte";
  import { listed, plural } from "../play/text";
  import Logo from "../ui/Logo.svelte";
  import AlertChoices from "./AlertChoices.svelte";
  import { online } from "./api";
  import Chat from "./Chat.svelte";
  import DeleteTable from "./DeleteTable.svelte";
  import HowToHost from "./HowToHost.svelte";
  import Join from "./Join.svelte";
  import LinkBox from "./LinkBox.svelte";
  import { invitationInAddress, invitationLink } from "./links";
  import OwnLink from "./OwnLink.svelte";
  import Seats from "./Seats.svelte";

  /** The guest who takes the last seat `lingers` here, to be shown their link before the game. */
  let { session, lingers = $bindable() }: { session: Session; lingers: boolean } = $props();

  const invited = invitationInAddress();
  const { id, own, people } = $derived(session);
  const { seats, started, view } = $derived(session.state!);
  const invitation = $derived(own?.invitation ?? invited);
  const free = $derived(seats.flatMap(({ kind }, n) => (kind === "open" ? [n] : [])));
  const mayJoin = $derived(!!invitation && !people.length && !started);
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
      last = (await online.join(id, invitation!, name, seat)).started;
      await session.reseat();
    } finally {
      lingers = last;
    }
  }
</script>

<Page>
  <header>
    <a href="/" aria-label="Black Angel: home"><Logo /></a>
    <h1 aria-live="polite">{heading}</h1>
    <p>
      A game for {seats.length}, with {listed(terms)}.
      {#if !started}It starts once every seat is taken.{/if}
    </p>
  </header>
  {#if !session.connected}<p class="fault" role="alert">
      The connection is lost. Reconnecting…
    </p>{/if}
  <div class="columns">
    <div>
      {#if own?.hosting && invitation && !started}
        <Card title="Invite your friends">
          <p class="remark">Anyone who opens this link can take a free seat.</p>
          <LinkBox label="Invitation" link={invitationLink(id, invitation)} main />
          <HowToHost />
        </Card>
      {/if}
      {#if mayJoin}<Card title="Join the game"><Join {free} {join} /></Card>{/if}
      {#if own}
        <Card title="Your link">
          <OwnLink {own} />
          {#if started}
            <button
              class="button go"
              onclick={() => (lingers = false)}
              {@attach (go) => go.focus()}
            >
              Go to the table
            </button>
          {/if}
        </Card>
      {:else if !invitation}
        <Card title="You are watching">
          <p class="remark">
            The game will appear here. To play in it, ask the host for the invitation.
          </p>
        </Card>
      {/if}
      {#if people.length}<Card title="When it is your turn"><AlertChoices /></Card>{/if}
    </div>
    <div>
      <Card title="Seats">
        <Seats {session} />
        {#if own?.hosting}<DeleteTable {id} />{/if}
      </Card>
      {#if own}<Card title="Chat"><div class="chat"><Chat {session} /></div></Card>{/if}
      {#if !own?.hosting}
        <a class="button quiet" href="/rules" target="_blank">New to the game? Read the rules</a>
      {/if}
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
