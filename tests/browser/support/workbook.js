// Workbooks for the tests, written as plainly as a spreadsheet will read them.
import { crc32, deflateRawSync } from "node:zlib";

/** A zip archive. Each entry has a `name` and a `text`, or else its `packed` bytes with their `size`. */
export function zip(entries) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const { name, text = "", packed = deflateRawSync(text), size = Buffer.byteLength(text) } of entries) {
    // Both headers have these: the version, flags, method, time, date, checksum, sizes and lengths.
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    [crc32(text), packed.length, size].forEach((number, index) => shared.writeUInt32LE(number, 10 + 4 * index));
    shared.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    bodies.push(Buffer.concat([Buffer.from("PK\x03\x04"), shared, Buffer.from(name), packed]));
    directory.push(Buffer.concat([Buffer.from("PK\x01\x02\x14\0"), shared, place, Buffer.from(name)]));
    offset += bodies.at(-1).length;
  }
  const end = Buffer.concat([Buffer.from("PK\x05\x06"), Buffer.alloc(18)]);
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const cell = (value) => (typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${escaped(value)}</t></is></c>`);
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** `sheets` has the rows of each sheet by its name. A row is a list of cells, or its XML. `extra` are further entries. */
export function xlsx(sheets, extra = []) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1)).join("");
  const row = (cells) => (Array.isArray(cells) ? `<row>${cells.map(cell).join("")}</row>` : cells);
  return zip([
    { name: "_rels/.rels", text: `<Relationships><Relationship Id="r" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>` },
    { name: "xl/workbook.xml", text: `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${escaped(name)}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>` },
    { name: "xl/_rels/workbook.xml.rels", text: `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>` },
    ...Object.values(sheets).map((rows, index) => ({ name: `xl/worksheets/sheet${index + 1}.xml`, text: `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>` })),
    ...extra,
  ]);
}

/** One sheet, whose rows are given as XML. */
export function ods(rows) {
  return zip([
    { name: "mimetype", text: "application/vnd.oasis.opendocument.spreadsheet" },
    { name: "META-INF/manifest.xml", text: "<manifest:manifest/>" },
    { name: "content.xml", text: `<office:document-content><table:table table:name="Liga">${rows}</table:table></office:document-content>` },
  ]);
}

/** A workbook of 4 MB whose shared strings unpack to 4 GB. It states that they unpack to `size`. */
export function overpacked(size) {
  const spaces = deflateRawSync(Buffer.alloc(40_000_000, " "), { finishFlush: 2 });
  const packed = Buffer.concat([...Array(100).fill(spaces), deflateRawSync("")]);
  return xlsx({ Season: [["Ana", 150]] }, [{ name: "xl/sharedStrings.xml", packed, size }]);
}
