<!-- "Play with friends" where there is no server: it tells how to have one. -->
<script lang="ts">
  import StartButton from "../home/StartButton.svelte";
  import { t } from "../language/language.svelte";
  import Modal from "../ui/Modal.svelte";

  /** `onshare` opens the form for people at this screen. */
  const { onshare }: { onshare: () => void } = $props();

  let open = $state(false);

  function share() {
    open = false;
    onshare();
  }
</script>

<StartButton icon="people" name={t("home-friends")} onclick={() => (open = true)}>
  {t("site-friends-ways")}
</StartButton>
{#if open}
  <Modal title={t("home-friends")} width={540} onclose={() => (open = false)}>
    <div class="text">
      <p>{t("site-friends-one-screen")}</p>
      <button class="button" onclick={share}>{t("home-friends-here")}</button>
      <p>{t("site-friends-host")}</p>
      <code>python play.py serve --host 0.0.0.0</code>
      <p>{t("site-friends-join")}</p>
      <p>{t("site-friends-move")}</p>
    </div>
  </Modal>
{/if}

<style>
  .text {
    display: grid;
    gap: 12px;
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
