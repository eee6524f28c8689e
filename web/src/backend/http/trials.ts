import type { TrialAnswer, TryPack } from "../trials";
import { bodyOf, client, TIME_LIMITS_MS } from "./client";

// The answer is cast, as openapi-fetch's types drop tuples.
export const tryPack: TryPack = (pack, tally, passphrase) =>
  bodyOf(
    client(null, TIME_LIMITS_MS.long).POST("/api/trials", { body: { pack, tally, passphrase } }),
  ) as Promise<TrialAnswer>;
