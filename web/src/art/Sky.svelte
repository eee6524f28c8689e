<!--
  The backdrop. It is an image on a layer of its own, so that its filters are painted once. Inline,
  a browser with no GPU would run them again for every frame.
-->
<div></div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    background: var(--void) url("./sky.svg") center / cover;
    will-change: transform;
  }
  @media (orientation: portrait) {
    div {
      background-image: url("./sky-upright.svg");
    }
  }
  @media (forced-colors: active) {
    div {
      display: none;
    }
  }
</style>
