/** Limits on data files. Input past one is refused before it is worked on. */
export const datasetLimits = {
  /** Of the file as it is saved. */
  bytes: 400 * 2 ** 20,
  /** Blank rows and titles included. A full Excel sheet has 1,048,576. */
  rows: 2_500_000,
  columns: 2000,
  /** Characters in one row of a text file. */
  rowLength: 2 ** 20,
  /** Of the parts of a workbook that are read, each on its own and once unzipped. */
  unpackedBytes: 1536 * 2 ** 20,
  /** Of a workbook's table of texts, which has to be held whole. */
  workbookTextBytes: 400 * 2 ** 20,
  sheets: 200,
  /** Of a mortality table or a curve. */
  tableRows: 5000,
  /** The header is sought in so many rows that are not blank, unless `header_row` names it. */
  titleRows: 100,
}
