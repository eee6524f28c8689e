<script lang="ts">
  import HintLight from "../coach/HintLight.svelte";
  import Guide from "../guide/Guide.svelte";
  import Online from "../online/Online.svelte";
  import { Session } from "../play/session.svelte";
  import Logo from "../ui/Logo.svelte";
  import Stage from "./Stage.svelte";

  const { id }: { id: string } = $props();
  const session = $derived(new Session(id));

  $effect(() => {
    const opened = session;
    opened.open();
    return () => opened.close();
  });
</script>

{#if session.failure}
  <main class="glass">
    <Logo />
    <p role="alert">{session.failure}</p>
    <a class="button" href="/">Home</a>
  </main>
{:else if session.state}
  <Stage {session}><HintLight /><Guide /><Online /></Stage>
{/if}

<style>
  main {
    display: grid;
    justify-items: center;
    gap: 18px;
    width: min(420px, 92%);
    margin: 30vh auto 0;
    padding: 28px;
    font-size: 18px;
    text-align: center;
  }
</style>
