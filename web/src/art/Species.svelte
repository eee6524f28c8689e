<!-- The faces of the three species and the Ravagers. Each species has its colour's shape. -->
<svelte:options namespace="svg" />

<!-- A Melurian: a round, frilled trader of the dunes. -->
<symbol
  id="face-orange"
  viewBox="-32 -32 64 64"
  stroke="#0a0c22"
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0 12L9 13Q22 19 25 32L0 32L-25 32Q-22 19-9 13L0 12Z" fill="#7a2a5e" />
  <path d="M0 14L12 14Q13 23 0 29Q-13 23-12 14L0 14Z" fill="#ffd76a" />
  <path
    d="M11-16Q11-28 23-30Q25-19 16-11ZM16-10Q22-20 31-16Q29-5 18-3ZM18-2Q27-5 31 3Q24 10 16 6ZM-11-16Q-11-28-23-30Q-25-19-16-11ZM-16-10Q-22-20-31-16Q-29-5-18-3ZM-18-2Q-27-5-31 3Q-24 10-16 6Z"
    fill="#e8502a"
  />
  <path
    d="M15-16L20-25M20-8L27-13M20 2L26 3M-15-16L-20-25M-20-8L-27-13M-20 2L-26 3"
    fill="none"
    stroke="#ffc27d"
    stroke-width="1.3"
  />
  <path
    d="M0-22C13-22 20-13 20-2C20 10 11 18 0 18C-11 18-20 10-20-2C-20-13-13-22 0-22Z"
    fill="#ff9f40"
  />
  <path
    d="M0 1Q6 1 9 5Q13 7 16 6.5C13 13 7 17.2 0 17.2C-7 17.2-13 13-16 6.5Q-13 7-9 5Q-6 1 0 1Z"
    fill="#ffe0a8"
    stroke="none"
  />
  <path d="M7-20.5C22-14 25 11 5 17C17 9 18-9 7-20.5Z" fill="#b8420f55" stroke="none" />
  <path
    d="M-2.6-14a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0M5.1-15a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0M-7.9-15a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0M10-13a1 1 0 1 0 2 0a1 1 0 1 0-2 0M-12-13a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
    fill="#b8420f"
    stroke="none"
  />
  <path
    d="M4.5 0Q5-8 11-8Q16-7.5 16-3Q13 3 4.5 0ZM-4.5 0Q-5-8-11-8Q-16-7.5-16-3Q-13 3-4.5 0Z"
    fill="#2a0d24"
    stroke-width=".8"
  />
  <path
    d="M6.6-3.2a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0M-13.4-3.2a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0"
    fill="#ffd76a"
    stroke="none"
  />
  <path
    d="M8-3.2a2 2 0 1 0 4 0a2 2 0 1 0-4 0M-12-3.2a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
    fill="#2a0d24"
    stroke="none"
  />
  <path
    d="M8-4.4a1 1 0 1 0 2 0a1 1 0 1 0-2 0M-12-4.4a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
    fill="#fff"
    stroke="none"
  />
  <path d="M4.5-1Q6-8 12-7.5L18-6M-4.5-1Q-6-8-12-7.5L-18-6" fill="none" stroke-width="1.8" />
  <path d="M-6 9Q0 13.5 6 9M-1.6 4.5v.1M1.6 4.5v.1" fill="none" />
  <path d="M-3 26a3 3 0 1 0 6 0a3 3 0 1 0-6 0" fill="#10c4c0" />
</symbol>
<!-- A Xhavit: living stone, with four eyes and a beard of basalt. -->
<symbol
  id="face-gray"
  viewBox="-32 -32 64 64"
  stroke="#0a0c22"
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0 12L17 12L28 19L30 32L0 32L-30 32L-28 19L-17 12L0 12Z" fill="#3d4868" />
  <path
    d="M-15-19L-17-27L-12-30L-7-26L-7-19ZM-5-19L-4-28L1-32L6-27L5-19ZM8-19L10-26L15-27L16-19Z"
    fill="#8fe3f5"
  />
  <path
    d="M1-31L5.2-26.7L4.5-21L1-21ZM-12-29L-7.7-25.6L-7.7-21L-11-21Z"
    fill="#3c9ccb"
    stroke="none"
  />
  <path d="M20-11L27-8L27 3L20 6ZM-20-11L-27-8L-27 3L-20 6Z" fill="#8f9bb0" />
  <path d="M0-21L15-21L21-15L21 7L16 13L0 13L-16 13L-21 7L-21-15L-15-21L0-21Z" fill="#c9d2df" />
  <path d="M-14.7-20.2L14.7-20.2L11-15L-20-15Z" fill="#f4f7fc" stroke="none" />
  <path
    d="M4 9L11 7L11 24L7.5 27L4 24ZM11 7L18 4L18 18L14.5 21L11 19ZM-4 9L-11 7L-11 24L-7.5 27L-4 24ZM-11 7L-18 4L-18 18L-14.5 21L-11 19ZM-4 9L4 9L4 28L0 31L-4 28Z"
    fill="#9aa6bb"
  />
  <path
    d="M0-8L4-11L18-12L18-1L13 2L4-1L0-1L-4-1L-13 2L-18-1L-18-12L-4-11L0-8Z"
    fill="#1b2140"
    stroke-width=".8"
  />
  <path
    d="M5.5-7.5L11-8L11-2.5L5.5-3.5ZM13-8L16.3-8.3L16.3-4.5L13-4.5ZM-5.5-7.5L-11-8L-11-2.5L-5.5-3.5ZM-13-8L-16.3-8.3L-16.3-4.5L-13-4.5Z"
    fill="#7fe9ff"
    stroke="none"
  />
  <path d="M0-12L2.8-12L5 4L0 6L-5 4L-2.8-12L0-12Z" fill="#eef2f8" stroke-width="1.1" />
  <path
    d="M0 6L6 4.5L15 7L14 11L5 9.5L0 10.5L-5 9.5L-14 11L-15 7L-6 4.5L0 6Z"
    fill="#e0e6ef"
    stroke-width="1.1"
  />
  <path d="M-10-21L-8-17L-10-14" fill="none" stroke-width="0.9" />
  <path
    d="M0-21L15-21L21-15L21 7L18 10L18 18L14.5 21L11 19L11 24L7.5 27L4 24L4 28L0 31Z"
    fill="#0a0c2226"
    stroke="none"
  />
