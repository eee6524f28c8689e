<!-- The page of a table that cannot be shown. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { tellsOfDamage } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import type { Session } from "../play/session.svelte";
  import Logo from "../ui/Logo.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";

  const { session }: { session: Session } = $props();

  const TROUBLES: Record<number, { title: string; advice: string; again?: string }> = {
    403: {
      title: "This link no longer works",
      advice: "The host may have replaced it. Ask them for a new link to your seat.",
      again: "Watch the game",
    },
    404: {
      title: "There is no table here",
      advice: "Its host may have deleted it, or the link may have been cut short.",
    },
    429: {
      title: "The server is at its limit",
      advice: "Your game is safe. Close other tabs of it, or wait a moment.",
      again: "Try again",
    },
    500: {
      title: "This table is damaged",
      advice: "Your other games are not affected. You can remove this one on the home page.",
    },
  };
  const OTHER = { title: "The table cannot be opened", advice: "", again: "Try again" };

  /** The server’s reasons for these are worded for scripts, and add nothing. */
  const PLAIN = [403, 404];

  const status = $derived(session.failureStatus ?? 0);
  /** A fault of the server's own is no reason to delete a game. */
  const ourFault = $derived(status === 500 && !tellsOfDamage(session.failure!));
  const { title, advice, again } = $derived((ourFault ? null : TROUBLES[status]) ?? OTHER);
</script>

<BrowserTab {title} calling={false} />

<main class="glass">
  <Logo />
  <div role="alert">
    <h1>{title}</h1>
    <p>{PLAIN.includes(status) ? "" : text(session.failure!)} {advice}</p>
  </div>
  <div class="actions">
    {#if again}<button class="button" onclick={() => location.reload()}>{again}</button>{/if}
    <a class={["button", { quiet: again }]} href={addresses.home}>{t("link-home")}</a>
  </div>
</main>

<style>
  main {
    display: grid;
    justify-items: center;
    gap: 20px;
    width: min(460px, 92%);
    margin: 24vh auto 0;
    padding: 28px;
    font-size: 17px;
    text-align: center;
  }
  h1 {
    margin-bottom: 8px;
    font-size: 26px;
  }
  p {
    line-height: 1.35;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .button {
    min-width: 130px;
  }
</style>
