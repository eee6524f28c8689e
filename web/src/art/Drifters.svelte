<!-- More fleets and asteroid fields for the hexes. Every ship is a triangle. -->
<svelte:options namespace="svg" />

<symbol id="tsoth-carrier" viewBox="-30 -24 60 60">
  <path d="M7 13L13 13L10 36ZM-7 13L-13 13L-10 36Z" fill="url(#g-wake)" stroke="none" />
  <path
    d="M0-22L7-9L27 13L15 10L10 16L5 11L0 14L-5 11L-10 16L-15 10L-27 13L-7-9L0-22Z"
    fill="#7bec76"
    stroke="#06281a"
    stroke-linejoin="round"
  />
  <path d="M0-21L6.6-8.7L25 11.8L14.8 9.4L10 15.2L5 10.4L0 13.4Z" fill="#27a851" stroke="none" />
  <path
    d="M6-3L10 10M11 0L18 9M-6-3L-10 10M-11 0L-18 9"
    fill="none"
    stroke="#06281a"
    stroke-width="0.8"
  />
  <path d="M0-12L3.6 0L0 8L-3.6 0L0-12Z" fill="#06281a" stroke="none" />
  <path d="M0-8L1.7 0L0 4L-1.7 0L0-8Z" fill="#eaffd0" stroke="none" />
</symbol>
<symbol id="tsoth-dart" viewBox="-12 -20 24 50">
  <path d="M-3 10L3 10L0 30Z" fill="url(#g-wake)" stroke="none" />
  <path
    d="M0-20L4-2L10 12L3 9L0 12L-3 9L-10 12L-4-2L0-20Z"
    fill="#7bec76"
    stroke="#06281a"
    stroke-linejoin="round"
  />
  <path d="M0-18L3.6-2L9 11L3 8.4L0 11.3Z" fill="#27a851" stroke="none" />
  <path d="M-1.5 2a1.5 4 0 1 0 3 0a1.5 4 0 1 0-3 0" fill="#06281a" stroke="none" />
</symbol>
<symbol id="fleet-1" viewBox="-45 -45 90 90">
  <circle r="29" fill="url(#g-glow-green)" />
  <g transform="rotate(38)"><use href="#tsoth-carrier" x="-37" y="-35" width="74" height="74" /></g>
</symbol>
<symbol id="fleet-2" viewBox="-45 -45 90 90">
  <circle r="29" fill="url(#g-glow-green)" />
  <g transform="rotate(80)">
    <use href="#tsoth-dart" x="-12.5" y="-38" width="25" height="52.1" />
    <use href="#tsoth-dart" x="-28.5" y="-15" width="21" height="43.8" />
    <use href="#tsoth-dart" x="7.5" y="-15" width="21" height="43.8" />
    <use href="#tsoth-dart" x="-8.5" y="6" width="17" height="35.4" />
  </g>
</symbol>
<symbol id="fleet-3" viewBox="-45 -45 90 90">
  <circle r="29" fill="url(#g-glow-green)" />
  <g transform="rotate(112)">
    <use href="#tsoth" x="-32" y="-35" width="38" height="63.3" />
    <use href="#tsoth" x="1" y="-13" width="32" height="53.3" />
  </g>
</symbol>
<symbol id="fleet-4" viewBox="-45 -45 90 90">
  <circle r="29" fill="url(#g-glow-green)" />
  <g transform="rotate(58)">
    <use href="#tsoth-carrier" x="-26" y="-14" width="52" height="52" />
    <use href="#tsoth-dart" x="-24.5" y="-31" width="15" height="31.2" />
    <use href="#tsoth-dart" x="9.5" y="-31" width="15" height="31.2" />
    <use href="#tsoth-dart" x="-6.5" y="-41" width="13" height="27.1" />
  </g>
</symbol>
<symbol id="asteroids-1" viewBox="-45 -45 90 90">
  <use href="#rock" x="-26" y="-28" width="56" height="56" transform="rotate(-25 2 0)" />
  <use href="#rock" x="-37.5" y="10.5" width="15" height="15" />
  <use href="#rock" x="21.5" y="-28.5" width="13" height="13" transform="rotate(40 28 -22)" />
  <path
    d="M-29-17h0M30 20h0M-8 34h0M4-34h0"
    fill="none"
    stroke-linecap="round"
    stroke="#9a8296"
    stroke-width="2.6"
  />
</symbol>
<symbol id="asteroids-2" viewBox="-45 -45 90 90">
  <use href="#rock" x="-37" y="4" width="26" height="26" transform="rotate(20 -24 17)" />
  <use href="#rock" x="-16" y="-16" width="32" height="32" transform="rotate(-40 0 0)" />
  <use href="#rock" x="12" y="-29" width="24" height="24" />
  <use href="#rock" x="-24" y="-27" width="14" height="14" />
  <use href="#rock" x="11" y="12" width="16" height="16" transform="rotate(60 19 20)" />
  <path
    d="M-35-2h0M3-28h0M35 5h0M0 28h0M-6-33h0"
    fill="none"
    stroke-linecap="round"
    stroke="#9a8296"
    stroke-width="2.6"
  />
</symbol>
<symbol id="asteroids-3" viewBox="-45 -45 90 90">
  <use href="#rock" x="-32.5" y="-31.5" width="37" height="37" transform="rotate(50 -14 -13)" />
  <use href="#rock" x="-4" y="-5" width="38" height="38" />
  <use href="#rock" x="14.5" y="-26.5" width="15" height="15" transform="rotate(-30 22 -19)" />
  <use href="#rock" x="-29" y="14" width="16" height="16" />
  <path
    d="M-35 6h0M6-33h0M35-5h0M-6 35h0"
    fill="none"
    stroke-linecap="round"
    stroke="#9a8296"
    stroke-width="2.6"
  />
</symbol>
<symbol id="asteroids-4" viewBox="-45 -45 90 90">
  <use href="#rock" x="-12.5" y="-34.5" width="25" height="25" />
  <use href="#rock" x="13.5" y="-13.5" width="21" height="21" transform="rotate(45 24 -3)" />
  <use href="#rock" x="-5.5" y="7.5" width="29" height="29" transform="rotate(-30 9 22)" />
  <use href="#rock" x="-38" y="-10" width="30" height="30" transform="rotate(15 -23 5)" />
  <use href="#rock" x="-4.5" y="-6.5" width="11" height="11" />
  <path
    d="M-24-20h0M23-24h0M31 18h0M-15 29h0"
    fill="none"
    stroke-linecap="round"
    stroke="#9a8296"
    stroke-width="2.6"
  />
</symbol>
