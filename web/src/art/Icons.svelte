<svelte:options namespace="svg" />

<!-- The three game colours -->
<symbol id="orange" viewBox="0 0 24 24">
  <circle cx="12" cy="12" r="11" fill="currentColor" />
</symbol>
<symbol id="gray" viewBox="0 0 24 24"><path d="M2 2h20v20H2z" fill="currentColor" /></symbol>
<symbol id="green" viewBox="0 0 24 24"><path d="M12 .5 24 22.5H0z" fill="currentColor" /></symbol>

<!-- The two pieces that carry a player's emblem -->
<symbol id="piece-robot" viewBox="0 0 24 24">
  <use href="#d-robot" fill="currentColor" stroke="#0a0c22" />
</symbol>
<symbol id="piece-ship" viewBox="0 0 24 24">
  <use href="#d-ship" fill="currentColor" stroke="#0a0c22" stroke-linejoin="round" />
</symbol>

<!-- Goods and effects -->
<symbol id="vp" viewBox="0 0 24 24">
  <path
    d="m12 .4 3.5 3.1 4.7.3.3 4.7 3.1 3.5-3.1 3.5-.3 4.7-4.7.3-3.5 3.1-3.5-3.1-4.7-.3-.3-4.7L.4 12l3.1-3.5.3-4.7 4.7-.3z"
    fill="#fff3d0"
    stroke="#b98a2c"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="vp-star" viewBox="0 0 24 24">
  <use href="#vp" /><path
    d="m12 5.5 1.9 4.2 4.5.5-3.4 3 1 4.5-4-2.3-4 2.3 1-4.5-3.4-3 4.5-.5z"
    fill="#8a6112"
  />
</symbol>
<symbol id="resource" viewBox="0 0 24 24">
  <path
    d="m12 .8 7.5 7v8.4l-7.5 7-7.5-7V7.8z"
    fill="#45f0d8"
    stroke="#0a0c22"
    stroke-linejoin="round"
  /><path d="m12 1.5 7 6.5v8l-7 6.5 2.7-7.5V9z" fill="#12a5a8" /><path
    d="M12 1.5 9.3 9v6L5 16V8z"
    fill="#d2fff8"
  />
</symbol>
<symbol id="debris" viewBox="0 0 24 24">
  <path
    d="m12 1.5 9.5 5v11l-9.5 5-9.5-5v-11z"
    fill="#ff4757"
    stroke="#0a0c22"
    stroke-linejoin="round"
  /><path d="m12 2 8.8 4.7L12 11.5 3.2 6.7z" fill="#ffb0b0" /><path
    d="M12 11.5 21 6.7v10.5L12 22z"
    fill="#b81c38"
  />
</symbol>
<symbol id="ship" viewBox="0 0 24 24">
  <use href="#d-ship" fill="#f4f6ff" stroke="#0a0c22" stroke-linejoin="round" /><path
    d="M21 12.3 13 17l-6.2 5H3.8l2.3-6.3L2.5 14v-1.7z"
    fill="#b4bde8"
  /><path d="m9 9.7 8 2.3-8 2.3z" fill="#0a0c22" />
</symbol>
<symbol id="robot" viewBox="0 0 24 24">
  <use href="#d-robot" fill="#f4f6ff" stroke="#0a0c22" /><rect
    x="5.5"
    y="9"
    width="13"
    height="6.5"
    rx="3.2"
    fill="#0a0c22"
  /><path d="M9 12.2h.1m5.8 0h.1" stroke="#7fe9ff" stroke-width="3" stroke-linecap="round" /><path
    d="M9 19h6"
    stroke="#0a0c22"
    stroke-width="1.5"
  />
</symbol>
<symbol id="robot-move" viewBox="0 0 24 24">
  <use href="#robot" x="4" y="-.5" width="16" height="16" /><path
    d="m0 19.5 6-4.5v3h12v-3l6 4.5-6 4.5v-3H6v3z"
    fill="#7fe9ff"
    stroke="#0a0c22"
    stroke-width=".6"
  />
</symbol>
<symbol id="ship-move" viewBox="0 0 24 24">
  <use href="#ship" x="4" y="-.5" width="16" height="16" /><path
    d="M1 18h3v3H1zm5 0h11v-3l7 4.5-7 4.5v-3H6z"
    fill="#7fe9ff"
    stroke="#0a0c22"
    stroke-width=".6"
  />
</symbol>
<symbol id="tile" viewBox="0 0 24 24">
  <rect x="2" y="2" width="20" height="20" rx="4" fill="#f4f6ff" stroke="#0a0c22" /><path
    d="M8.5 8.5h7v7h-7z"
    fill="#0a0c22"
  /><path d="M10 5v14m4-14v14M5 10h14M5 14h14" stroke="#0a0c22" stroke-width="1.4" />
</symbol>
<symbol id="advanced" viewBox="0 0 24 24">
  <use href="#d-octagon" fill="url(#g-prism)" stroke="#0a0c22" /><path
    d="M8.5 8.5h7v7h-7z"
    fill="#0a0c22"
  /><path d="M10 5v14m4-14v14M5 10h14M5 14h14" stroke="#0a0c22" stroke-width="1.4" />
