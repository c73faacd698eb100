// Bytes, text and base64.

/** As many arguments as any browser takes in one call. */
const CHUNK = 0x8000;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

/** @param {string} data */
export function fromBase64(data) {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {string} text */
export const encodeText = (text) => toBase64(new TextEncoder().encode(text));

/** @param {string} data */
export const decodeText = (data) => new TextDecoder().decode(fromBase64(data));

/** @param {import('../protocol.js').Picture} file */
export const blobOf = ({type, data}) => new Blob([fromBase64(data)], {type});

/**
 * An address for these bytes, which the caller must revoke.
 * @param {import('../protocol.js').Picture} file
 */
export const objectUrl = (file) => URL.createObjectURL(blobOf(file));
