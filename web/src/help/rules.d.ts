/** The rules, by way of rulebook.ts. */
declare module "virtual:rules" {
  /** By language tag, the address of its chapters. */
  const rulebooks: Record<string, string>;
  export default rulebooks;
}