</symbol>
<symbol id="advanced-frame" viewBox="0 0 24 24">
  <use
    href="#d-octagon"
    fill="#21124e"
    stroke="url(#g-prism)"
    stroke-width="1.3"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="advanced-place" viewBox="0 0 24 24">
  <use
    href="#d-octagon"
    fill="#05061866"
    stroke="currentColor"
    stroke-width=".6"
    stroke-dasharray="1.6 1.2"
  />
</symbol>
<symbol id="ravager" viewBox="0 0 24 24">
  <path
    d="m12 .3 2.6 5.2L20.5 2l-1.3 6.2L23.5 11c.3 6-3 10.7-9 12.7 2.4-2.7 3-5.2 2-7.5l-2.5 1.3-2 3.3-2-3.3-2.5-1.3c-1 2.3-.4 4.8 2 7.5C3.5 21.7.2 17 .5 11l4.3-2.8L3.5 2l5.9 3.5z"
    fill="#ff4757"
    stroke="#0a0c22"
    stroke-width=".9"
    stroke-linejoin="round"
  /><path d="M5 9.3l7 2.4 7-2.4-2.6 4.4L12 15l-4.4-1.3z" fill="#1a0410" /><path
    d="m8 11.5 3 1v1l-2.4-.7zm8 0-3 1v1l2.4-.7z"
    fill="#ffe9c9"
  />
</symbol>
<symbol id="ravager-card" viewBox="0 0 24 24">
  <rect
    x="3"
    y=".8"
    width="18"
    height="22.4"
    rx="3"
    fill="#5e0c22"
    stroke="#ffd5d9"
    stroke-width="1.3"
  /><use href="#ravager" x="4.5" y="4.5" width="15" height="15" />
</symbol>
<symbol id="mission" viewBox="0 0 24 24">
  <rect
    x="3.5"
    y=".8"
    width="17"
    height="22.4"
    rx="3"
    fill="#f4f6ff"
    stroke="#0a0c22"
    stroke-width="1.4"
  /><path d="M7.5 5h1.8v.5H17.5L15.3 9l2.2 3.5H9.3V19H7.5z" fill="#0a0c22" />
</symbol>
<symbol id="arrow" viewBox="0 0 12 24">
  <path d="M0 10h5V6l7 6-7 6v-4H0z" fill="currentColor" />
</symbol>
<symbol id="or" viewBox="0 0 12 24">
  <path d="m8.5 2-5 20" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" />
</symbol>
<symbol id="activation" viewBox="0 0 24 24">
  <path
    fill-rule="evenodd"
    fill="currentColor"
    d="M7 1.5h10A5.5 5.5 0 0 1 22.5 7v10a5.5 5.5 0 0 1-5.5 5.5H7A5.5 5.5 0 0 1 1.5 17V7A5.5 5.5 0 0 1 7 1.5zm0 3.2a2.3 2.3 0 1 0 .01 0zm5 5a2.3 2.3 0 1 0 .01 0zm5 5a2.3 2.3 0 1 0 .01 0z"
  />
</symbol>
<symbol id="neutralization" viewBox="0 0 24 24">
  <path d="m0 12 9-8v5.5h8v5H9V20z" fill="currentColor" /><path
    d="M13 3h9v18h-9"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linejoin="round"
  />
</symbol>

<!-- The frigate's actions -->
<symbol id="command" viewBox="0 0 24 24">
  <path
    d="m12 1 9.5 5.5v11L12 23l-9.5-5.5v-11z"
    fill="none"
    stroke="currentColor"
    stroke-width="1.5"
    stroke-linejoin="round"
  /><use href="#d-ship" transform="translate(5.8 5.3) scale(.56)" fill="currentColor" />
</symbol>
<symbol id="discover" viewBox="0 0 24 24">
  <g fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round">
    <rect x="5" y="5" width="14" height="14" rx="2.5" /><path
      d="M9 2v3m6-3v3M9 19v3m6-3v3M2 9h3m-3 6h3m14-6h3m-3 6h3"
    />
  </g><path d="M9 9h6v6H9z" fill="currentColor" />
</symbol>
<symbol id="repair" viewBox="0 0 24 24">
  <path
    d="M21.6 6 18 9.5l-3-.6-.6-3L18 2.4a6.3 6.3 0 0 0-8 7.8l-7 7a2.7 2.7 0 0 0 3.8 3.8l7-7a6.3 6.3 0 0 0 7.8-8z"
    fill="currentColor"
  />
</symbol>
<symbol id="destroy" viewBox="0 0 24 24">
  <g fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round">
    <circle cx="12" cy="12" r="9" /><path d="M12 1v4m0 14v4M1 12h4m14 0h4" />
  </g><use href="#ravager" x="6" y="6" width="12" height="12" />
</symbol>

