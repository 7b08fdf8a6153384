/** What both A4 and US Letter have left inside the margins of print.css, in millimetres. */
const PAGE = { width: 186, height: 252 };

const PIXELS_A_MILLIMETRE = 96 / 25.4;

const POINT_SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];

/** Finds the largest type in which the sheet is one page, and says whether there is any. */
export function fitToPage(paper: HTMLElement): boolean {
  // On a screen the sheet is as wide as the screen allows, so it is measured as it would be on paper.
  paper.style.cssText = `width: ${PAGE.width}mm; padding: 0; border: 0`;
  const fitting = POINT_SIZES.find((size) => {
    paper.style.fontSize = `${size}pt`;
    return paper.offsetHeight <= PAGE.height * PIXELS_A_MILLIMETRE;
  });
  paper.style.cssText = `font-size: ${paper.style.fontSize}; --page-height: ${PAGE.height}mm`;
  return fitting !== undefined;
}
