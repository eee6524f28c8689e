<!-- The faces of Hal and the bots. `portraits.ts` says who has which. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Mind from "./Mind.svelte";
</script>

<!-- Hal: a winged mask in two halves, like his cards. -->
<Mind bot="hal">
  <path d="M0 16L7 16L8 25L20 29L21 32L0 32L-21 32L-20 29L-8 25L-7 16L0 16Z" fill="#6a1f60" />
  <path
    d="M14-12Q24-16 30-29Q33-16 26-10L30-11Q29-2 22 1L26 2Q22 9 13 9ZM-14-12Q-24-16-30-29Q-33-16-26-10L-30-11Q-29-2-22 1L-26 2Q-22 9-13 9Z"
    fill="#b9a8f5"
  />
  <path
    d="M18-8Q25-12 28-20M18 0L24-5M-18-8Q-25-12-28-20M-18 0L-24-5"
    fill="none"
    stroke="#5c1650"
    stroke-width="1.3"
  />
  <path
    d="M0-23C11-23 17-17 17-6C17 8 9 21 0 24C-9 21-17 8-17-6C-17-17-11-23 0-23Z"
    fill="#fff0f8"
  />
  <path d="M0-23C11-23 17-17 17-6C17 8 9 21 0 24Z" fill="#5c1650" />
  <path d="M-16-3Q-12 6-6 8Q-7 15-4 21C-11 15-15 6-16-3Z" fill="#f0b5d8" stroke="none" />
  <path d="M16-3Q12 6 6 8Q7 15 4 21C11 15 15 6 16-3Z" fill="#8f2a78" stroke="none" />
  <path d="M-3.5-1Q-8-7-14-4Q-10 3-3.5-1Z" fill="#5c1650" stroke="none" />
  <path d="M3.5-1Q8-7 14-4Q10 3 3.5-1Z" fill="#7fe9ff" stroke="none" />
  <path d="M0 14Q-3 14-5 13M0 8L-2.5 7" fill="none" stroke="#5c1650" stroke-width="1.4" />
  <path d="M0 14Q4 14 6.5 11M0 8L2.5 7" fill="none" stroke="#ff9de0" stroke-width="1.4" />
  <path d="M-5-14a5 5 0 1 0 10 0a5 5 0 1 0-10 0" fill="#ff70c0" stroke-width="1.1" />
  <path d="M-2-14a2 2 0 1 0 4 0a2 2 0 1 0-4 0" fill="#fff" stroke="none" />
</Mind>
<!-- Random: a die with a loose spring. -->
<Mind bot="random" coat="#e8cf9a">
  <g transform="rotate(-10)">
    <path d="M2-19L-3-22L6-24L0-27L8-28" fill="none" stroke="#0a0c22" stroke-width="3.6" />
    <path d="M2-19L-3-22L6-24L0-27L8-28" fill="none" stroke="#eef2f8" stroke-width="1.4" />
    <path d="M7.4-27a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0" fill="#ff6b5e" />
    <path
      d="M22-5h3a2 2 0 0 1 2 2v5a2 2 0 0 1 -2 2h-3a2 2 0 0 1 -2-2v-5a2 2 0 0 1 2-2zM-25-1h4a1 1 0 0 1 1 1v4a1 1 0 0 1 -1 1h-4a1 1 0 0 1 -1-1v-4a1 1 0 0 1 1-1z"
      fill="#b98d55"
    />
    <path
      d="M-13-19h26a8 8 0 0 1 8 8v23a8 8 0 0 1 -8 8h-26a8 8 0 0 1 -8-8v-23a8 8 0 0 1 8-8z"
      fill="#fff3d0"
    />
    <path
      d="M14-18Q20-17 20-11L20 12Q20 19 13 19L-13 19Q-18 19-20 15Q14 19 14 8Z"
      fill="#e3c184"
      stroke="none"
    />
    <path d="M-16.5-4a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0" fill="#fff" />
    <path
      d="M-13.6-1.5a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M5.8-7a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0"
      fill="#0a0c22"
      stroke="none"
    />
    <path d="M9.7-8.5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0" fill="#fff" stroke="none" />
    <path d="M1 11L9 10L9.5 15Q6 20 2 16Z" fill="#ff6b5e" stroke-width="1.2" />
    <path d="M-11 10Q-7 14-3 11T5 10.5T13 7" fill="none" stroke-width="2" />
  </g>
