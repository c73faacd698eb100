//! The zip archive of XML parts that a workbook is.

use std::io::{Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use super::sheet::damaged;
use crate::import::notes::too_big;
use crate::model::limits;
use crate::problem::Problem;

pub struct Archive<'a> {
    name: &'a str,
    zip: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Archive<'a> {
    /// Refuses an archive whose parts say that they unpack to too much. The unpacker holds each to its word.
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Result<Self, Problem> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(name, &error))?;
        let sizes = (0..zip.len()).map(|at| zip.by_index_raw(at).map_or(0, |part| part.size()));
        if sizes.fold(0, u64::saturating_add) > limits::FILE_BYTES {
            return Err(too_big(&format!("{name} unpacks to too much")).hint("save the sheet as \"CSV UTF-8\""));
        }
        Ok(Self { name, zip })
    }

    /// The text of a part, if there is one at this path.
    pub fn part(&mut self, path: &str) -> Result<Option<String>, Problem> {
        let part = match self.zip.by_name(path) {
            Err(ZipError::FileNotFound) => return Ok(None),
            part => part.map_err(|error| damaged(self.name, &error))?,
        };
        let mut text = String::new();
        part.take(limits::FILE_BYTES).read_to_string(&mut text).map_err(|error| damaged(self.name, &error))?;
        Ok(Some(text))
    }
}

/// One step through an XML part. Names are without their prefixes.
pub enum Xml<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let found =
            self.0.attributes().with_checks(false).flatten().find(|own| own.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }
}

/// Shows `visit` each step through a part of the workbook `name`.
pub fn walk(name: &str, xml: &str, mut visit: impl FnMut(Xml<'_>) -> Result<(), Problem>) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|error| damaged(name, &error))? {
            Event::Start(tag) => visit(Xml::Open(tag.local_name().as_ref(), Attributes(&tag)))?,
            Event::End(tag) => visit(Xml::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Xml::Text(&text))?,
            Event::CData(text) => visit(Xml::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(|error| damaged(name, &error))? {
                Some(letter) => visit(Xml::Text(letter.encode_utf8(&mut [0; 4])))?,
                None => visit(Xml::Text(resolve_predefined_entity(&entity).unwrap_or_default()))?,
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
