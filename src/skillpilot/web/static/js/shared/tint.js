// Gives each subject its colour, without knowing any subject.

/** Neighbours in this list are far apart on the colour wheel. Red is left to errors. */
const HUES = [255, 55, 160, 315, 220, 340, 145, 195, 295];

/**
 * The attributes for a `.tinted` element. An id always gets the same colour, and the parts of one
 * whole, numbered by `index`, get different ones.
 * @param {string} id @param {number} [index]
 */
export function tint(id, index = 0) {
  const sum = [...id].reduce((total, letter) => total + letter.codePointAt(0), 0);
  return { "--hue": HUES[(sum + index) % HUES.length] };
}