</symbol>
<!-- A Tsoth: a hunter with a mantle shaped like its ships. -->
<symbol
  id="face-green"
  viewBox="-32 -32 64 64"
  stroke="#0a0c22"
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0 10L12 12L22 17L30 14L27 32L0 32L-27 32L-30 14L-22 17L-12 12L0 10Z" fill="#12504a" />
  <path d="M17 22L25 20M-17 22L-25 20" fill="none" stroke="#ffd76a" stroke-width="1.6" />
  <path
    d="M7 10Q9 22 14 24Q18 25 19 21Q21 30 13 29Q4 27 2 14ZM-7 10Q-9 22-14 24Q-18 25-19 21Q-21 30-13 29Q-4 27-2 14Z"
    fill="#2faf4c"
  />
  <path d="M0 12L7 12Q4 22 6 31Q-1 27 0 12ZM0 12L-7 12Q-4 22-6 31Q1 27 0 12Z" fill="#7bec76" />
  <path
    d="M0-31Q9-20 16-8L29 7Q20 9 15 6Q12 15 0 17Q-12 15-15 6Q-20 9-29 7L-16-8Q-9-20 0-31Z"
    fill="#5fdf68"
  />
  <path
    d="M5-22.5Q11-15 15.5-7.5L27 6.3Q20 7.5 15.5 5Q14-8 5-22.5ZM-5-22.5Q-11-15-15.5-7.5L-27 6.3Q-20 7.5-15.5 5Q-14-8-5-22.5Z"
    fill="#1f9048"
    stroke="none"
  />
  <path d="M0-26L4-14L0-3L-4-14L0-26Z" fill="#d6ffb8" stroke="none" />
  <path
    d="M5-11L9-9M4-7L10-4.5M-5-11L-9-9M-4-7L-10-4.5"
    fill="none"
    stroke="#1f9048"
    stroke-width="1.4"
  />
  <path d="M2.5 5L14-2Q15 8 8 8Q4 8 2.5 5ZM-2.5 5L-14-2Q-15 8-8 8Q-4 8-2.5 5Z" fill="#ffe14d" />
  <path
    d="M7.8 4a1.2 3.2 0 1 0 2.4 0a1.2 3.2 0 1 0-2.4 0M-10.2 4a1.2 3.2 0 1 0 2.4 0a1.2 3.2 0 1 0-2.4 0"
    fill="#0a0c22"
    stroke="none"
  />
  <path d="M-3.5 13.5L0 11L3.5 13.5" fill="none" stroke-width="1.2" />
  <path d="M0-31Q9-20 16-8L29 7Q20 9 15 6Q12 15 0 17Z" fill="#0a0c2222" stroke="none" />
</symbol>
<!-- A Ravager: all crown and jaws. -->
<symbol
  id="face-ravager"
  viewBox="-32 -32 64 64"
  stroke="#0a0c22"
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0 8L14 10L29 17L23 21L27 32L0 32L-27 32L-23 21L-29 17L-14 10L0 8Z" fill="#3a0718" />
  <path
    d="M27-4C34 12 25 27 8 31C17 24 19 16 14 7ZM-27-4C-34 12-25 27-8 31C-17 24-19 16-14 7Z"
    fill="#c4233f"
  />
  <path
    d="M24 18Q19 27 10 30Q16 24 17 18L20 20ZM-24 18Q-19 27-10 30Q-16 24-17 18L-20 20Z"
    fill="#ffe9c9"
    stroke="none"
  />
  <path
    d="M0-32L6-18L22-28L18-12L28-5L21 5L12 9L7 18L0 23L-7 18L-12 9L-21 5L-28-5L-18-12L-22-28L-6-18L0-32Z"
    fill="#ff4757"
  />
  <path d="M7-15L19.5-25L15.5-11L9-7ZM-7-15L-19.5-25L-15.5-11L-9-7Z" fill="#a3162f" stroke="none" />
  <path d="M0-27L3.5-15L0-6L-3.5-15L0-27Z" fill="#ffa39b" stroke="none" />
  <path d="M0-2L21-9L14 3L0 6L-14 3L-21-9L0-2Z" fill="#1a0410" stroke="none" />
  <path d="M3 .5L16.5-5L12.5 1.2L4 3ZM-3 .5L-16.5-5L-12.5 1.2L-4 3Z" fill="#ffe9a0" stroke="none" />
  <path d="M0 10L10 8L6 16.5L0 21L-6 16.5L-10 8L0 10Z" fill="#1a0410" stroke="none" />
  <path
    d="M.5 10L4 9.3L2.3 16ZM5 9L8.5 8.4L5.7 14.5ZM-.5 10L-4 9.3L-2.3 16ZM-5 9L-8.5 8.4L-5.7 14.5Z"
    fill="#ffe9c9"
    stroke="none"
  />
  <path d="M0-32L6-18L22-28L18-12L28-5L21 5L12 9L7 18L0 23Z" fill="#0a0c2230" stroke="none" />
</symbol>
