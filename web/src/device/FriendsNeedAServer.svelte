<!-- "Play with friends" where there is no server: it tells how to have one. -->
<script lang="ts">
  import StartButton from "../home/StartButton.svelte";
  import { t } from "../language/language.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let open = $state(false);
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (open = false)} />

<StartButton icon="people" name={t("home-friends")} onclick={() => (open = true)}>
  {t("site-friends-ways")}
</StartButton>
{#if open}
  <div class="over">
    <Dialog title={t("home-friends")} onclose={() => (open = false)}>
      <div class="text">
        <p>{t("site-friends-one-screen")}</p>
        <p>{t("site-friends-host")}</p>
        <code>python play.py serve --host 0.0.0.0</code>
        <p>{t("site-friends-join")}</p>
        <p>{t("site-friends-move")}</p>
      </div>
    </Dialog>
  </div>
{/if}

<style>
  .over {
    position: fixed;
    z-index: 50;
    inset: 0;
  }
  .text {
    display: grid;
    gap: 12px;
    max-width: 520px;
    padding: 0 6px 8px;
    font-size: 17px;
    line-height: 1.35;
  }
  code {
    padding: 10px 12px;
    border-radius: 8px;
    font-size: 14px;
    color: var(--gold);
    background: var(--well);
    user-select: all;
  }
</style>
