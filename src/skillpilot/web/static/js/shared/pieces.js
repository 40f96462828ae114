// Files as the contracts carry them: a name, and the bytes as pieces of base64.

import { Problem } from "./requests.js";
import { t } from "./texts.js";

const PIECE = /.{1,60000}/g;

/** @param {File} file @returns {Promise<Classroom.UploadedFile>} */
export function inPieces(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const [, base64 = ""] = String(reader.result).split(";base64,");
      resolve({ name: file.name, pieces: base64.match(PIECE) ?? [] });
    };
    reader.onerror = () => reject(new Problem(t("file_unreadable", { name: file.name })));
    reader.readAsDataURL(file);
  });
}

/** @param {Classroom.MaterialTemplate} materialTemplate */
export function blobOf({ pieces }) {
  return new Blob(pieces.map((piece) => Uint8Array.from(atob(piece), (c) => c.charCodeAt(0))));
}
