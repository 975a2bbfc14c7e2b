// What scripts/web.sh builds first, and folds into the page.
declare module "wasm-code" {
  const code: Uint8Array<ArrayBuffer>;
  export default code;
}

declare module "worker-source" {
  const source: string;
  export default source;
}
