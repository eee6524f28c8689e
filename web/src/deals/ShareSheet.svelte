<!-- A sheet with something to send to other people. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import HowToHost from "../online/inviting/HowToHost.svelte";
  import Modal from "../ui/Modal.svelte";
  import Pasteable from "./Pasteable.svelte";

  interface Props {
    title: string;
    value: string;
    onclose: () => void;
    children: Snippet;
  }
  const { title, value, onclose, children }: Props = $props();
</script>

<Modal {title} width={460} {onclose}>
  <div>
    {@render children()}
    <Pasteable label={title} {value} />
    <HowToHost />
  </div>
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    text-align: start;
  }
</style>
