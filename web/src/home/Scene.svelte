<!-- The Black Angel on its way to Spes. -->
<svg viewBox="0 0 460 280" aria-hidden="true">
  <circle cx="385" cy="72" r="70" fill="url(#g-halo)" />
  <use href="#spes" x="335" y="22" width="100" height="100" />
  <use href="#planet-0" x="300" y="170" width="96" height="96" />
  <use href="#station" x="40" y="0" width="64" height="64" />
  <use href="#fleet" x="392" y="150" width="56" height="56" />
  <circle cx="165" cy="160" r="120" fill="url(#g-halo)" opacity=".7" />
  <use href="#angel" x="50" y="40" width="240" height="240" transform="rotate(-22 170 160)" />
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
</style>
