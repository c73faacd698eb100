//! The systems, by name.

use super::written::{self, Written};
use super::{GameWorld, Report, Ruleset, field, guild, nebula, pantry, runic};
use crate::model::options::{Field, Options, Values};
use crate::model::{Lot, Packs, SeededRng, System};
use crate::problem::{Problem, Result};

/// The rules of any system. One that no pack has gets no rules at all, so that its saved rolls still print.
pub fn ruleset<'a>(
    system: System,
    packs: &'a Packs,
    world: impl FnOnce() -> Box<dyn GameWorld + 'a>,
) -> Box<dyn Ruleset + 'a> {
    coded_ruleset(system, packs).unwrap_or_else(|| Box::new(Written::new(system, packs, world())))
}

pub(super) fn coded_ruleset(system: System, packs: &Packs) -> Option<Box<dyn Ruleset + '_>> {
    Some(match system {
        System::Field => Box::new(field::Field::new(packs)),
        System::Pantry => Box::new(pantry::Pantry::new(packs)),
        System::Runic => Box::new(runic::Runic::new(packs)),
        System::Nebula => Box::new(nebula::Nebula::new(packs)),
        System::Guild => Box::new(guild::Guild::new(packs)),
        System::Written(_) => return None,
    })
}

/// What help says of a system's rolls: a line about them, and examples.
pub fn help(system: System) -> (&'static str, String) {
    let (summary, examples) = match system {
        System::Field => ("Two classes and an essence, for old-school games", field::EXAMPLES),
        System::Pantry => ("Ingredients by the ounce and the dollar, for GURPS Dungeon Fantasy", pantry::EXAMPLES),
        System::Runic => ("Runes and ranks, for d100 games", runic::EXAMPLES),
        System::Nebula => ("Gases from the nebulae, for Space Galleons", nebula::EXAMPLES),
        System::Guild => ("Methods, expertise and mishaps, for GURPS", guild::EXAMPLES),
        System::Written(_) => return ("Recipes, time and money", written::examples(system)),
    };
    (summary, examples.to_owned())
}

macro_rules! requests {
    ($($system:ident: $request:ty,)+) => {
        /// A roll that one system is asked for. Its option `system` says which, and so what the others are.
        #[derive(Debug, Clone)]
        pub enum Request {
            $($system($request),)+
            Written(System, written::Request),
        }

        impl Request {
            pub fn system(&self) -> System {
                match self {
                    $(Self::$system(_) => System::$system,)+
                    Self::Written(system, _) => *system,
                }
            }

            pub fn fields_of(system: System) -> Vec<Field> {
                match system {
                    $(System::$system => <$request>::fields(),)+
                    System::Written(_) => written::Request::fields(),
                }
            }
        }

        impl Options for Request {
            fn fields() -> Vec<Field> {
                Chosen::fields()
            }

            fn fields_for(values: &Values) -> Vec<Field> {
                let own = Chosen::take(values).map_or_else(|_| Vec::new(), |chosen| Self::fields_of(chosen.system));
                [Self::fields(), own].concat()
            }

            fn take(values: &Values) -> Result<Self, Problem> {
                match Chosen::take(values)?.system {
                    $(System::$system => <$request>::take(values).map(Self::$system),)+
                    system => written::Request::take(values).map(|request| Self::Written(system, request)),
                }
            }

            fn put(&self, values: &mut Values) {
                Chosen { system: self.system() }.put(values);
                match self {
                    $(Self::$system(request) => request.put(values),)+
                    Self::Written(_, request) => request.put(values),
                }
            }
        }
    };
}

request! {
    struct Chosen {
        /// The system whose rules are rolled
        #[field(positional())]
        system: System,
    }
}

requests! {
    Field: field::Request,
    Pantry: pantry::Request,
    Runic: runic::Request,
    Nebula: nebula::Request,
    Guild: guild::Request,
}

impl Request {
    pub fn resolve<'a>(
        &self,
        packs: &'a Packs,
        world: Box<dyn GameWorld + 'a>,
        pantry: Option<&[Lot]>,
        rng: &mut SeededRng,
    ) -> Result<Report> {
        match self {
            Self::Field(request) => request.resolve(packs, pantry, rng),
            Self::Pantry(request) => request.resolve(packs, &|name| world.ingredient(name), pantry, rng),
            Self::Runic(request) => request.resolve(packs, pantry, rng),
            Self::Nebula(request) => request.resolve(packs, pantry, rng),
            Self::Guild(request) => request.resolve(packs, pantry, rng),
            Self::Written(system, request) => {
                let system = packs.system(*system).map_err(|problem| problem.about("system").usage())?;
                request.resolve(&Written::new(system, packs, world), pantry, rng)
            }
        }
    }
}
