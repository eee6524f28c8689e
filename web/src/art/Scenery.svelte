<svelte:options namespace="svg" />

<!-- Scenery, centred on the origin -->
<symbol id="planet-0" viewBox="-45 -45 90 90">
  <circle r="35" fill="url(#g-glow-orange)" />
  <g transform="rotate(-20)">
    <path d="M-41 0a41 10 0 0 1 82 0" fill="none" stroke="#c98a52" stroke-width="4" />
    <g transform="scale(.9)">
      <circle r="27" fill="url(#g-planet)" />
      <path
        clip-path="url(#c-globe)"
        d="M-30-15q30 9 60 0M-30-4q30 9 60 0M-30 14q30 9 60 0"
        fill="none"
        stroke="#b8420f"
        stroke-width="3.5"
        opacity=".4"
      /><circle r="27" fill="url(#g-night)" />
    </g>
    <path d="M-41 0a41 10 0 0 0 82 0" fill="none" stroke="#ffdcae" stroke-width="4" />
  </g>
</symbol>
<symbol id="planet-1" viewBox="-45 -45 90 90">
  <circle r="38" fill="url(#g-glow-orange)" /><circle r="27" fill="url(#g-planet)" />
  <g clip-path="url(#c-globe)" fill="none" stroke-linecap="round">
    <path
      d="M-30-12q12-8 24-2t34-6M-30 6q16-7 28 0t32-5M-24 20q14-5 24 0t26-4"
      stroke="#b8420f"
      stroke-width="5"
      opacity=".45"
    />
    <path
      d="M-30-3q14-8 26-1t34-6M-20-20q10-3 18 0"
      stroke="#ffedc9"
      stroke-width="2"
      opacity=".6"
    />
  </g>
  <circle r="27" fill="url(#g-night)" /><circle cx="-31" cy="21" r="5.5" fill="url(#g-planet)" />
</symbol>
<symbol id="station" viewBox="-45 -45 90 90">
  <g transform="rotate(-12)" stroke="#141830" stroke-linejoin="round">
    <path d="M-38-1.5h76v3h-76zM-1.2-34h2.4v68h-2.4z" fill="#aab4c6" />
    <path d="M-40-15h13v30h-13zm67 0h13v30H27z" fill="#4a5878" stroke="#cfd7e4" />
    <path
      d="M-33.5-15v30m67-30v30M-40-7.5h13M-40 0h13M-40 7.5h13M27-7.5h13M27 0h13M27 7.5h13"
      stroke="#aab4c6"
      stroke-width=".7"
    />
    <path d="M-21-21h42v42h-42zm7 7v28h28v-28z" fill-rule="evenodd" fill="url(#g-steel)" />
    <path
      d="M-24-24h11v11h-11zm37 0h11v11H13zm0 37h11v11H13zm-37 0h11v11h-11zM-8.5-8.5h17v17h-17z"
      fill="url(#g-steel)"
    />
    <path d="M-4-4h8v8h-8z" fill="#bdf3ff" /><path
      d="M-9-17.5H10M-9 17.5H10"
      stroke="#2b3348"
      stroke-width="2"
      stroke-dasharray="3 2"
    />
    <circle cy="-34" r="2" fill="#fff" stroke="none" />
  </g>
</symbol>
<symbol id="tsoth" viewBox="-15 -18 30 50">
  <path d="M-9 9h4l-2 23zM5 9h4L7 32z" fill="url(#g-wake)" /><path
    d="M0-17Q9-5 14 13 7 6 0 8q-7-2-14 5Q-9-5 0-17z"
    fill="#7bec76"
    stroke="#06281a"
    stroke-linejoin="round"
  />
  <path d="M0-16Q8.5-5 13 11.5 7 5.5 0 7.5z" fill="#27a851" /><path
    d="M-4-3-9 7M4-3 9 7"
    stroke="#06281a"
    stroke-width=".8"
  />
  <ellipse cy="-1" rx="2.6" ry="6" fill="#06281a" /><ellipse
    cy="-2"
    rx="1.2"
    ry="3.4"
    fill="#eaffd0"
  />
</symbol>
<symbol id="fleet" viewBox="-45 -45 90 90">
  <circle r="29" fill="url(#g-glow-green)" />
  <g transform="rotate(62)">
    <use href="#tsoth" x="-19" y="-38" width="38" height="63" /><use
      href="#tsoth"
      x="-35"
      y="-1"
      width="25"
      height="42"
    /><use href="#tsoth" x="9" y="2" width="25" height="42" />
  </g>
