/** The symbols that a hex of each terrain may show: one for each lane, so no strip repeats one. */
export const WORLDS = {
  orange: ["planet-0", "planet-1", "planet-2", "planet-3", "planet-4"],
  gray: ["station", "station-1", "station-2", "station-3", "station-4"],
  green: ["fleet", "fleet-1", "fleet-2", "fleet-3", "fleet-4"],
  asteroids: ["asteroids", "asteroids-1", "asteroids-2", "asteroids-3", "asteroids-4"],
};
