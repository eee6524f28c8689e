/**
 * Makes text follow the player's text size. Each font size that is written in pixels is multiplied
 * by `--type`, which `styles/tokens.css` sets.
 */
const SIZE = { "font-size": /^()([\d.]+px)$/, font: /^(\d{3} )([\d.]+px)/ };

function scale(declaration) {
  const size = SIZE[declaration.prop];
  declaration.value = declaration.value.replace(size, "$1calc($2 * var(--type))");
}

export default {
  plugins: [{ postcssPlugin: "text-size", Declaration: { "font-size": scale, font: scale } }],
};
