<!-- The games that this browser plays in or hosts. -->
<script lang="ts">
  import Fault from "../ui/Fault.svelte";
  import FilePicker from "../ui/FilePicker.svelte";
  import Icon from "../ui/Icon.svelte";
  import { home } from "./api";
  import Card from "../ui/Card.svelte";
  import GameRow from "./GameRow.svelte";
  import type { Shelf } from "./shelf.svelte";
  import { Starter } from "./starter.svelte";

  const { shelf }: { shelf: Shelf } = $props();

  /** The server has its own limit. This one keeps a wrong choice, such as a film, from being read. */
  const MOST_BYTES = 20_000_000;

  const starter = new Starter();
  const games = $derived(shelf.games ?? []);

  /** Windows PowerShell writes a command's output as UTF-16. */
  async function textOf(file: File) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  }

  function bringIn(file: File) {
    if (file.size > MOST_BYTES) starter.error = "That file is far too large to be a saved game.";
    else starter.start(async (passphrase) => home.imported(await textOf(file), passphrase));
  }
</script>

<Card title="Your games">
  {#if shelf.error}<p class="fault" role="alert">{shelf.error}</p>{/if}
  {#if games.length}
    <ul>
      {#each games as game (game.id)}<GameRow {game} onremoved={() => shelf.load()} />{/each}
    </ul>
  {:else if shelf.games}
    <p class="remark">
      None yet. Every move is saved, so you can leave a game and resume it from here.
    </p>
  {/if}
  <div class="actions">
    {#if shelf.hasMore}
      <button class="button quiet" onclick={() => shelf.showMore()}>Show more</button>
    {/if}
    {#if shelf.expanded}
      <button class="button quiet" onclick={() => shelf.showFewer()}>Show fewer</button>
    {/if}
    <FilePicker onchoose={bringIn}><Icon id="upload" />Import a saved game</FilePicker>
  </div>
  <Fault errand={starter} />
</Card>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
</style>
