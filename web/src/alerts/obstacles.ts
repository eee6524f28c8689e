/** Finds what keeps this browser from showing any notification. */

export type Obstacle = "insecure" | "home-screen" | "unable" | "blocked";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIphoneOrIpad = ({ userAgent, maxTouchPoints } = navigator) =>
  /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if ("Notification" in window) return Notification.permission === "denied" ? "blocked" : null;
  const onHomeScreen = "standalone" in navigator && navigator.standalone;
  return isIphoneOrIpad() && !onHomeScreen ? "home-screen" : "unable";
}