<!-- Interface -->
<symbol id="angel-mark" viewBox="-46 -50 100 100">
  <g fill="currentColor">
    <path d="M17-5C22-24 10-42-16-48l7 10-15-3 10 12-13-1 11 10-8 1 12 8-2 6z" /><path
      d="M17-5C22-24 10-42-16-48l7 10-15-3 10 12-13-1 11 10-8 1 12 8-2 6z"
      transform="scale(1 -1)"
    /><path d="M52 0Q30-10 2-9l-28 4-16-11 5 16-5 16 16-11L2 9Q30 10 52 0z" />
  </g><path d="M34 0 14-4-14 0l28 4z" fill="#0a0c22" />
</symbol>
<symbol id="lock" viewBox="0 0 24 24">
  <path d="M7 11V8a5 5 0 0 1 10 0v3" fill="none" stroke="#0a0c22" stroke-width="7" /><rect
    x="2.5"
    y="9.5"
    width="19"
    height="13.5"
    rx="3"
    fill="#dfe4ff"
    stroke="#0a0c22"
    stroke-width="2"
  /><path d="M7 11V8a5 5 0 0 1 10 0v3" fill="none" stroke="#dfe4ff" stroke-width="3" /><path
    d="M12 14v5"
    stroke="#0a0c22"
    stroke-width="3"
  />
</symbol>
<symbol id="redo" viewBox="0 0 24 24">
  <path
    d="m16 3 5 5.5-5 5.5m5-5.5H9.5a6 6 0 0 0 0 12H15"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="restart" viewBox="0 0 24 24">
  <path
    d="M2 3v11M11 3 6 8.5l5 5.5M6 8.5h10a6 6 0 0 1 0 12h-5"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="undo" viewBox="0 0 24 24">
  <path
    d="M8 3 3 8.5 8 14M3 8.5h11.5a6 6 0 0 1 0 12H9"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="menu" viewBox="0 0 24 24">
  <path d="M3 5h18M3 12h18M3 19h18" stroke="currentColor" stroke-width="3" stroke-linecap="round" />
</symbol>
<symbol id="chevron" viewBox="0 0 24 24">
  <path
    d="m8 3 9 9-9 9"
    fill="none"
    stroke="currentColor"
    stroke-width="4"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="grid" viewBox="0 0 24 24">
  <path d="M1 4h22M1 12h22M1 20h22" stroke="currentColor" stroke-width="6" stroke-dasharray="6 2" />
</symbol>
<symbol id="close" viewBox="0 0 24 24">
  <path d="m4 4 16 16M20 4 4 20" stroke="currentColor" stroke-width="3.5" stroke-linecap="round" />
</symbol>
<symbol id="expand" viewBox="0 0 24 24">
  <path
    d="M14 3h7v7M10 21H3v-7M21 3l-7 7M3 21l7-7"
    fill="none"
    stroke="currentColor"
    stroke-width="2.8"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="clockwise" viewBox="0 0 24 24">
  <path
    d="M20 15a8.5 8.5 0 1 1-1.5-8.5M20.5 2v6.5H14"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="anticlockwise" viewBox="0 0 24 24">
  <use href="#clockwise" transform="matrix(-1 0 0 1 24 0)" />
</symbol>
<symbol id="boost" viewBox="0 0 24 24">
  <path d="m12 0 11 9v6L12 6 1 15V9zm0 10 11 9v5l-11-8-11 8v-5z" fill="currentColor" />
</symbol>

<!-- Hal and the neutral faction -->
<symbol id="hal" viewBox="0 0 24 24">
  <circle cx="12" cy="12" r="9.8" fill="none" stroke="currentColor" stroke-width="3.4" /><circle
    cx="12"
    cy="12"
    r="4.8"
    fill="currentColor"
  />
</symbol>
<symbol id="neutral" viewBox="0 0 24 24">
  <path d="M2 5h20v5H2zm0 9h20v5H2z" fill="currentColor" />
</symbol>
<symbol id="comet" viewBox="0 0 24 24">
  <path d="M23 1 12 20 4 12z" fill="#5fe6ff" opacity=".55" /><path
    d="M19 5 10.5 18 6 13.5z"
    fill="#d6fbff"
  /><circle cx="7.5" cy="16.5" r="5" fill="#fff" stroke="#5fe6ff" stroke-width="1.4" />
</symbol>
<symbol id="workstation-robot" viewBox="0 0 24 24">
  <use href="#robot" x="3" y="-.5" width="18" height="18" /><path
    d="M0 18h8v6H0z"
    fill="#ff9433"
  /><path d="M8 18h8v6H8z" fill="#bcc6d4" /><path d="M16 18h8v6h-8z" fill="#52d95f" />
</symbol>
<symbol id="ejected-tile" viewBox="0 0 24 24">
  <rect x="2" y="2" width="20" height="20" rx="4" fill="#f4f6ff" stroke="#0a0c22" /><use
    href="#neutralization"
    x="5"
    y="5"
    width="14"
    height="14"
    color="#0a0c22"
  />
</symbol>
<symbol id="space-ship" viewBox="0 0 24 24">
  <path d="m12 .5 10 5.8v11.4l-10 5.8-10-5.8V6.3z" fill="#2447f0" stroke="#f4f6ff" /><use
    href="#ship"
    x="4.5"
    y="4"
    width="16"
    height="16"
  />
</symbol>
