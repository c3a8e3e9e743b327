// A maze in a link's fragment. Version 1 is `#v1.`, then the maze's text in UTF-8, compressed as
// zlib (RFC 1950) and written in unpadded base64url. Every later release must open it.

import { fromBase64, toBase64Url, transcode } from "./bytes";

const MAX_TEXT_MEGABYTES = 128;

export async function toFragment(text: Uint8Array<ArrayBuffer>): Promise<string> {
  const packed = await transcode(text, new CompressionStream("deflate"));
  return `#v1.${toBase64Url(packed)}`;
}

/** The maze's text, still as bytes: the engine reads it as it would a file. */
export async function fromFragment(fragment: string): Promise<Uint8Array<ArrayBuffer>> {
  const [, version, payload = ""] = /^#v(\d{1,6})\.(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) {
    throw new Error("the link holds no maze\nhelp: a shared link has #v1. before its maze");
  }
  if (version !== "1") {
    throw new Error(
      `the link is of version ${version}, and this playground reads version 1\n` +
        "help: open it in a newer playground",
    );
  }
  try {
    const limit = MAX_TEXT_MEGABYTES * 2 ** 20;
    return await transcode(fromBase64(payload), new DecompressionStream("deflate"), limit);
  } catch (cause) {
    throw new Error(
      cause instanceof RangeError
        ? `the link's maze is past the limit of ${MAX_TEXT_MEGABYTES} MB of text`
        : "the link is damaged or cut short\nhelp: copy the whole link again",
      { cause },
    );
  }
}
