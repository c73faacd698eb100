//! The records that an XLS workbook is made of, as [MS-XLS] specifies them. Whatever is cut short reads as `None`.

use encoding_rs::Encoding;

const EOF: u16 = 0x000a;
const CONTINUE: u16 = 0x003c;
pub const BOF: u16 = 0x0809;

// The flags of a text: its letters take two bytes each; it is followed by a reading aid; by runs of formatting.
const WIDE: u8 = 0x01;
const PHONETIC: u8 = 0x04;
const RICH: u8 = 0x08;
const RUN_BYTES: usize = 4;

/// A record, which is read from its start.
pub struct Record<'a> {
    pub kind: u16,
    /// What has not been read yet.
    data: &'a [u8],
    /// The rest of the stream, which may continue it.
    after: &'a [u8],
}

/// Shows `visit` each record of the part that the stream starts with, less the parts within it, such as charts.
pub fn each_record<'a, E>(
    mut stream: &'a [u8],
    cut_short: E,
    mut visit: impl FnMut(Record<'a>) -> Result<(), E>,
) -> Result<(), E> {
    let mut depth = 0;
    while let Some(record) = Record::first(stream) {
        stream = record.after;
        depth += i32::from(record.kind == BOF) - i32::from(record.kind == EOF);
        match depth {
            0 if record.kind == EOF => return Ok(()),
            ..=0 => break,
            1 => visit(record)?,
            _ => {}
        }
    }
    Err(cut_short)
}

impl<'a> Record<'a> {
    fn first(stream: &'a [u8]) -> Option<Self> {
        let (&[kind_low, kind_high, low, high], rest) = stream.split_first_chunk()?;
        let (data, after) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        Some(Self { kind: u16::from_le_bytes([kind_low, kind_high]), data, after })
    }

    /// How many bytes are left, without those of any record that continues it.
    pub fn left(&self) -> usize {
        self.data.len()
    }

    /// Whether anything is left, here or in a record that continues it.
    pub fn has_more(&mut self) -> bool {
        while self.data.is_empty() {
            let Some(next) = Self::first(self.after).filter(|next| next.kind == CONTINUE) else { return false };
            (self.data, self.after) = (next.data, next.after);
        }
        true
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.has_more().then_some(())?;
        self.data.split_off(..N)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.bytes().map(u8::from_le_bytes)
    }

    /// A number of two bytes.
    pub fn word(&mut self) -> Option<u32> {
        self.bytes().map(u16::from_le_bytes).map(u32::from)
    }

    pub fn skip(&mut self, mut count: usize) -> Option<&mut Self> {
        while count > 0 {
            self.has_more().then_some(())?;
            count -= self.data.split_off(..count.min(self.data.len()))?.len();
        }
        Some(self)
    }

    /// A text of so many letters: in Unicode, or in the code page of a workbook from before Excel 97.
    pub fn text(&mut self, length: u32, code_page: Option<&'static Encoding>) -> Option<String> {
        let length = length as usize;
        if let Some(encoding) = code_page {
            return Some(encoding.decode_without_bom_handling(self.data.split_off(..length)?).0.into_owned());
        } else if length == 0 && self.data.is_empty() {
            return Some(String::new());
        }
        let mut flags = self.byte()?;
        let runs = if flags & RICH == 0 { 0 } else { self.word()? as usize };
        let phonetic = if flags & PHONETIC == 0 { 0 } else { u32::from_le_bytes(self.bytes()?) as usize };
        let mut units: Vec<u16> = Vec::new();
        while units.len() < length {
            if self.data.is_empty() {
                // Each record that goes on with the letters says afresh how wide they are.
                flags = self.byte()?;
            } else if flags & WIDE == 0 {
                units.push(self.byte()?.into());
            } else {
                units.push(u16::from_le_bytes(self.bytes()?));
            }
        }
        self.skip(runs * RUN_BYTES)?.skip(phonetic)?;
        Some(String::from_utf16_lossy(&units))
    }
}
