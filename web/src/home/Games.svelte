<!-- The games that this browser plays in or hosts. -->
<script lang="ts">
  import { backend } from "../backend";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { defaultName } from "../online/myName";
  import { MOST_SEATS } from "../settings/lastGame";
  import ActionError from "../ui/ActionError.svelte";
  import FilePicker from "../ui/FilePicker.svelte";
  import Icon from "../ui/Icon.svelte";
  import Card from "../ui/Card.svelte";
  import GameRow from "./GameRow.svelte";
  import type { GameList } from "./gameList.svelte";
  import { TableCreator } from "./tableCreator.svelte";

  const { gameList }: { gameList: GameList } = $props();

  /**
   * The largest file that is read, so that a wrong choice such as a film does not fill the memory.
   */
  const MOST_BYTES = 20_000_000;

  const creator = new TableCreator();
  const games = $derived(gameList.games ?? []);

  /** Returns a file's text, which may be UTF-16, as Windows PowerShell writes that. */
  async function textOf(file: File) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  }

  function bringIn(file: File) {
    const names = Array.from({ length: MOST_SEATS }, (_, seat) => defaultName(seat));
    if (file.size > MOST_BYTES) creator.error = msg("error-save-too-large");
    else
      creator.start(async (passphrase) =>
        backend.importSave(await textOf(file), names, passphrase),
      );
  }
</script>

<Card title={t("games-title")}>
  {#if gameList.error}<p class="fault" role="alert">{text(gameList.error)}</p>{/if}
  {#if games.length}
    <ul>
      {#each games as game (game.id)}<GameRow {game} onremoved={() => gameList.load()} />{/each}
    </ul>
  {:else if gameList.games}
    <p class="remark">
      {t("games-none")}
    </p>
  {/if}
  <div class="actions">
    {#if gameList.hasMore}
      <button class="button quiet" onclick={() => gameList.showMore()}>{t("games-more")}</button>
    {/if}
    {#if gameList.expanded}
      <button class="button quiet" onclick={() => gameList.showFewer()}>{t("games-fewer")}</button>
    {/if}
    <FilePicker onchoose={bringIn}><Icon id="upload" />{t("games-import")}</FilePicker>
  </div>
  <ActionError action={creator} />
</Card>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
</style>
