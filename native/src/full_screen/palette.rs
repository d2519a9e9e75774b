//! The colours that the console chooses. Each is an ink on a ground, so it looks the same on any
//! theme. Text that has no ground is left in the terminal's own colour.

/// An ink and a ground, by their numbers in the terminal's palette.
pub(super) type Pair = (u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Default)]
pub(super) enum Palette {
    /// `NO_COLOR` is set.
    #[default]
    None,
    Of16,
    Of256,
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Piece,
    Worn,
    Alarm,
    Spent,
    Digit,
    Crossed,
    Marked,
    Blank,
    Yellow,
    Green,
    Accent,
    New,
    Supposed,
    Cursor,
    /// A letter in black on its own tint.
    Letter(u8),
    /// A letter that is in play, in red on its own tint.
    FaceUp(u8),
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 88;

/// The nearest to the page's tints.
const TINTS: [u8; 12] = [217, 222, 157, 153, 183, 159, 216, 147, 192, 218, 253, 187];

impl Palette {
    pub(super) fn detect(obeys_escapes: bool) -> Self {
        // crossterm does not look at TERM if COLORTERM has any value.
        let has_256 = crossterm::style::available_color_count() >= 256
            || std::env::var("TERM").is_ok_and(|term| term.contains("256"));
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if obeys_escapes && has_256 {
            Self::Of256
        } else {
            Self::Of16
        }
    }

    pub(super) fn pair(self, paint: Paint, is_shaded: bool) -> Option<Pair> {
        match self {
            Self::None => None,
            Self::Of16 => Some(of_16(paint)[usize::from(is_shaded)]),
            Self::Of256 => Some(of_256(paint)[usize::from(is_shaded)]),
        }
    }
}

/// The plain pair, and the shaded one.
fn of_256(paint: Paint) -> [Pair; 2] {
    let tint = |index: u8| [TINTS[usize::from(index) % TINTS.len()]; 2];
    let (ink, grounds) = match paint {
        Paint::Piece => (WHITE, [24, 23]),
        Paint::Worn => (BLACK, [214, 215]),
        Paint::Alarm => (WHITE, [160, 124]),
        Paint::Spent => (WHITE, [240, 238]),
        Paint::Digit => (BLACK, [254, 251]),
        Paint::Crossed => (252, [240, 238]),
        Paint::Marked => (WHITE, [25, 24]),
        Paint::Blank => (BLACK, [153, 117]),
        Paint::Yellow => (BLACK, [220, 221]),
        Paint::Green => (BLACK, [78, 114]),
        Paint::Accent => (WHITE, [25, 26]),
        Paint::New => (BLACK, [87, 123]),
        Paint::Supposed => (BLACK, [229, 228]),
        Paint::Cursor => (BLACK, [226; 2]),
        Paint::Letter(index) => (BLACK, tint(index)),
        Paint::FaceUp(index) => (RED, tint(index)),
    };
    grounds.map(|ground| (ink, ground))
}

/// Dark yellow and dark magenta, 3 and 5, are never used: Windows PowerShell makes them its text
/// and its background.
fn of_16(paint: Paint) -> [Pair; 2] {
    let [black, red, green, blue, cyan, grey] = [0, 1, 2, 4, 6, 7];
    let [light_red, light_green, yellow, light_cyan, white] = [9, 10, 11, 14, 15];
    let tints = [light_red, yellow, light_green, cyan, grey, light_cyan];
    match paint {
        Paint::Piece => [(white, blue), (black, cyan)],
        Paint::Worn | Paint::Yellow | Paint::Supposed => [(black, yellow); 2],
        Paint::Alarm => [(white, red); 2],
        Paint::Spent | Paint::Digit => [(black, grey), (black, white)],
        Paint::Crossed => [(grey, black); 2],
        Paint::Marked | Paint::Accent => [(white, blue); 2],
        Paint::Blank => [(black, light_cyan), (black, cyan)],
        Paint::Green => [(black, light_green), (black, green)],
        Paint::New => [(black, light_cyan); 2],
        Paint::Cursor => [(black, light_green); 2],
        Paint::Letter(index) => [(black, tints[usize::from(index) % tints.len()]); 2],
        Paint::FaceUp(_) => [(red, white); 2],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first 16 colours of Windows' own palette, Campbell, and of xterm's.
    const BASIC: [[u32; 16]; 2] = [
        [
            0x0c0c0c, 0xc50f1f, 0x13a10e, 0xc19c00, 0x0037da, 0x881798, 0x3a96dd, 0xcccccc,
            0x767676, 0xe74856, 0x16c60c, 0xf9f1a5, 0x3b78ff, 0xb4009e, 0x61d6d6, 0xf2f2f2,
        ],
        [
            0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
            0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
        ],
    ];

    fn channels(colour: u8, basic: &[u32; 16]) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match colour {
            0..16 => [16, 8, 0].map(|shift| (basic[usize::from(colour)] >> shift) as u8),
            16..232 => [36, 6, 1].map(|weight| level((colour - 16) / weight % 6)),
            _ => [8 + 10 * (colour - 232); 3],
        }
    }

    /// As WCAG defines it.
    fn contrast((ink, ground): Pair, basic: &[u32; 16]) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [ink, ground].map(|colour| {
            let [red, green, blue] = channels(colour, basic).map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// The paint after this one. A new paint does not compile until it has a place here.
    fn next(paint: &Paint) -> Option<Paint> {
        Some(match *paint {
            Paint::Piece => Paint::Worn,
            Paint::Worn => Paint::Alarm,
            Paint::Alarm => Paint::Spent,
            Paint::Spent => Paint::Digit,
            Paint::Digit => Paint::Crossed,
            Paint::Crossed => Paint::Marked,
            Paint::Marked => Paint::Blank,
            Paint::Blank => Paint::Yellow,
            Paint::Yellow => Paint::Green,
            Paint::Green => Paint::Accent,
            Paint::Accent => Paint::New,
            Paint::New => Paint::Supposed,
            Paint::Supposed => Paint::Cursor,
            Paint::Cursor => Paint::Letter(0),
            Paint::Letter(tint) => Paint::FaceUp(tint),
            Paint::FaceUp(tint) if usize::from(tint) < TINTS.len() => Paint::Letter(tint + 1),
            Paint::FaceUp(_) => return None,
        })
    }

    #[test]
    fn every_ink_has_a_contrast_of_4_5_with_its_ground() {
        for paint in std::iter::successors(Some(Paint::Piece), next) {
            for pair in [of_256(paint), of_16(paint)].concat() {
                let contrasts = BASIC.map(|basic| contrast(pair, &basic));
                assert!(contrasts.iter().all(|&it| it >= 4.5), "{pair:?} has {contrasts:?}");
            }
        }
    }

    #[test]
    fn no_colour_depends_on_the_theme_with_256_or_is_one_that_powershell_takes_with_16() {
        for paint in std::iter::successors(Some(Paint::Piece), next) {
            assert!(of_256(paint).iter().all(|&(ink, ground)| ink >= 16 && ground >= 16));
            let colours = of_16(paint).map(<[u8; 2]>::from).concat();
            assert!(!colours.contains(&3) && !colours.contains(&5));
        }
    }
}
