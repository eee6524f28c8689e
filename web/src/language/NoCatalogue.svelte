<!-- Stands in for the page when its first catalogue cannot be fetched. -->
<script lang="ts">
  import catalogues from "virtual:catalogues";
  import { folderOf } from "./fetching";
  import { firstTag } from "./first";

  const { failed, tryAgain } = catalogues[folderOf(firstTag)];
  const reload = () => location.reload();
</script>

<svelte:window ononline={reload} />

<main class="glass" lang={firstTag}>
  <h1>Black Angel</h1>
  <p role="alert">{failed}</p>
  <button class="button" onclick={reload}>{tryAgain}</button>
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
    line-height: 1.35;
    text-align: center;
  }
</style>
