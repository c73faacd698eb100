//! Mushrooms with a cap and a stem.

use super::leaf::turf;
use crate::art::Paint;
use crate::art::curve::*;
use crate::art::paint::*;
use crate::art::pen::*;
use crate::model::Mark;
use kurbo::Point;

/// Draws a specimen with one or two smaller ones beside it. `one` is told whether it is drawing a young one.
pub fn troop(pen: &mut Pen, gap: f64, mut one: impl FnMut(&mut Pen, bool)) {
    let way = pen.pick([-1.0, 1.0]);
    turf(pen, gap + 14.0);
    let mut plan = vec![(0.0, 0.0, pen.jitter(7.0), 1.0), (gap, 1.5, pen.range(8.0, 20.0), pen.range(0.52, 0.68))];
    if pen.odds(0.75) {
        plan.push((-gap * 0.85, 2.0, -pen.range(8.0, 22.0), pen.range(0.34, 0.48)));
    }
    for (x, y, lean, size) in plan {
        pen.at(place((x * way, y), lean * way, size), |pen| one(pen, size < 0.5));
    }
}

/// The build of one species.
#[derive(Debug, Clone, Copy)]
struct Toadstool {
    /// The right half of the cap, from the crown to the rim at (1, 0).
    cap: &'static str,
    radius: f64,
    height: f64,
    /// Half-widths of the stem from the foot up.
    stem: &'static [f64],
    paint: Paint,
    gills: usize,
    ring: bool,
}

const DOME: &str = "M0-.8C.6-.8 1-.4 1 0";

impl Toadstool {
    /// Draws it standing on the origin, and `finish` in the frame of the cap.
    fn draw(self, pen: &mut Pen, bend: f64, finish: impl FnOnce(&mut Pen)) {
        let stalk = Spine::grow((0.0, 0.0), -bend * 0.3, self.height, bend);
        let frame = place(stalk.at(0.98), stalk.heading(1.0), self.radius);
        pen.at(frame, |pen| {
            let underside = oval(Point::ZERO, 0.98, 0.24);
            pen.part(&underside, if self.gills == 0 { BRASS.pale(0.35) } else { TAN.pale(0.45) }, LINE);
            pen.line(&(stretch(0.97, 0.23) * join(wheel(&path("M0-.15V-1"), self.gills))), FINE);
            pen.stipple(&underside, if self.gills == 0 { self.radius as usize } else { 0 });
        });
        let outline = stalk.limb(self.stem);
        pen.wash(&outline, IVORY);
        pen.on_page(&outline, |pen, region| pen.wash(&region.crescent(0.4), IVORY.dark(0.1)));
        pen.line(&outline, 0.8);
        let girth = |t: f64| blend(self.stem, t);
        let shadow = spread((self.height / 2.6) as usize, 0.04, 0.96);
        let shadow = shadow.map(|t| {
            bow(stalk.beside(t, girth(t) * 0.95), stalk.beside(t - 0.015, girth(t) * (0.45 - t * t * 0.5)), 0.1)
        });
        pen.line(&join(shadow), FINE);
        pen.skin_with(&outline, IVORY, &[Mark::Woody, Mark::Bony]);
        if self.ring {
            pen.at(place(stalk.at(0.68), stalk.heading(0.68), girth(0.68)), |pen| {
                pen.part(
                    &path("M-1-.4Q0-.1 1-.4Q1.2 .5 1.7 1Q1.2 1.5 .6 1.25Q0 1.7-.6 1.25Q-1.2 1.5-1.7 1Q-1.2 .5-1-.4Z"),
                    IVORY,
                    LINE,
                );
                pen.line(&path("M.6 1.25 .4 .2M-.6 1.25-.4 .2M1.1 1.1 .8 .3"), FINE);
            });
        }
        pen.at(frame, |pen| {
            let cap = turned(&path(&format!("{}Q.8-.14 0-.15", self.cap)));
            pen.body(&cap, self.paint);
            finish(pen);
        });
    }
}

pub fn cap(pen: &mut Pen) {
    let caps @ [dome, .., flat] = [
        DOME,
        "M0-.58C.5-.58 .9-.35 1 0",
        "M0-.72C.2-.72 .2-.52 .4-.46Q.9-.3 1 0",
        "M0-.95C.25-.95 .5-.4 1 0",
        "M0-.45C.15-.45 .25-.52 .45-.5Q.95-.45 1 0",
    ];
    let stems: [&[f64]; 3] = [&[5.5, 7.5, 4.6, 4.2, 4.0, 3.8, 3.8], &[5.5, 5.0, 4.0, 4.0], &[3.5, 5.0, 4.4, 3.6]];
    let paint = pen.tint("red crimson rust amber brown violet tan");
    let (radius, height) = (pen.range(26.0, 33.0), pen.range(40.0, 50.0));
    let cap = pen.variety(&[("cap amanita", dome), ("brittlegill", flat)], caps);
    let ring = pen.variety(&[("cap amanita angel bridegroom", true), ("brittlegill", false)], [true, true, false]);
    let kind = Toadstool { cap, radius, height, stem: pen.pick(stems), paint, gills: 34, ring };
    let scaly = (pen.odds(0.4) || pen.called("pholiota")) && !pen.has(Mark::Spotted);
    troop(pen, 24.0, |pen, young| {
        let kind =
            if young { Toadstool { cap: DOME, radius: radius * 0.8, gills: 14, ring: false, ..kind } } else { kind };
        let bend = pen.jitter(18.0);
        kind.draw(pen, bend, |pen| {
            let cap = turned(&path(&format!("{}L.8-.15H0", kind.cap)));
            let flecks = pen.scatter(&cap, if scaly { 14 } else { 0 }, 0.065);
            pen.line(&join(flecks.into_iter().map(|at| bow(at + (0.05, 0.0), at - (0.05, 0.0), 0.4))), 0.45);
            pen.line(
                &join(
                    spread(9, -0.85, 0.3).map(|x| lines([(x, -0.17 + x * x * 0.11), (x * 0.93, -0.25 + x * x * 0.11)])),
                ),
                FINE,
            );
        });
    });
}

