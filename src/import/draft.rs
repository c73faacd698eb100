//! An entry of any sort, while its cells are being read.

use super::options::Target;
use crate::model::rules::Recipes;
use crate::model::{Category, Ingredient, Item, Pack, Potion};
use crate::problem::Place;

/// An entry in an ingredient's shape, with what only a potion has beside it.
pub struct Draft {
    pub entry: Ingredient,
    pub category: Option<Category>,
    pub systems: Recipes,
    pub credit: Option<String>,
    pub target: Target,
    pub place: Place,
}

impl Draft {
    pub fn new(target: Target, place: Place) -> Self {
        Self { entry: Ingredient::default(), category: None, systems: Recipes::default(), credit: None, target, place }
    }

    pub fn add_to(self, pack: &mut Pack) {
        let Self { entry, category, systems, credit, target, .. } = self;
        if target == Target::Ingredients {
            return pack.ingredients.push(entry);
        }
        let Ingredient { name, label, rarity, properties, value, price, unit, appearance, .. } = entry;
        let Ingredient { description, secret, fields, unprinted, drawing, image, markdown, copies, .. } = entry;
        if target == Target::Items {
            return pack.items.push(Item {
                name,
                label,
                rarity,
                value,
                price,
                unit,
                appearance,
                description,
                secret,
                fields,
                unprinted,
                drawing,
                image,
                markdown,
                copies,
            });
        }
        pack.potions.push(Potion {
            recipe: None,
            credit,
            name,
            category,
            label,
            rarity,
            properties,
            value,
            price,
            unit,
            appearance,
            effect: description,
            secret,
            fields,
            unprinted,
            systems,
            drawing,
            image,
            markdown,
            copies,
        });
    }
}
