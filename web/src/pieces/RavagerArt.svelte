<!-- The picture on a Ravager card. -->
<svelte:options namespace="svg" />

<rect width="100" height="44" fill="url(#g-sky-blood)" />
<use href="#land-ravager" width="100" height="44" />
<use href="#face-ravager" x="28" y="1" width="44" height="44" />
