<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import DeviceCard from "../device/DeviceCard.svelte";
  import FriendsNeedAServer from "../device/FriendsNeedAServer.svelte";
  import { UnfinishedLesson } from "../guide/unfinished.svelte";
  import { t, text } from "../language/language.svelte";
  import LanguageMenu from "../language/LanguageMenu.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { defaultName } from "../online/myName";
  import ActionError from "../ui/ActionError.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import { Upload } from "../packs/upload.svelte";
  import Icon from "../ui/Icon.svelte";
  import Games from "./Games.svelte";
  import NewGame from "./NewGame.svelte";
  import Page from "../ui/Page.svelte";
  import Record from "./Record.svelte";
  import Scene from "./Scene.svelte";
  import { GameList } from "./gameList.svelte";
  import { TableCreator } from "./tableCreator.svelte";
  import StartButton from "./StartButton.svelte";

  const REFRESH_MS = 10_000;

  const gameList = new GameList();
  const lesson = new UnfinishedLesson();
  const creator = new TableCreator();
  const upload = new Upload();
  const pack = $derived(upload.report?.gallery?.name);
  const newcomer = $derived(gameList.games?.length === 0);
  /** The language's name would cover a part of the scene. */
  const narrow = new MediaQuery("width < 480px");
  let form: NewGame;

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
      return lesson.resume() ?? backend.createGuided({ name: defaultName(0), passphrase });
    });
  }

  function playSolo() {
    creator.start((passphrase) =>
      backend.create({
        seats: ["human"],
        names: [defaultName(0)],
        pack: upload.report?.text,
        passphrase,
      }),
    );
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
    <div class="language"><LanguageMenu square={narrow.current} /></div>
    <div class="pitch">
      <h1>BLACK ANGEL</h1>
      <p>
        {t("home-pitch")}
      </p>
    </div>
    <div class="scene"><Scene /></div>
  </header>
  <div class="ways">
    <StartButton
      icon="book"
      name={lesson.table ? t("home-learn-on") : t("home-learn")}
      leads={newcomer || !!lesson.table}
      data-testid="guided-start"
      disabled={creator.starting}
      onclick={learn}
    >
      {lesson.table ? t("home-learn-on-about") : t("home-learn-about")}
    </StartButton>
    <StartButton
      icon="face-hal"
      name={t("home-solo")}
      leads={!!gameList.games?.length && !lesson.table}
      data-testid="quick-start"
      disabled={creator.starting || upload.blocked}
      onclick={playSolo}
    >
      {#if upload.blocked}{t("home-solo-blocked")}
      {:else if pack}<Rich message={msg("home-solo-pack", { pack: text(pack) })} />
      {:else}{t("home-solo-about")}{/if}
    </StartButton>
    {#if backend.online}
      <StartButton icon="people" name={t("home-friends")} onclick={() => form.invite()}>
        {t("home-friends-about")}
      </StartButton>
    {:else}
      <FriendsNeedAServer />
    {/if}
  </div>
  <ActionError action={creator} />
  <div class="columns">
    <div>
      <Games {gameList} />
      <Record finished={gameList.games?.filter(({ is_over }) => is_over).length ?? 0} />
      {#if backend.device}<DeviceCard device={backend.device} />{/if}
    </div>
    <div><NewGame {upload} bind:this={form} /></div>
  </div>
  <footer>
    <nav class="actions" aria-label={t("home-reference")}>
      <a class="button quiet" href={addresses.rules}><Icon id="book" />{t("home-rules")}</a>
      <a class="button quiet" href={addresses.gallery()}>
        <Icon id="mission" />{t("home-gallery")}
      </a>
    </nav>
    {t("home-credits")}
  </footer>
</Page>

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 20px;
  }
  .language {
    position: absolute;
    top: 0;
    right: 0;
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
    margin-right: 120px;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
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

  @media (width < 960px) {
    .ways {
      grid-template-columns: 100%;
      gap: 10px;
    }
  }
  @media (width < 800px) {
    header {
      flex-direction: column-reverse;
      gap: 8px;
    }
    .scene {
      flex: none;
      width: 200px;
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
