/** docs/rules.md, by way of rulebook.ts. */
declare module "virtual:rules" {
  const chapters: import("./chapters").Chapter[];
  export default chapters;
}
