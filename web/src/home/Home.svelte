<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import ClubCards from "../club/ClubCards.svelte";
  import DeviceCard from "../device/DeviceCard.svelte";
  import FriendsNeedAServer from "../device/FriendsNeedAServer.svelte";
  import { UnfinishedLesson } from "../guide/unfinished.svelte";
  import { t, text } from "../language/language.svelte";
  import LinkPointer from "../me/LinkPointer.svelte";
  import { ownName } from "../online/myName";
  import { nameOfPack } from "../packs/chosen";
  import { FIRST_SETUP, lastGame, soloOf } from "../settings/lastGame";
  import { myLook } from "../settings/look";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import { settingsSheet } from "../settings/sheet.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import { GameList } from "./gameList.svelte";
  import Games from "./Games.svelte";
  import { isWithOthers } from "./gameStatus";
  import Lead from "./Lead.svelte";
  import NewGame from "./NewGame.svelte";
  import { nextUp } from "./nextUp";
  import type { Company } from "./openingSetup";
  import PlayNext from "./PlayNext.svelte";
  import Record from "./Record.svelte";
  import Scene from "./Scene.svelte";
  import { setupFacts } from "./setupFacts";
  import StartButton from "./StartButton.svelte";
  import { TableCreator } from "./tableCreator.svelte";
  import Today from "./Today.svelte";

  const REFRESH_MS = 10_000;

  const gameList = new GameList();
  const lesson = new UnfinishedLesson();
  const creator = new TableCreator();
  /** Null until the bots and games are known, so that the lead does not change under the pointer. */
  const next = $derived(
    (facts() && gameList.games) || gameList.error
      ? nextUp(gameList.games ?? [], lesson.table?.id, facts())
      : null,
  );
  const solo = $derived(soloOf(lastGame.setup ?? FIRST_SETUP));
  /** The buttons' names would cover a part of the scene. */
  const narrow = new MediaQuery("width < 800px");
  /** Whom the open form is for. */
  let company = $state<Company | null>(null);

  function refresh() {
    gameList.load();
    // A lesson that cannot be asked about is left as it was last known.
    lesson.find().catch(() => null);
  }

  onMount(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function learn() {
    creator.start(async (passphrase) => {
      await lesson.find();
      return (
        lesson.resume() ?? backend.createGuided({ name: ownName(0), look: myLook(), passphrase })
      );
    });
  }
</script>

<svelte:window onpageshow={({ persisted }) => persisted && refresh()} ononline={refresh} />
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<BrowserTab
  title={gameList.owed ? t("home-tab-owed", { n: gameList.owed }) : ""}
  calling={!!gameList.owed}
/>

<Page>
  <header>
    <div class="corner">
      <button
        class={["button quiet", { square: narrow.current }]}
        aria-label={t("language-button", { name: t("language-name") })}
        aria-haspopup="dialog"
        data-testid="language"
        onclick={() => settingsSheet.open()}
      >
        <Icon id="globe" />{#if !narrow.current}<span translate="no">
            {t("language-name")}
          </span>{/if}
      </button>
      <SettingsButton square />
    </div>
    <div class="pitch">
      <h1>BLACK ANGEL</h1>
      <p>
        {t("home-pitch")}
      </p>
    </div>
    <div class="scene"><Scene /></div>
  </header>
  <div class="lead">
    {#if next?.kind === "lesson"}
      <Lead
        name={lesson.table ? t("home-learn-on") : t("home-learn")}
        data-testid="guided-start"
        disabled={creator.starting}
        onclick={learn}
      >
        {#snippet picture()}<Icon id="book" />{/snippet}
        {lesson.table ? t("home-learn-on-about") : t("home-learn-about")}
      </Lead>
    {:else if next}<PlayNext {next} {creator} />{/if}
  </div>
  <div class="today"><Today games={gameList.games} /></div>
  <div class="ways">
    <StartButton
      icon="face-hal"
      name={t("home-solo")}
      data-testid="quick-start"
      disabled={creator.starting}
      onclick={() => creator.deal(solo, lastGame.pack)}
    >
      {setupFacts(solo, lastGame.pack)
        .map((fact) => text(fact))
        .join(" · ")}
    </StartButton>
    <StartButton
      icon="plus"
      name={t("new-title")}
      aria-haspopup="dialog"
      data-testid="new-game"
      onclick={() => (company = "last")}
    >
      {t("home-new-about")}
    </StartButton>
    {#if backend.online}
      <StartButton
        icon="people"
        name={t("home-friends")}
        aria-haspopup="dialog"
        onclick={() => (company = "open")}
      >
        {t("home-friends-about")}
      </StartButton>
    {:else}
      <FriendsNeedAServer onshare={() => (company = "human")} />
    {/if}
  </div>
  {#if lastGame.pack}
    <div class="pack row">
      {t("home-pack-kept", { pack: nameOfPack(lastGame.pack) })}
      <button class="button quiet" onclick={() => (lastGame.pack = null)}>
        {t("new-pack-clear")}
      </button>
    </div>
  {/if}
  <ActionError action={creator} />
  <div class="columns">
    <div>
      <Games {gameList} />
      {#if backend.online && gameList.games?.some(isWithOthers)}<LinkPointer />{/if}
    </div>
    <div>
      {#if backend.online}<ClubCards />{/if}
      <Record finished={gameList.games?.filter(({ is_over }) => is_over).length ?? 0} />
      {#if backend.device}<DeviceCard device={backend.device} />{/if}
    </div>
  </div>
  <footer>
    <nav class="actions" aria-label={t("home-reference")}>
      {#if next && next.kind !== "lesson"}
        <button
          class="button quiet"
          data-testid="guided-start"
          disabled={creator.starting}
          onclick={learn}
        >
          <Icon id="chevron" />{lesson.table ? t("home-learn-on") : t("home-learn")}
        </button>
      {/if}
      <a class="button quiet" href={addresses.progress}><Icon id="boost" />{t("progress-title")}</a>
      <a class="button quiet" href={addresses.puzzles}><Icon id="grid" />{t("today-puzzles")}</a>
      <a class="button quiet" href={addresses.strategy}>
        <Icon id="vp-star" />{t("today-strategy")}
      </a>
      <a class="button quiet" href={addresses.rules}><Icon id="book" />{t("home-rules")}</a>
      <a class="button quiet" href={addresses.gallery()}>
        <Icon id="mission" />{t("home-gallery")}
      </a>
      {#if backend.online}
        <a class="button quiet" href={addresses.me}><Icon id="people" />{t("me-title")}</a>
      {/if}
    </nav>
    {t("home-credits")}
  </footer>
</Page>
{#if company}<NewGame {company} onclose={() => (company = null)} />{/if}

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 20px;
  }
  .corner {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    gap: 6px;
  }
  .pitch {
    display: grid;
    gap: 12px;
    max-width: 560px;
    text-shadow: 0 2px 10px #000;
  }
  h1 {
    font: 700 clamp(36px, 6vw, 68px) / 1 var(--display);
    letter-spacing: 0.1em;
    white-space: nowrap;
  }
  p {
    font-size: 20px;
    line-height: 1.3;
    text-wrap: pretty;
  }
  .scene {
    flex: 0 1 260px;
    margin-right: 150px;
  }
  .lead {
    display: grid;
    grid-template-columns: 100%;
    min-height: 116px;
  }
  .pack {
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px 12px;
    overflow-wrap: anywhere;
  }
  .today,
  .ways {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: inherit;
  }
  footer {
    display: grid;
    justify-items: center;
    gap: 10px;
    margin-top: auto;
    font-size: 13px;
    text-align: center;
    color: var(--soft);
    text-shadow: 0 1px 4px #000;
  }
  nav {
    text-shadow: none;
  }

  /* With room to spare, the scene takes it. */
  @media (width >= 1100px) and (height >= 980px) {
    .scene {
      flex-basis: 380px;
      margin-right: 130px;
      margin-top: 10px;
    }
  }
  @media (width < 960px) {
    .today,
    .ways {
      grid-auto-flow: row;
      gap: 10px;
    }
  }
  @media (width < 800px) {
    header {
      flex-direction: column-reverse;
      gap: 8px;
    }
    .corner {
      left: 0;
      justify-content: space-between;
    }
    .lead {
      min-height: 96px;
    }
    .scene {
      flex: none;
      width: 170px;
      margin: 0;
    }
    .pitch {
      gap: 6px;
      text-align: center;
    }
    p {
      font-size: 16px;
    }
  }
</style>
