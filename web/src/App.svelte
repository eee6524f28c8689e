<script lang="ts">
  import Sky from "./art/Sky.svelte";
  import Symbols from "./art/Symbols.svelte";
  import Home from "./home/Home.svelte";
  import TablePage from "./table/TablePage.svelte";

  const id = /^\/tables\/([^/]+)/.exec(location.pathname)?.[1];
</script>

<Symbols />
<Sky />
{#if id}<TablePage {id} />{:else}<Home />{/if}
