<!-- The subjects of Missions that have a cost. Each stands on the origin, in its species' colour. -->
<svelte:options namespace="svg" />

<symbol
  id="scene-bazaar"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-16-22h32v22h-32z" fill="#1b2140" />
  <path
    d="M-9.4-7-10.7-14-9-17-6.7-14-6.6-7ZM-1.7-7-2.4-15.4 0-19 2.4-15.4 1.7-7ZM6.7-7 6.9-13.3 9-16 10.5-13.3 9.3-7Z"
    fill="#5ff0e6"
  />
  <path
    d="M-8-7-9-17-6.7-14-6.6-7ZM0-7 0-19 2.4-15.4 1.7-7ZM8-7 9-16 10.5-13.3 9.3-7Z"
    fill="#0a6f8f88"
    stroke="none"
  />
  <path d="M-18-8h36v8h-36z" fill="currentColor" />
  <path d="M-18-4h36v4h-36z" fill="#0a0c2230" stroke="none" />
  <path d="M0-32v-6" fill="none" />
  <path d="M0-38L8-36L0-34Z" fill="#ffd76a" />
  <path
    d="M0-33Q9-26 21-23Q17-17 12.6-22Q8-17 4.2-22Q0-17-4.2-22Q-8-17-12.6-22Q-17-17-21-23Q-9-26 0-33Z"
    fill="#fff3d0"
  />
  <path
    d="M0-32.5L12.4-22.4Q8.3-17.8 4.4-22.3ZM0-32.5L-12.4-22.4Q-8.3-17.8-4.4-22.3Z"
    fill="#e0249a"
    stroke="none"
  />
</symbol>
<symbol
  id="scene-archive"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-13-21C-13-38 13-38 13-21Z" fill="currentColor" />
  <path d="M3-33.5Q13-31 13-21L6-21Q7-28 3-33.5Z" fill="#0a0c2230" stroke="none" />
  <path d="M0-34v-4" fill="none" stroke="#ffd76a" stroke-width="1.6" />
  <path d="M-16-19h32v16h-32z" fill="#1b2140" />
  <path
    d="M13-19h4v16h-4zM-17-19h4v16h-4zM6.5-19h3.5v16h-3.5zM-10-19h3.5v16h-3.5z"
    fill="#fff3d0"
  />
  <path d="M-19-22h38v4h-38zM-20-4h40v4h-40z" fill="#fff3d0" />
  <path d="M-5-11h10M0-16v10" fill="none" stroke="#5ff0e6" stroke-width="1.2" />
  <path d="M-3-14h6v6h-6z" fill="#5ff0e6" />
</symbol>
<symbol
  id="scene-works"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path
    d="M0-36L3-36L4-32L8-30.5L11-33L15.5-28.5L13-25L15-21L19-20L19-14L0-14L-19-14L-19-20L-15-21L-13-25L-15.5-28.5L-11-33L-8-30.5L-4-32L-3-36L0-36Z"
    fill="currentColor"
  />
  <path d="M-10-17a10 10 0 1 0 20 0a10 10 0 1 0-20 0" fill="#1b2140" stroke="none" />
  <path d="M-20-15h40v15h-40z" fill="#4a5878" />
  <path d="M-21-17h42v3h-42z" fill="#dbe5f7" />
  <path d="M-13 0v-12h26v12z" fill="#ffd76a" stroke="none" />
  <use href="#robot" x="-12" y="-12" width="12" height="12" />
  <use href="#robot" x="0" y="-12" width="12" height="12" />
  <path d="M-3-22a3 3 0 1 0 6 0a3 3 0 1 0-6 0" fill="#ffd76a" />
</symbol>
<symbol
  id="scene-furnace"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path
    d="M5-35a4 3 0 1 0 8 0a4 3 0 1 0-8 0M10-37a5 3 0 1 0 10 0a5 3 0 1 0-10 0M-11-33a3 2.4 0 1 0 6 0a3 2.4 0 1 0-6 0"
    fill="#f4f6ffaa"
    stroke="none"
  />
  <path d="M4-18L5-32L11-32L12-18ZM-11-18L-10-28L-5-28L-4-18Z" fill="#4a5878" />
  <path d="M-19 0L-15-17Q0-26 15-17L19 0Z" fill="currentColor" />
  <path d="M7-21Q12-19 15-17L19 0L11 0Z" fill="#0a0c2230" stroke="none" />
  <path d="M-9 0L-9-8C-9-18 9-18 9-8L9 0Z" fill="#5e0c22" />
  <path d="M-7 0Q-9-6-4-10L-3-7Q-2-12 1-14Q2-9 5-9Q9-4 7 0Z" fill="#ff6a2a" stroke="none" />
  <path d="M-3.5 0Q-4-4 0-8Q5-3 3.5 0Z" fill="#ffe9a0" stroke="none" />
  <use href="#debris" x="11" y="-9" width="10" height="10" />
</symbol>
<symbol
  id="scene-wharf"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M-18 0L-17-31L-12-31L-11 0Z" fill="currentColor" />
  <path d="M-17-4L-12-10L-17-16L-12-22L-17-28" fill="none" stroke-width="0.7" />
  <path d="M-21-31L-15-37L19-33L19-30L-21-28Z" fill="currentColor" />
  <path d="M0-29v8M12-29v10" fill="none" stroke="#fff3d0" />
  <path d="M-21-3h42v3h-42z" fill="#4a5878" />
  <use href="#ship" x="-7" y="-27" width="25" height="25" />
</symbol>
<symbol
  id="scene-trophy"
  viewBox="-22 -40 44 44"
  stroke="#0a0c22"
  stroke-width="0.9"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <path d="M0-33v-5" fill="none" stroke="#ffd76a" stroke-width="1.6" />
  <path d="M-15-4L-15-19C-15-38 15-38 15-19L15-4Z" fill="#3a0718" />
  <use href="#ravager" x="-12" y="-28" width="24" height="24" />
  <path
    d="M-15-4v-15C-15-38 15-38 15-19v15M-8-4v-16Q-8-31 0-33Q8-31 8-20v16"
    fill="none"
    stroke="#ffd76a"
    stroke-width="1.2"
  />
  <path d="M-17-6L17-6L20 0L-20 0Z" fill="currentColor" />
</symbol>
