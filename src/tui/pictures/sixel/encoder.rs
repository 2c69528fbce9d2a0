//! Pixels as sixels, in one set of colours for every tile so that no seam shows between them.

use std::{cmp::Reverse, fmt::Write};

use tiny_skia::Pixmap;

use crate::tui::{
    capabilities::Rgb,
    theme::{Palette, Role, mix},
};

const REGISTERS: usize = 256;

pub struct Encoder {
    colors: Vec<Rgb>,
    /// The nearest of them to each colour of six bits a part, once it has been needed.
    nearest: Vec<Option<u8>>,
}

impl Encoder {
    /// The colours are the theme's own, and the blends that their edges, shadows and tints make.
    pub fn new(palette: &Palette) -> Self {
        use Role::*;
        let mut colors = Vec::new();
        let mut blend = |from: Rgb, to: Rgb, steps: u8| {
            for color in (0..=steps).map(|step| mix(from, to, f32::from(step) / f32::from(steps))) {
                if !colors.contains(&color) {
                    colors.push(color);
                }
            }
        };
        let felt = palette[Felt];
        let face = palette[Face];
        blend(felt, mix(felt, [0; 3], 0.48), 3);
        blend(face, palette[Eyes], 6);
        for ink in [Hearts, Diamonds, Clubs, Spades, Gold, Robe, Back] {
            blend(face, palette[ink], 4);
        }
        for light in [Pointer, Slot, Face, HeldGlow, TargetGlow, HintGlow] {
            blend(felt, palette[light], 6);
        }
        for glow in [HeldGlow, TargetGlow, HintGlow] {
            blend(face, palette[glow], 3);
        }
        for paint in [Gold, Skin, Hair, Beard, Robe, Hearts, Diamonds, Leaf] {
            blend(palette[paint], palette[Eyes], 4);
        }
        for (one, other) in
            [(Gold, Hearts), (Gold, Robe), (Skin, Hearts), (Back, BackPattern), (Face, Mark)]
        {
            blend(palette[one], palette[other], 5);
        }
        colors.truncate(REGISTERS);
        Self { colors, nearest: vec![None; 1 << 18] }
    }

    fn register(&mut self, color: Rgb) -> u8 {
        // The felt has to match the text's cells around it, and is the first.
        if color == self.colors[0] {
            return 0;
        }
        let coarse = color.iter().fold(0, |bits, &part| bits << 6 | usize::from(part >> 2));
        *self.nearest[coarse].get_or_insert_with(|| {
            let [red, green, blue] = color.map(|part| part & !3 | 2);
            let square = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
            let distance = |&[r, g, b]: &Rgb| square(red, r) + square(green, g) + square(blue, b);
            let registers = 0..self.colors.len();
            registers.min_by_key(|&register| distance(&self.colors[register])).unwrap_or(0) as u8
        })
    }

    pub fn encode(&mut self, picture: &Pixmap, output: &mut String) {
        let pixels: &[[u8; 4]] = picture.data().as_chunks().0;
        let width = picture.width() as usize;
        let mut registers = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(PartialEq::eq) {
            let [color @ .., _] = run[0];
            registers.resize(registers.len() + run.len(), self.register(color));
        }
        // Unset pixels are left alone, so a last band of fewer than six rows spills nothing.
        let _ = write!(output, "\x1bP0;1q\"1;1;{width};{}", pixels.len() / width);
        let mut is_defined = [false; REGISTERS];
        let mut planes = vec![0_u8; REGISTERS * width];
        for (number, band) in registers.chunks(6 * width).enumerate() {
            let used = separate(band, width, &mut planes);
            // The commonest colour is one run under the whole band, and the others go over it.
            planes[used[0] * width..][..width].fill((1 << (band.len() / width)) - 1);
            *output += if number > 0 { "-" } else { "" };
            for (order, register) in used.into_iter().enumerate() {
                *output += if order > 0 { "$" } else { "" };
                if !std::mem::replace(&mut is_defined[register], true) {
                    let [red, green, blue] =
                        self.colors[register].map(|part| (u16::from(part) * 100 + 127) / 255);
                    let _ = write!(output, "#{register};2;{red};{green};{blue}");
                }
                let _ = write!(output, "#{register}");
                let plane = &mut planes[register * width..][..width];
                write_runs(plane, output);
                plane.fill(0);
            }
        }
        *output += "\x1b\\";
    }
}

/// Sets each pixel of a band in its register's plane, and gives those registers, the commonest first.
fn separate(band: &[u8], width: usize, planes: &mut [u8]) -> Vec<usize> {
    let mut counts = [0; REGISTERS];
    let mut used = Vec::new();
    for (bit, row) in band.chunks(width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            let register = usize::from(run[0]);
            for sixel in &mut planes[register * width + x..][..run.len()] {
                *sixel |= 1 << bit;
            }
            if counts[register] == 0 {
                used.push(register);
            }
            counts[register] += run.len();
            x += run.len();
        }
    }
    used.sort_by_key(|&register| Reverse(counts[register]));
    used
}

fn write_runs(plane: &[u8], output: &mut String) {
    let end = plane.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
    for run in plane[..end].chunk_by(u8::eq) {
        let symbol = char::from(b'?' + run[0]);
        match run.len() {
            length @ 4.. => _ = write!(output, "!{length}{symbol}"),
            length => output.extend(std::iter::repeat_n(symbol, length)),
        }
    }
}
