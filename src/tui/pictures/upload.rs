//! How kitty's protocol carries a picture, for both of the ways to show one.

use base64::{Engine, engine::general_purpose::STANDARD};
use tiny_skia::Pixmap;

/// The most that one command may carry.
const CHUNK: usize = 4096;

#[derive(Clone, Copy)]
pub enum Packing {
    /// For a deck that is sent once, while the player waits.
    Quick,
    /// For tiles that are sent at every move.
    Small,
}

/// The commands that send a picture. The `keys` say what is to be done with it.
pub fn commands(keys: &str, picture: &Pixmap, packing: Packing) -> String {
    let text = STANDARD.encode(png(picture, packing).expect("memory can be written to"));
    let commands = (0..text.len()).step_by(CHUNK).map(|start| {
        let end = text.len().min(start + CHUNK);
        let heading = if start == 0 { format!("{keys},f=100,") } else { String::new() };
        let more = u8::from(end < text.len());
        format!("\x1b_G{heading}q=2,m={more};{}\x1b\\", &text[start..end])
    });
    commands.collect()
}

/// The command that takes a picture down and frees it.
pub fn delete(id: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}

/// `take_demultiplied` would divide for every pixel, though nearly all are opaque, clear or shadow.
fn straight_alpha(picture: &Pixmap) -> Vec<[u8; 4]> {
    let mut pixels = picture.data().as_chunks::<4>().0.to_vec();
    for (bytes, pixel) in pixels.iter_mut().zip(picture.pixels()) {
        if !matches!(bytes, [.., u8::MAX] | [0, 0, 0, _]) {
            let color = pixel.demultiply();
            *bytes = [color.red(), color.green(), color.blue(), color.alpha()];
        }
    }
    pixels
}

fn png(picture: &Pixmap, packing: Packing) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    // Flat colours gain nothing from a filter.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(match packing {
        Packing::Quick => 2,
        Packing::Small => 6,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(straight_alpha(picture).as_flattened())?;
    writer.finish()?;
    Ok(file)
}
