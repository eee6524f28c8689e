<script lang="ts">
  import { api, explain } from "../api/client";
  import type { NewTable } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import Games from "./Games.svelte";
  import NewGame from "./NewGame.svelte";

  let starting = $state(false);
  let error = $state("");

  async function start(options: NewTable) {
    if (starting) return;
    starting = true;
    error = "";
    try {
      location.assign(`/tables/${(await api.create(options)).id}`);
    } catch (failure) {
      error = explain(failure);
      starting = false;
    }
  }
</script>

<!-- The back button may bring this page back as it was left. -->
<svelte:window onpageshow={() => (starting = false)} />

<main>
  <header>
    <div class="pitch">
      <h1>BLACK ANGEL</h1>
      <p>
        Humanity’s last frigate is bound for the planet Spes. Lead its robots, trade with three
        alien species and hold off the Ravagers.
      </p>
      <button
        class="button"
        data-testid="quick-start"
        disabled={starting}
        onclick={() => start({ seats: ["human"] })}
      >
        <Icon id="hal" size={22} />Play solo against Hal
      </button>
    </div>
    <svg viewBox="0 0 460 280" aria-hidden="true">
      <circle cx="385" cy="72" r="70" fill="url(#g-halo)" />
      <use href="#spes" x="335" y="22" width="100" height="100" />
      <use href="#planet-0" x="300" y="170" width="96" height="96" />
      <use href="#station" x="40" y="0" width="64" height="64" />
      <use href="#fleet" x="392" y="150" width="56" height="56" />
      <circle cx="165" cy="160" r="120" fill="url(#g-halo)" opacity=".7" />
      <use href="#angel" x="50" y="40" width="240" height="240" transform="rotate(-22 170 160)" />
    </svg>
  </header>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <div class="panels"><NewGame {start} {starting} /><Games /></div>
  <footer>
    <a href="/gallery">Gallery of every card and tile</a>
    An unofficial edition of Black Angel, designed by Sébastien Dujardin, Xavier Georges and Alain Orban
    and published by Pearl Games. The card faces and the art are our own.
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 18px;
    max-width: 1080px;
    min-height: 100dvh;
    margin: auto;
    padding: 24px 20px 16px;
    font-size: 15px;
  }
  /* The sky is dimmed behind the text. */
  main::before {
    content: "";
    position: fixed;
    inset: 0;
    z-index: -1;
    background: linear-gradient(100deg, #060718b0 30%, #06071840);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 20px;
  }
  .pitch {
    display: grid;
    justify-items: start;
    gap: 16px;
    max-width: 540px;
    text-shadow: 0 2px 10px #000;
  }
  h1 {
    font: 700 clamp(38px, 6vw, 68px) / 1 var(--display);
    letter-spacing: 0.1em;
    white-space: nowrap;
  }
  .pitch p {
    font-size: 20px;
    line-height: 1.3;
  }
  .button {
    gap: 10px;
    height: 56px;
    padding: 0 28px;
    font-size: 21px;
    text-shadow: none;
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 24px #7fc4ffaa;
  }
  svg {
    flex: 0 1 460px;
    min-width: 0;
    overflow: visible;
  }
  .error {
    padding: 10px 14px;
    border-radius: 8px;
    font-weight: 700;
    background: var(--undo);
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 18px;
  }
  footer {
    margin-top: auto;
    font-size: 13px;
    text-align: center;
    color: var(--soft);
    text-shadow: 0 1px 4px #000;
  }
  footer a {
    display: block;
    width: fit-content;
    margin: auto;
    padding: 10px;
    font-size: 16px;
    font-weight: 700;
    color: var(--gold);
  }

  @media (width < 800px) {
    main {
      padding: 12px;
    }
    header {
      flex-direction: column-reverse;
      gap: 8px;
    }
    svg {
      flex: none;
      width: 280px;
    }
    .pitch {
      justify-items: center;
      text-align: center;
    }
    .pitch p {
      font-size: 17px;
    }
    .panels {
      grid-template-columns: 100%;
    }
  }
</style>
