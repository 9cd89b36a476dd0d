// The functions of src/wasm/bindings.cpp, and how a worker gets hold of them.

export type Row = [key: Uint8Array<ArrayBuffer>, value?: Uint8Array<ArrayBuffer>];

/** It has `first`, and stops short of `end`. */
export type KeyRange = [first: Uint8Array<ArrayBuffer>, end: Uint8Array<ArrayBuffer>];

export interface Program {
  /** Returns the final response. It asks `isCancelled` every so often while it works. */
  respond(request: string, sendPartial: (text: string) => void, isCancelled: () => boolean): string;
  clearRows(): void;
  loadRow(key: Uint8Array, value: Uint8Array): void;
  /** If there are any, the last response was void: load their rows, and ask again. */
  takeWanted(): KeyRange[];
  /** A row without a value has been erased. */
  takeChanges(): Row[];
}

export interface Bindings {
  Program: new (cores: number) => Program;
  provideAsset(name: string, bytes: Uint8Array): void;
  bench(): { signature: string; nodes: number; seconds: number; cpu: string };
}

export type CreateModule = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object;
}) => Promise<Bindings>;

/** The compiled program, and the files from assets/ that it is to have, by their names there. */
export interface Parts {
  /** How many cores the program is to say that it has. */
  cores: number;
  module: WebAssembly.Module;
  assets: [name: string, contents: Blob][];
}

export async function instantiate(create: CreateModule, parts: Parts): Promise<Bindings> {
  const bindings = await new Promise<Bindings>((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(parts.module, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  await provideAssets(bindings, parts.assets);
  return bindings;
}

export async function provideAssets(bindings: Bindings, assets: Parts['assets']): Promise<void> {
  const provide = async ([name, contents]: [string, Blob]) =>
    bindings.provideAsset(name, new Uint8Array(await contents.arrayBuffer()));
  await Promise.all(assets.map(provide));
}
