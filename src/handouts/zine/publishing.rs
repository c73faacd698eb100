//! What `publishing.typ` is told of a publisher's choices.

use serde::Serialize;

use super::Zine;
use crate::markup::anchor;
use crate::model::{BleedPicture, Columns, CoverTitle, Extent};
use crate::plain::joined;
use crate::view::{Picture, Viewer};

#[derive(Debug, Clone, Serialize)]
pub struct PublishingView {
    /// None leaves it to the look.
    pub columns: Option<Columns>,
    pub bleed_cover: Option<BleedCoverView>,
    pub bleed_back: Option<BleedView>,
}

/// A cover that is all picture.
#[derive(Debug, Clone, Serialize)]
pub struct BleedCoverView {
    pub picture: String,
    pub alt: String,
    pub title: String,
    pub subtitle: String,
    pub byline: String,
    /// Where they stand.
    pub words: CoverTitle,
}

/// A picture to the edge of the bleed.
#[derive(Debug, Clone, Serialize)]
pub struct BleedView {
    pub picture: String,
    pub alt: String,
    pub caption: String,
    /// The label that links to it look for, if it has a name.
    pub target: String,
    pub band: bool,
    pub height: Option<HeightView>,
}

/// A share of the page's height, and so many millimetres.
#[derive(Debug, Clone, Serialize)]
pub struct HeightView {
    pub share: f64,
    pub mm: f64,
}

impl Viewer {
    pub(super) fn publishing(&mut self, zine: &Zine) -> PublishingView {
        let front = &zine.front;
        let given = |text: &Option<String>| text.clone().unwrap_or_default();
        let image = zine.cover.first().and_then(|thing| thing.image.clone()).filter(|_| front.has_bleed_cover());
        let bleed_cover = image.map(|image| BleedCoverView {
            picture: self.pictures.add(Picture::Given(image)),
            alt: given(&front.title),
            title: given(&front.title),
            subtitle: given(&front.subtitle),
            byline: joined([&given(&front.author), &given(&front.date)], " · "),
            words: front.cover_title.unwrap_or_default(),
        });
        let bleed_back = zine.back_picture.as_ref().and_then(|picture| self.bleed(picture, zine));
        PublishingView { columns: front.columns, bleed_cover, bleed_back }
    }

    /// None if the zine does not hold the picture.
    pub(super) fn bleed(&mut self, picture: &BleedPicture, zine: &Zine) -> Option<BleedView> {
        let height = |height| match height {
            Extent::Share(share) => HeightView { share, mm: 0.0 },
            Extent::Length(length) => HeightView { share: 0.0, mm: length.mm() },
        };
        Some(BleedView {
            picture: self.pictures.add(Picture::Given(zine.images.get(&picture.address)?.clone())),
            alt: picture.description.clone(),
            caption: picture.caption.clone(),
            target: picture.name.as_deref().map(anchor).unwrap_or_default(),
            band: picture.band,
            height: picture.height.map(height),
        })
    }
}
