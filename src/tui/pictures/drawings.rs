//! The drawings in `assets/art/deck.svg`, in a theme's colours.

use std::cell::OnceCell;

use cardroom_cards::Suit;
use resvg::usvg::{Node, Options, Resolvers, Tree};
use tiny_skia::{Path, Pixmap, Transform};

use crate::tui::{
    capabilities::Rgb,
    theme::{Palette, Role},
};

const DECK: &str = include_str!("../../../assets/art/deck.svg");

const TESTED: &str = "the tests draw every picture";

pub struct Drawings {
    pub palette: Palette,
    /// A suit has its own colours and pip, so the file is read for each that is wanted.
    by_suit: [OnceCell<Tree>; Suit::ALL.len()],
}

impl Drawings {
    pub fn new(palette: Palette) -> Self {
        Self { palette, by_suit: Default::default() }
    }

    pub fn draw(&self, id: &str, suit: Suit, transform: Transform, canvas: &mut Pixmap) {
        let drawing = self.tree(suit).node_by_id(id).expect(TESTED);
        // resvg would put the corner of the drawing's bounds at the origin.
        let bounds = drawing.abs_layer_bounding_box().expect(TESTED);
        let in_place = transform.pre_translate(bounds.x(), bounds.y());
        resvg::render_node(drawing, in_place, &mut canvas.as_mut());
    }

    /// The outline of a suit or of a mark's symbol, to paint in any colour.
    pub fn symbol(&self, id: &str) -> &Path {
        outline(self.tree(Suit::Spades), id)
    }

    fn tree(&self, suit: Suit) -> &Tree {
        self.by_suit[suit as usize].get_or_init(|| {
            let pip = |suit: Suit| format!(r##"id="pip" href="#{}""##, suit.name());
            let style_sheet = Some(style_sheet(&self.palette, suit));
            let options = Options { style_sheet, ..Options::default() };
            parse(&DECK.replace(&pip(Suit::Spades), &pip(suit)), &options)
        })
    }
}

/// One of the program's own files.
pub fn parse(svg: &str, options: &Options) -> Tree {
    Tree::from_str(svg, options, &Resolvers::default()).expect(TESTED)
}

pub fn outline<'a>(tree: &'a Tree, id: &str) -> &'a Path {
    match tree.node_by_id(id) {
        Some(Node::Path(path)) => path.data(),
        _ => unreachable!("{TESTED}"),
    }
}

/// The colour that each class in the file stands for.
fn classes(palette: &Palette, suit: Suit) -> [(&'static str, Rgb); 13] {
    let [cloak, lining] = palette.clothes(suit);
    [
        ("back", palette[Role::Back]),
        ("back-pattern", palette[Role::BackPattern]),
        ("beard", palette[Role::Beard]),
        ("cloak", cloak),
        ("eyes", palette[Role::Eyes]),
        ("face", palette[Role::Face]),
        ("gold", palette[Role::Gold]),
        ("hair", palette[Role::Hair]),
        ("hearts", palette[Role::Hearts]),
        ("ink", palette[suit.into()]),
        ("leaf", palette[Role::Leaf]),
        ("lining", lining),
        ("skin", palette[Role::Skin]),
    ]
}

fn style_sheet(palette: &Palette, suit: Suit) -> String {
    let mut sheet = String::new();
    for (class, [red, green, blue]) in classes(palette, suit) {
        let color = format!("rgb({red}, {green}, {blue}) !important");
        sheet += &format!(".{class} {{ fill: {color} }} .{class}-line {{ stroke: {color} }}\n");
    }
    sheet
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        settings::{Graphics, Settings},
        tui::{Capabilities, theme::Theme},
    };

    /// Any other would keep the file's own colour in every theme.
    #[test]
    fn every_class_in_the_deck_has_a_colour_of_the_theme() {
        let mut settings = Settings::default();
        settings.graphics = Graphics::Kitty;
        let palette = Theme::new(&settings, &Capabilities::detect()).pictures.unwrap().palette;
        let known = classes(&palette, Suit::Spades).map(|(class, _)| class);
        let lists = DECK.split("class=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let used: Vec<_> = lists.flat_map(str::split_whitespace).collect();
        assert!(used.contains(&"gold-line"));
        for class in used.into_iter().map(|class| class.trim_end_matches("-line")) {
            assert!(class == "none" || known.contains(&class), "{class}");
        }
    }
}
