// The module that Emscripten makes of the program.

export default function createProgram(options: {
  canvas: HTMLCanvasElement;
  noInitialRun: boolean;
  onAbort(reason: unknown): void;
  preRun: ((program: Program) => void)[];
  instantiateWasm(
    imports: WebAssembly.Imports,
    use: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<Program>;