</Mind>
<!-- Easy: a beginner in a propeller cap. -->
<Mind bot="easy" coat="#56c2b4">
  <path d="M0-18L0-25" fill="none" stroke-width="2.2" />
  <path d="M0-27Q9-33 15-29Q11-23 0-27ZM0-27Q-9-33-15-29Q-11-23 0-27Z" fill="#ffd76a" />
  <path d="M-2-27a2 2 0 1 0 4 0a2 2 0 1 0-4 0" fill="#ff6b5e" />
  <path
    d="M18 3a5 6.5 0 1 0 10 0a5 6.5 0 1 0-10 0M-28 3a5 6.5 0 1 0 10 0a5 6.5 0 1 0-10 0"
    fill="#fff3d0"
  />
  <path
    d="M0-19C15-19 24-10 24 3C24 15 14 21 0 21C-14 21-24 15-24 3C-24-10-15-19 0-19Z"
    fill="#9ff0d8"
  />
  <path d="M10-17C28-9 28 20 0 20.2C21 16 24-4 10-17Z" fill="#56c2b4" stroke="none" />
  <path d="M-13-16Q-9-23 0-23Q9-23 13-16Q0-13-13-16Z" fill="#ff6b5e" />
  <path
    d="M0-10C12-10 18-6 18 3C18 12 10 15 0 15C-10 15-18 12-18 3C-18-6-12-10 0-10Z"
    fill="#141a40"
  />
  <path
    d="M4 0a4 5 0 1 0 8 0a4 5 0 1 0-8 0M-12 0a4 5 0 1 0 8 0a4 5 0 1 0-8 0"
    fill="#7fe9ff"
    stroke="none"
  />
  <path
    d="M5.2-2a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0M-10.8-2a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0"
    fill="#fff"
    stroke="none"
  />
  <path d="M-4.5 7.5L4.5 7.5Q4 12.5 0 12.5Q-4 12.5-4.5 7.5Z" fill="#7fe9ff" stroke="none" />
  <path
    d="M10.3 8a2.2 1.4 0 1 0 4.4 0a2.2 1.4 0 1 0-4.4 0M-14.7 8a2.2 1.4 0 1 0 4.4 0a2.2 1.4 0 1 0-4.4 0"
    fill="#ff8fc8"
    stroke="none"
  />
</Mind>
<!-- Normal: a steady pilot in a headset. -->
<Mind bot="normal" coat="#8fa3cf">
  <path d="M25-6L25-24" fill="none" stroke-width="2" />
  <path d="M22-25a3 3 0 1 0 6 0a3 3 0 1 0-6 0" fill="#ffd76a" />
  <path
    d="M22.5-9h2a3.5 3.5 0 0 1 3.5 3.5v12a3.5 3.5 0 0 1 -3.5 3.5h-2a3.5 3.5 0 0 1 -3.5-3.5v-12a3.5 3.5 0 0 1 3.5-3.5zM-24.5-9h2a3.5 3.5 0 0 1 3.5 3.5v12a3.5 3.5 0 0 1 -3.5 3.5h-2a3.5 3.5 0 0 1 -3.5-3.5v-12a3.5 3.5 0 0 1 3.5-3.5z"
    fill="#3f5aa8"
  />
  <path
    d="M0-23L9-23Q21-22 21-9L21 9Q21 14 16 17L10 21L0 21L-10 21L-16 17Q-21 14-21 9L-21-9Q-21-22-9-23L0-23Z"
    fill="#dbe5f7"
  />
  <path
    d="M13-21Q20-19 20.2-9L20.2 9Q20 14 15.5 16.4L9.8 20.2L4 20.2Q16 13 16 6Z"
    fill="#a3b3d6"
    stroke="none"
  />
  <path
    d="M-3-26h6a2 2 0 0 1 2 2v9a2 2 0 0 1 -2 2h-6a2 2 0 0 1 -2-2v-9a2 2 0 0 1 2-2z"
    fill="#3f5aa8"
  />
  <path
    d="M-11-10h22a6 6 0 0 1 6 6v4a6 6 0 0 1 -6 6h-22a6 6 0 0 1 -6-6v-4a6 6 0 0 1 6-6z"
    fill="#141a40"
  />
  <path
    d="M7-6h2.5a2.5 2.5 0 0 1 2.5 2.5v3a2.5 2.5 0 0 1 -2.5 2.5h-2.5a2.5 2.5 0 0 1 -2.5-2.5v-3a2.5 2.5 0 0 1 2.5-2.5zM-9.5-6h2.5a2.5 2.5 0 0 1 2.5 2.5v3a2.5 2.5 0 0 1 -2.5 2.5h-2.5a2.5 2.5 0 0 1 -2.5-2.5v-3a2.5 2.5 0 0 1 2.5-2.5z"
    fill="#7fe9ff"
    stroke="none"
  />
  <path d="M-6 12.5Q0 15.5 6 12.5" fill="none" stroke-width="2" />
  <path d="M-24 10Q-22 17-14 17" fill="none" stroke-width="1.8" />
  <path d="M-15.4 17a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0" fill="#ffd76a" stroke-width="1.1" />
