<script lang="ts">
  import { pace, SPEEDS } from "./speed.svelte";
</script>

<fieldset>
  <legend class="caption">Speed of play</legend>
  {#each Object.entries(SPEEDS) as [speed, { name }] (speed)}
    <label><input type="radio" name="speed" value={speed} bind:group={pace.speed} />{name}</label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px;
    margin: 4px 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 5px;
    padding: 0 2px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    height: 40px;
    border-radius: 8px;
    font-weight: 700;
    color: var(--muted);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label:has(:checked) {
    color: var(--text);
    background: #2457e677;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--gold);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
