<!-- The ground in a card's picture, for each colour. -->
<svelte:options namespace="svg" />

<!-- Dunes. -->
<symbol id="land-orange" viewBox="0 0 100 44">
  <path d="M0 30Q14 21 30 28T62 27T100 25V44H0Z" fill="#a8431c" stroke="none" />
  <path d="M0 37Q25 29 52 34T100 32V44H0Z" fill="#e07f2a" stroke="none" />
  <path d="M20 44Q60 36 100 39V44Z" fill="#ffb45e" stroke="none" />
</symbol>
<!-- A station's deck. -->
<symbol id="land-gray" viewBox="0 0 100 44">
  <path
    d="M0 24h7v-6h6v10h12v-5h8v6h30v-7h7v4h9V15h7v9h6v-4h8v24H0Z"
    fill="#2f3858"
    stroke="none"
  />
  <path d="M0 34h100v10H0Z" fill="#7d899f" stroke="none" />
  <path
    d="M0 34h100M0 39h100M22 34 12 44M42 34l-3 10M62 34l4 10M82 34l11 10"
    fill="none"
    stroke="#bcc6d4"
    stroke-width="0.6"
  />
</symbol>
<!-- The back of a living ship. -->
<symbol id="land-green" viewBox="0 0 100 44">
  <path
    d="M0 31q8-2 5-17 9 7 9 16h12q6-4 3-14 9 6 8 14h31q7-5 3-17 10 7 10 17h7q7-5 4-15 8 6 8 15v14H0Z"
    fill="#0b3c44"
    stroke="none"
  />
  <path d="M0 38Q50 28 100 37V44H0Z" fill="#1c7f48" stroke="none" />
  <path
    d="M22 44q1-6 6-9M44 44q0-6 3-10M66 44q0-6-2-10M88 44q-1-5-5-8"
    fill="none"
    stroke="#0f5538"
    stroke-width="1"
  />
</symbol>
<!-- A swarm. -->
<symbol id="land-ravager" viewBox="0 0 100 44">
  <use href="#ravager" x="4" y="20" width="17" height="17" opacity=".7" />
  <use href="#ravager" x="17" y="4" width="10" height="10" opacity=".5" />
  <use href="#ravager" x="79" y="6" width="16" height="16" opacity=".7" />
  <use href="#ravager" x="74" y="28" width="10" height="10" opacity=".5" />
</symbol>
