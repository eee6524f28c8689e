declare module "virtual:catalogues" {
  /** By language tag: the language's own name, and the way to fetch its messages. */
  const catalogues: Record<string, { name: string; load: () => Promise<{ default: string }> }>;
  export default catalogues;
}
