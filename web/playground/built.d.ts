// What packaging/web/playground.js writes.

declare module "built/starts.json" {
  const starts: {
    group: "examples" | "templates";
    title: string;
    about: string;
    mod: import("../page/shared_mod.js").Mod;
  }[];
  export default starts;
}

declare module "built/names.json" {
  /** The fields and functions under each heading of the scripting reference. */
  const names: Record<string, import("@codemirror/autocomplete").Completion[]>;
  export default names;
}
