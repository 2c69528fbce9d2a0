//! Kitty's Unicode placeholders, for tmux. Each cell of a picture is a character, whose colour is
//! the picture's id, so tmux moves and redraws it as it does any text.

use ratatui::{buffer::Buffer, style::Color};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    PlacedPicture, Renderer,
    tiles::{MOST_CELLS, Tile, Tiles},
    upload::{self, Packing},
};
use crate::tui::widgets::Scene;

const PLACEHOLDER: char = '\u{10eeee}';

/// The marks that stand for a row or a column, from 0 up, as the protocol numbers them.
const MARKS: [char; MOST_CELLS as usize] = [
    '\u{305}', '\u{30d}', '\u{30e}', '\u{310}', '\u{312}', '\u{33d}', '\u{33e}', '\u{33f}',
    '\u{346}', '\u{34a}', '\u{34b}', '\u{34c}', '\u{350}', '\u{351}', '\u{352}', '\u{357}',
    '\u{35b}', '\u{363}', '\u{364}', '\u{365}', '\u{366}', '\u{367}', '\u{368}', '\u{369}',
    '\u{36a}', '\u{36b}', '\u{36c}', '\u{36d}', '\u{36e}', '\u{36f}', '\u{483}', '\u{484}',
];

/// An id has to fit in a colour, and 0 is none.
const LAST_ID: u32 = 0xff_ffff;

/// One cell of a picture.
#[derive(Clone, Copy)]
struct Placeholder {
    id: u32,
    row: u16,
    column: u16,
}

pub struct Placeholders {
    tiles: Tiles,
    /// For each cell of the window.
    cells: Vec<Option<Placeholder>>,
    /// The commands that sent each picture in use, by its id.
    uploads: FxHashMap<u32, String>,
    last_id: u32,
}

impl Placeholders {
    pub fn new() -> Self {
        Self {
            // The cells' own backgrounds show through, whatever colour they really have.
            tiles: Tiles::new(None),
            cells: Vec::new(),
            uploads: FxHashMap::default(),
            // Every pane's pictures are in the one terminal.
            last_id: rand::random_range(1..=LAST_ID),
        }
    }

    /// Writes the placeholders into the frame, and gives the new pictures that they stand for.
    pub fn show(
        &mut self,
        pictures: &[PlacedPicture],
        scene: &mut Scene,
        renderer: &mut Renderer,
    ) -> String {
        self.cells.resize(scene.buffer.content.len(), None);
        let changed = self.tiles.update(pictures, scene, renderer);
        let output = changed.iter().map(|tile| self.send(tile, &scene.buffer)).collect();
        let texts = scene.buffer.content.iter_mut().zip(self.tiles.pictured());
        for (cell, (text, is_pictured)) in self.cells.iter_mut().zip(texts) {
            *cell = cell.filter(|_| is_pictured);
            if let Some(Placeholder { id, row, column }) = *cell {
                let symbols = [PLACEHOLDER, MARKS[usize::from(row)], MARKS[usize::from(column)]];
                text.set_symbol(&String::from_iter(symbols)).set_fg(Color::from_u32(id));
                text.modifier = Default::default();
            }
        }
        output
    }

    fn send(&mut self, Tile { cells, pixels }: &Tile, window: &Buffer) -> String {
        self.last_id = self.last_id % LAST_ID + 1;
        let id = self.last_id;
        for at in cells.positions() {
            let placeholder = Placeholder { id, row: at.y - cells.y, column: at.x - cells.x };
            self.cells[window.index_of(at.x, at.y)] = Some(placeholder);
        }
        let keys = format!("a=T,U=1,i={id},c={},r={}", cells.width, cells.height);
        // Wrapped one by one, its parts would be mixed with those of another pane's picture.
        let upload = through_tmux(&upload::commands(&keys, pixels, Packing::Small));
        self.uploads.insert(id, upload.clone());
        upload
    }

    /// Frees the pictures that no cell shows any more.
    pub fn delete_unused(&mut self) -> String {
        let used: FxHashSet<_> = self.cells.iter().flatten().map(|cell| cell.id).collect();
        let unused = self.uploads.extract_if(|id, _| !used.contains(id));
        unused.map(|(id, _)| through_tmux(&upload::delete(id))).collect()
    }

    pub fn resend(&self) -> String {
        self.uploads.values().map(String::as_str).collect()
    }

    pub fn delete(mut self) -> String {
        self.cells.clear();
        self.delete_unused()
    }
}

fn through_tmux(command: &str) -> String {
    format!("\x1bPtmux;{}\x1b\\", command.replace('\x1b', "\x1b\x1b"))
}
