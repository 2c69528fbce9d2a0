//! Pixels as sixels, in one set of colours for every tile so that no seam shows between them.

use std::{cmp::Reverse, fmt::Write};

use crate::tui::{
    abilities::Rgb,
    pictures::ornaments::TINT,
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
        let (felt, face) = (palette[Felt], palette[Face]);
        blend(felt, mix(felt, [0; 3], 0.5), 6);
        blend(face, palette[Eyes], 9);
        for ink in [Hearts, Diamonds, Clubs, Spades, Gold, Robe, Back] {
            blend(face, palette[ink], 4);
        }
        for light in [Pointer, Slot, Face, HeldGlow, TargetGlow, HintGlow] {
            blend(felt, palette[light], 6);
        }
        for under in [Face, Hearts, Diamonds, Clubs, Eyes, Robe, Skin, Gold, Hair] {
            let held = |color| mix(color, palette[HeldGlow], TINT);
            blend(held(face), held(palette[under]), 3);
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
            let distance = |other: &Rgb| -> u32 {
                color
                    .iter()
                    .zip(other)
                    .map(|(one, other)| u32::from((one & !3 | 2).abs_diff(*other)).pow(2))
                    .sum()
            };
            (0..=u8::MAX)
                .zip(&self.colors)
                .min_by_key(|(_, other)| distance(other))
                .map_or(0, |(register, _)| register)
        })
    }

    pub fn encode(&mut self, pixels: &[Rgb], width: usize, output: &mut String) {
        let registers: Vec<_> = pixels.iter().map(|&color| self.register(color)).collect();
        // Unset pixels are left alone, so a last band of fewer than six rows spills nothing.
        let _ = write!(output, "\x1bP0;1q\"1;1;{width};{}", pixels.len() / width);
        let (mut is_defined, mut planes) = ([false; REGISTERS], vec![0_u8; REGISTERS * width]);
        for (number, band) in registers.chunks(6 * width).enumerate() {
            let mut counts = [0_u32; REGISTERS];
            for (bit, row) in band.chunks(width).enumerate() {
                for (x, &register) in row.iter().enumerate() {
                    planes[usize::from(register) * width + x] |= 1 << bit;
                    counts[usize::from(register)] += 1;
                }
            }
            let mut used: Vec<_> = (0..REGISTERS).filter(|&it| counts[it] > 0).collect();
            used.sort_by_key(|&register| Reverse(counts[register]));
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

fn write_runs(plane: &[u8], output: &mut String) {
    let end = plane.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
    for run in plane[..end].chunk_by(u8::eq) {
        let sign = char::from(b'?' + run[0]);
        match run.len() {
            length @ 4.. => _ = write!(output, "!{length}{sign}"),
            length => output.extend(std::iter::repeat_n(sign, length)),
        }
    }
}