pub fn bolete(pen: &mut Pen) {
    let (paint, radius, height) =
        (pen.tint("brown rust copper tan crimson"), pen.range(27.0, 33.0), pen.range(32.0, 40.0));
    let stems: [&[f64]; 3] = [&[8.0, 14.0, 13.0, 9.5, 8.0], &[7.0, 11.0, 11.0, 9.0, 7.0], &[9.0, 12.5, 9.5, 7.5, 7.0]];
    let cap = pen.pick(["M0-.85C.7-.85 1.15-.3 1 0", "M0-.68C.75-.72 1.15-.3 1 0"]);
    let kind = Toadstool { cap, radius, height, stem: pen.pick(stems), paint, gills: 0, ring: false };
    troop(pen, 28.0, |pen, young| {
        let bend = pen.jitter(16.0);
        Toadstool { radius: if young { radius * 0.72 } else { radius }, ..kind }.draw(pen, bend, |pen| {
            pen.stroke(&path("M-.76-.32Q-.62-.52-.36-.57"), paint.pale(0.55), 1.6);
        });
        let net = oval((-2.0, -height * 0.4), 5.0, height * 0.25);
        let flecks = pen.scatter(&net, 9, 1.0).into_iter().map(|at| lines([at, at + (0.0, 2.2)]));
        pen.line(&join(flecks), FINE);
    });
}

pub fn bonnet(pen: &mut Pen) {
    let paint = pen.tint("tan grey pink violet sky amber");
    let cap =
        pen.pick(["M0-1.3C.7-1.3 .75-.5 1 0", "M0-1.55C.25-1.5 .2-1.2 .5-.95Q.9-.55 1 0", "M0-1.1C.7-1.1 1-.55 1 0"]);
    turf(pen, 34.0);
    let mut shares: Vec<f64> = spread(pen.count(4, 5), -1.0, 1.0).collect();
    shares.sort_by(|a, b| (a - 0.1).abs().total_cmp(&(b - 0.1).abs()));
    for (rank, share) in shares.into_iter().enumerate() {
        let height = 58.0 - rank as f64 * 7.5 + pen.jitter(3.0);
        let kind = Toadstool {
            cap,
            radius: 4.5 + height * 0.17,
            height,
            stem: &[2.0, 1.4, 1.2],
            paint,
            gills: 12,
            ring: false,
        };
        pen.at(place((share * 9.0, 0.0), share * 48.0, 1.0), |pen| {
            kind.draw(pen, -share * 30.0, |pen| {
                pen.line(&join(spread(6, -0.75, 0.6).map(|x| bow((x, -0.14), (x * 0.5, -0.85), -x * 0.08))), FINE);
            });
        });
    }
}

pub fn funnel(pen: &mut Pen) {
    let (paint, reach, height) =
        (pen.tint("amber gold orange tan black"), pen.range(24.0, 31.0), pen.range(44.0, 54.0));
    troop(pen, 27.0, |pen, young| {
        let rib = |x: f64, foot: f64| {
            let top = Point::new(x * reach, -height + (1.0 - x * x) * 6.0);
            curve([(x * 4.5, -foot).into(), (x * (4.0 + reach * 0.2), -height * 0.58).into(), top])
        };
        let horn = chain([rib(-1.0, 0.0), rib(1.0, 0.0).reverse_subpaths(), bow((4.5, 0.0), (-4.5, 0.0), 0.2)]);
        pen.solid(&horn, paint.pale(0.3));
        let gills = spread(if young { 5 } else { 11 }, -0.85, 0.85).zip(sides());
        pen.line(&join(gills.map(|(x, side)| rib(x, height * (0.32 + side * 0.08)))), FINE);
        let rim = pen.ring((0.0, -height), (reach + 2.0, 8.0), 14, 0.04);
        let rim = blob(rim.into_iter().map(|at| at + (0.0, libm::sin(at.x * 0.3 + reach) * 1.6)));
        pen.part(&rim, paint, BOLD);
        let hollow = lens((-reach * 0.55, -height), (reach * 0.6, -height), 6.0);
        pen.wash(&hollow, paint.dark(0.25));
        pen.hatch(&hollow, 48.0, 1.35);
        pen.line(&bow((reach * 0.6, -height), (-reach * 0.55, -height), 0.1), LINE);
        pen.skin(&rim, paint);
    });
}