</Mind>
<!-- Expert: a clockwork owl, who has seen your plan. -->
<Mind bot="expert">
  <path d="M0 14L14 14Q24 20 25 32L0 32L-25 32Q-24 20-14 14L0 14Z" fill="#3b4690" />
  <path
    d="M-14 24L-9.5 28L-5 25L0 29.5L5 25L9.5 28L14 24"
    fill="none"
    stroke="#ffd76a"
    stroke-width="1.6"
  />
  <path
    d="M0-20Q10-21 16-19L27-29Q28-18 23-12Q27-5 25 4Q21 20 0 23Q-21 20-25 4Q-27-5-23-12Q-28-18-27-29L-16-19Q-10-21 0-20Z"
    fill="#6674cf"
  />
  <path
    d="M0-6L20-13Q25-4 22 5Q17 17 0 20Q-17 17-22 5Q-25-4-20-13L0-6Z"
    fill="#eef2f8"
    stroke="none"
  />
  <path
    d="M2.4 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0M-19.6 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0"
    fill="#141a40"
  />
  <path
    d="M4.8 .2a5.8 5.8 0 1 0 11.6 0a5.8 5.8 0 1 0-11.6 0M-16.4 .2a5.8 5.8 0 1 0 11.6 0a5.8 5.8 0 1 0-11.6 0"
    fill="#ffb52e"
    stroke="none"
  />
  <path
    d="M7 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-13 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
    fill="#0a0c22"
    stroke="none"
  />
  <path d="M0-10L14-15L26-26Q24-14 20-9L0-1L-20-9Q-24-14-26-26L-14-15L0-10Z" fill="#ffd76a" />
  <path d="M0 0L4.5 7L0 16L-4.5 7L0 0Z" fill="#ff9433" />
  <path d="M0-18L2.2-15.5L0-13L-2.2-15.5L0-18Z" fill="#7fe9ff" stroke="none" />
  <path
    d="M0-20Q10-21 16-19L27-29Q28-18 23-12Q27-5 25 4Q21 20 0 23Z"
    fill="#0a0c2224"
    stroke="none"
  />
</Mind>
<!-- Any other bot: a terminal, fresh from the workbench. -->
<Mind bot="custom" coat="#b8b2a4">
  <path d="M-9-28L0-19L11-29" fill="none" stroke-width="2" />
  <path
    d="M-11.4-28a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0M8.6-29a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0"
    fill="#eef2f8"
  />
  <path
    d="M22-4h3a1 1 0 0 1 1 1v8a1 1 0 0 1 -1 1h-3a1 1 0 0 1 -1-1v-8a1 1 0 0 1 1-1zM-25-4h3a1 1 0 0 1 1 1v8a1 1 0 0 1 -1 1h-3a1 1 0 0 1 -1-1v-8a1 1 0 0 1 1-1z"
    fill="#8a8578"
  />
  <path
    d="M-17-20h34a5 5 0 0 1 5 5v30a5 5 0 0 1 -5 5h-34a5 5 0 0 1 -5-5v-30a5 5 0 0 1 5-5z"
    fill="#e4dfd2"
  />
  <path
    d="M17-19Q21-19 21.2-15L21.2 15Q21 19 17 19.2L-17 19.2L-20 17L17 16Z"
    fill="#b8b2a4"
    stroke="none"
  />
  <path
    d="M-12-15h23a5 5 0 0 1 5 5v15a5 5 0 0 1 -5 5h-23a5 5 0 0 1 -5-5v-15a5 5 0 0 1 5-5z"
    fill="#141a40"
  />
  <path d="M-11-9L-5-5.5L-11-2M-3 5L5 5" fill="none" stroke="#7bec76" stroke-width="2.6" />
  <path
    d="M6-9.5h3a1 1 0 0 1 1 1v6a1 1 0 0 1 -1 1h-3a1 1 0 0 1 -1-1v-6a1 1 0 0 1 1-1z"
    fill="#7bec76"
    stroke="none"
  />
  <path d="M-15 14.5L-5 14.5" fill="none" />
  <path d="M10.2 14.3a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0" fill="#e8502a" stroke="none" />
</Mind>