</symbol>
<symbol id="rock" viewBox="-20 -20 40 40">
  <path
    d="m-17-5 8-11 14-2 12 10 1 13-9 12-15 1-10-9z"
    fill="#6b566e"
    stroke="#150e22"
    stroke-linejoin="round"
  /><path d="m-17-5 8-11 14-2 5 5-9 9-12 5z" fill="#9a8296" />
  <path d="m17-8 1 13-9 12-15 1 8-9 8-4z" fill="#3b2e4a" /><ellipse
    cx="-4"
    cy="-8"
    rx="3.5"
    ry="2.5"
    fill="#6b566e"
  /><ellipse cx="-5" cy="7" rx="3" ry="2.5" fill="#45364f" />
</symbol>
<symbol id="asteroids" viewBox="-45 -45 90 90">
  <use href="#rock" x="-29" y="-24" width="42" height="42" /><use
    href="#rock"
    x="6"
    y="-14"
    width="29"
    height="29"
    transform="rotate(35)"
  />
  <use href="#rock" x="12" y="-33" width="21" height="21" /><use
    href="#rock"
    x="-22"
    y="19"
    width="18"
    height="18"
  /><use href="#rock" x="-14" y="-42" width="13" height="13" />
  <use href="#rock" x="-41" y="8" width="11" height="11" /><use
    href="#rock"
    x="31"
    y="-7"
    width="9"
    height="9"
  /><use href="#rock" x="2" y="33" width="9" height="9" />
</symbol>
<symbol id="spes" viewBox="-30 -30 60 60">
  <circle r="30" fill="#5ff0e6" opacity=".16" /><circle r="28.5" fill="#5ff0e6" opacity=".35" />
  <circle r="27" fill="url(#g-spes)" />
  <g clip-path="url(#c-globe)" stroke-linejoin="round">
    <!-- The lands, with shallows along their coasts, and then their highlands. -->
    <path
      d="M-23-15q4-6 10-5t8-1 5 3-4 5-1 5-5 3-1 4 4 3 6 2 2 6-4 6-3 6-4-4-2-8-3-6-5-5-4-6 1-8zM8-14q3-5 8-3t8 3 5 9-2 11-5 1-3 5-5 1-1-7-4-4 1-6-2-10zM7 16q3-2 6 0t-1 4-5-4z"
      fill="#3fbf72"
      stroke="#a5fbe9"
      stroke-opacity=".55"
      stroke-width="2.6"
      paint-order="stroke"
    />
    <path
      d="M-19-13q4-4 9-3t-1 5-4 5-4-7zM-9 7q4 0 5 3t-2 6-3-9zM13-11q5-2 8 2t0 7-5-2-3-7z"
      fill="#c9e58a"
      opacity=".8"
    />
    <!-- The ice cap and the clouds. -->
    <path d="M-12-26q12-5 25 1-3 3-7 2t-7 0-11-3z" fill="#fff" opacity=".92" />
    <path
      d="M-28 4q9-5 17-3t15-3q-5 6-14 5T-28 4zM-4-13q8-5 15-3t12-1q-4 4-12 3T-4-13zM-2 12q9-5 16-3t13-3q-4 7-13 6T-2 12zM-21 17q8-2 14 2t12 2q-6 3-13 0t-13-4z"
      fill="#fff"
      opacity=".85"
    />
  </g>
  <circle r="27" fill="url(#g-night)" opacity=".7" />
  <circle r="26.6" fill="none" stroke="#c8fff8" stroke-width=".8" opacity=".7" />
</symbol>
<symbol id="angel-half" viewBox="-50 -50 100 100">
  <path
    d="M17-5C22-24 10-42-16-48l7 10-15-3 10 12-13-1 11 10-8 1 12 8-2 6z"
    fill="url(#g-wing)"
    stroke="#e8f4ff"
    stroke-width="1.4"
    stroke-linejoin="round"
  />
  <path
    d="M-9-38Q11-29 11-9M-14-29Q3-23 4-9M-16-20Q-4-17-3-9"
    fill="none"
    stroke="#ff5fc4"
    stroke-width="1.4"
  />
  <path
    d="m-22-5-18-11 4 14z"
    fill="#0b0c20"
    stroke="#e8f4ff"
    stroke-width="1.4"
    stroke-linejoin="round"
  />
</symbol>
<symbol id="angel" viewBox="-50 -50 100 100">
  <path d="M-33-5-50 0l17 5z" fill="url(#g-flame)" />
  <use href="#angel-half" x="-50" y="-50" width="100" height="100" /><use
    href="#angel-half"
    x="-50"
    y="-50"
    width="100"
    height="100"
    transform="scale(1 -1)"
  />
  <path
    d="M48 0Q28-10 2-9l-38 5v8L2 9Q28 10 48 0z"
    fill="#0b0c20"
    stroke="#e8f4ff"
    stroke-width="1.4"
    stroke-linejoin="round"
  />
  <path d="M38 0 22-4v8z" fill="#7fe9ff" /><path
    d="M-24 0h40"
    stroke="#7fe9ff"
    stroke-width="1.6"
    stroke-dasharray="5 3"
  />
</symbol>
