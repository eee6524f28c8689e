/** The catalogues, by way of catalogues.ts. */
declare module "virtual:catalogues" {
  /** By language tag: where its messages are, and the few that are needed without them. */
  const catalogues: Record<
    string,
    { address: string; name: string; note: string; failed: string; tryAgain: string }
  >;
  export default catalogues;
}
