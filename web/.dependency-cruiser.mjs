/** Refuses import circles, even of types alone, and any way round the `Backend` interface. */
export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "one-place-chooses-the-backend",
      severity: "error",
      from: { pathNot: "^src/backend/(http/|index\\.ts$)" },
      to: { path: "^src/backend/http/" },
    },
  ],
  options: { includeOnly: "^src", tsPreCompilationDeps: true },
};
