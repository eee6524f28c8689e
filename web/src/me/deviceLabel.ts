/** The first that matches counts, since most browsers also name those that they descend from. */
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom(e|ium)|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

type Browser = Pick<Navigator, "userAgent" | "maxTouchPoints"> & { standalone?: boolean };

/** Returns a name for this device that reads in any language, such as "Firefox, Android". */
export function deviceLabel({ userAgent, maxTouchPoints, standalone }: Browser = navigator) {
  const find = (names: Record<string, RegExp>) =>
    Object.keys(names).find((name) => names[name].test(userAgent));
  const system = find(SYSTEMS);
  // An iPad calls itself a Mac, and its home screen's app is a device apart from its Safari.
  const parts = [
    standalone ? "Black Angel" : find(BROWSERS),
    system === "Mac" && maxTouchPoints > 1 ? "iPad" : system,
  ];
  return parts.filter(Boolean).join(", ") || "?";
}
