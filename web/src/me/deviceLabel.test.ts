import { expect, test } from "vitest";
import { deviceLabel } from "./deviceLabel";

test.each([
  ["(Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0", 5, false, "Firefox, Android"],
  ["(Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0", 0, false, "Edge, Windows"],
  ["(Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1", 5, false, "Safari, iPad"],
  ["(iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148", 5, true, "Black Angel, iPhone"],
])("%s has its label", (userAgent, maxTouchPoints, standalone, label) => {
  expect(deviceLabel({ userAgent, maxTouchPoints, standalone })).toBe(label);
});
