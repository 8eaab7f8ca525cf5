// What the build puts beside these sources as it bundles them; see packaging/web/site.js.

declare module "built/program.js" {
  /** A file or folder of Emscripten's file system, which is in memory. */
  export interface FileNode {
    mode: number;
    mtime: number;
    usedBytes: number;
  }

  export interface Stream {
    node: FileNode;
    path: string;
  }

  export interface FileSystem {
    streams: (Stream | null)[];
    analyzePath(path: string): { object: FileNode | null };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, contents: Uint8Array | string): void;
    unlink(path: string): void;
    rmdir(path: string): void;
  }

  export interface OpenAL {
    contexts: Record<number, { audioCtx: AudioContext; interval: number }>;
  }

  export type Lock = "unlock" | "read" | "write" | "claim";

  /** What the scripts may call through `luamino.page`. Arguments and answers go as JSON. */
  export type Services = Record<string, (argument: any) => unknown>;

  export interface Program {
    AL: OpenAL;
    FS: FileSystem;
    ENV: Record<string, string>;
    callMain(words: string[]): number;
    _lm_step(): number;
    // These four are for web/imports.js.
    sockets?: object;
    services: Services;
    lock(file: number, lock: Lock): boolean;
    gl?: WebGL2RenderingContext;
  }

  export default function create(settings: {
    print(line: string): void;
    printErr(line: string): void;
    preRun: ((program: Program) => void)[];
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Program>;
}

declare module "built/*.bin" {
  const address: string;
  export default address;
}

declare module "built/fonts.json" {
  /** The names of the files in fonts/ that are loaded when they are needed. */
  const names: string[];
  export default names;
}
