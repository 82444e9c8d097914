import url from "../../wasm/generated/core.wasm?url";

export async function moduleBytes(): Promise<ArrayBuffer> {
  return (await fetch(url)).arrayBuffer();
}
