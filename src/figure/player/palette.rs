//! The figure's colours as variables of CSS.

use crate::{
    Color, Role,
    figure::{
        Style, Theme,
        theme::{BANDS, Colors, Ink},
    },
    names::join,
};

/// The inks of the drawn parts come before `text`, which in the light theme is the walls' colour.
const NAMED: [(&str, Ink); 10] = [
    ("background", Ink::BACKGROUND),
    ("wall", Ink::WALL),
    ("tree", Ink::TREE),
    ("path", Ink::PATH),
    ("start", Ink::START),
    ("target", Ink::TARGET),
    ("note", Ink::NOTE),
    ("edge", Ink::EDGE),
    ("terrain", Ink::TERRAIN),
    ("text", Ink::TEXT),
];

pub(super) fn css(style: &Style) -> String {
    // Only in a frame is there a page behind it.
    let framed = ":root.framed{--page:transparent;color-scheme:normal}\n";
    variables(style.theme, &style.colors) + if style.transparent { framed } else { "" }
}

/// What turns the default colours dark, for a reader who prefers that. Chosen ones stay.
pub(super) fn dark_css(style: &Style) -> Option<String> {
    let colors = Colors::new(Theme::Light, false, &[]);
    let drawn = NAMED.iter().filter(|&&(_, ink)| ink != Ink::TEXT).flat_map(|&(name, ink)| {
        let color = colors.of(ink);
        ["fill", "stroke"].map(|part| format!("[{part}=\"{color}\"]{{{part}:var(--{name})}}"))
    });
    let is_default = style.theme == Theme::Light && style.colors.is_empty() && !style.transparent;
    is_default.then(|| variables(Theme::Dark, &[]) + &join(drawn, ""))
}

/// The colour of text that can be read on this background.
fn text_on(background: Color, theme: Theme) -> Color {
    let theme = match (brightness(background) < 3 * 128, theme) {
        (true, _) => Theme::Dark,
        (false, Theme::Dark) => Theme::Light,
        (false, theme) => theme,
    };
    Colors::new(theme, false, &[]).of(Ink::TEXT)
}

fn brightness(color: Color) -> u32 {
    color.0.into_iter().map(u32::from).sum()
}

/// The page's words suit its background unless their colour is chosen. Labels stand on the tint, and
/// keep the figure's colour.
fn variables(theme: Theme, chosen: &[(Role, Color)]) -> String {
    let figure = Colors::new(theme, false, chosen);
    let text = (Role::Text, text_on(figure.of(Ink::BACKGROUND), theme));
    let colors = Colors::new(theme, false, &[&[text], chosen].concat());
    let named = NAMED.iter().map(|&(name, ink)| format!("--{name}:{};", colors.of(ink)));
    let tints = (0..BANDS).map(|band| colors.of(Ink::tint(band)));
    let is_dark = brightness(colors.of(Ink::BACKGROUND)) < brightness(colors.of(Ink::TEXT));
    format!(
        ":root{{{}--label:{};--tints:{};--page:var(--background);color-scheme:{}}}\n",
        join(named, ""),
        figure.of(Ink::TEXT),
        join(tints, ","),
        if is_dark { "dark" } else { "light" }
    )
}
