/** Hands an event to src/ui/shell/web/page_window.cpp. */
type Send = (event: { kind: string } & Record<string, unknown>) => void;

/** What web/CMakeLists.txt has Emscripten export. Addresses in its memory are numbers. */
interface Program {
  ENV: Record<string, string>;
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
  };
  callMain(): void;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _tessera_answer(answer: number, text: number): void;
  _tessera_event(text: number): void;
  /** The page sets this, and library.js calls it. */
  serve(service: string, text: string, answer: number): void;
}

/** Tests give the program further environment variables, and read the files that it then writes. */
interface Window {
  tesseraEnvironment?: Record<string, string>;
  tessera: Program;
}

// What library.js has from Emscripten.
declare const Module: Program;
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare const GL: {
  registerContext(context: WebGL2RenderingContext, attributes: object): number;
  getContext(handle: number): { GLctx: WebGL2RenderingContext };
  deleteContext(handle: number): void;
};
