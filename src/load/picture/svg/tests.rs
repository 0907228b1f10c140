use super::{super::PER_PIXEL, *};

fn decode(loader: &Loader, bytes: &[u8]) -> Result<Pixels, Cause> {
    decode_into(loader, bytes, ())
}

fn svg(side: u32, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}'>{content}</svg>"
    )
}

/// Elements `e1` to `e{count}`, each made from `template` with `@` for the id of the one before.
fn chain(count: u32, template: &str) -> String {
    let link = |n| template.replace('$', &format!("e{n}")).replace('@', &format!("e{}", n - 1));
    (1..=count).map(link).collect()
}

#[test]
fn the_estimate_covers_the_real_peak() {
    let rect = |more: &str| format!("<rect width='1100' height='1100' {more}/>");
    let walls = "M3 3h9v9h-9".repeat(5000);
    let tile = "<pattern id='$' width='1300' height='1300' patternUnits='userSpaceOnUse'>";
    for content in [
        rect(""),
        format!("<g opacity='.9'>{}", rect("")).repeat(3) + "</g></g></g>",
        chain(3, &format!("<clipPath id='$' clip-path='url(#@)'>{}</clipPath>", rect("")))
            + &rect("clip-path='url(#e3)'"),
        chain(3, &format!("<clipPath id='$'>{}</clipPath>", rect("clip-path='url(#@)'")))
            + &rect("clip-path='url(#e3)'"),
        chain(3, &format!("<mask id='$'>{}</mask>", rect("fill='white' mask='url(#@)'")))
            + &rect("mask='url(#e3)'"),
        chain(2, &format!("{tile}<rect width='9' height='9' fill='url(#@)'/></pattern>"))
            + "<rect width='9' height='9' fill='url(#e2)'/>",
        "<path d='M0 9H1100' stroke='black' stroke-width='3' stroke-dasharray='.02'/>".into(),
        format!("<path d='{walls}' stroke='black' stroke-width='3' stroke-linejoin='round'/>"),
        "<rect x='1' y='1' width='4' height='4' style='fill:red;stroke:blue'/>".repeat(9000),
        "<rect id='e0' width='1' height='1'/>".to_owned()
            + &chain(12, "<g id='$'><use href='#@'/><use href='#@'/></g>"),
        format!(
            "<marker id='m'><rect width='1' height='1'/></marker>\
             <g marker-mid='url(#m)'><path d='{walls}' fill='none'/></g>"
        ),
    ] {
        let svg = svg(1100, &content);
        let Drawing { tree, held, .. } = parse(svg.as_bytes(), |_| Ok(())).unwrap();
        let estimate =
            held + painting::memory(&tree, 1.0, [1100; 2]).unwrap() + PER_PIXEL * 1100 * 1100;
        let peak = allocation_counter::measure(|| {
            decode(&Loader::default(), svg.as_bytes()).unwrap();
        });
        assert!(peak.bytes_max <= estimate, "{} > {estimate}: {content:.200}", peak.bytes_max);
    }
}

#[test]
fn what_would_take_too_long_is_refused_before_it_is_painted() {
    let rect = |more: &str| format!("<rect width='8000' height='8000' {more}/>");
    let twice = rect("fill='white' mask='url(#@)'").repeat(2);
    for content in [
        rect("").repeat(300),
        rect("opacity='.5'").repeat(20),
        chain(8, &format!("<mask id='$'>{twice}</mask>")) + &rect("mask='url(#e8)'"),
        "<pattern id='p' width='1e6' height='1e6' patternUnits='userSpaceOnUse'>\
         <rect width='1' height='1'/></pattern><rect width='1' height='1' fill='url(#p)'/>"
            .into(),
        "<path d='M0 9H8000' stroke='black' stroke-width='9' stroke-dasharray='.01'/>".repeat(99),
    ] {
        let refusal = decode(&Loader::default(), svg(8000, &content).as_bytes()).err();
        assert!(matches!(refusal, Some(Cause::SvgWork)), "{refusal:?}: {content:.200}");
    }
}

#[test]
fn what_copies_itself_too_often_is_refused_before_it_is_parsed() {
    let long = format!("<path id='e0' d='{}'/>", "M3 3h9v9".repeat(9000));
    let marked = "<marker id='$'><path d='M0 0h1h1h1h1h1h1h1h1' marker-mid='url(#@)'/></marker>";
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "<g/>".repeat(9000));
    for svg in [
        svg(9, &(long + &chain(12, "<g id='$'><use href='#@'/><use href='#@'/></g>"))),
        svg(9, &(chain(12, marked) + "<path d='M0 0h1h1' marker-mid='url(#e12)'/>")),
        entity + &svg(9, &"&a;".repeat(9000)),
    ] {
        let refusal = decode(&Loader::default(), svg.as_bytes()).err();
        assert!(matches!(refusal, Some(Cause::SvgCopies)), "{refusal:?}: {svg:.200}");
    }
}

#[test]
fn a_long_chain_of_references_is_refused_in_either_order() {
    let link = "<clipPath id='$' clip-path='url(#@)'><rect width='9' height='9'/></clipPath>\n";
    let (links, user) = (chain(5000, link), "<rect width='9' height='9' clip-path='url(#e5000)'/>");
    for links in [links.lines().rev().collect(), links.clone()] {
        let refusal = decode(&Loader::default(), svg(9, &(links + user)).as_bytes()).err();
        assert!(matches!(refusal, Some(Cause::SvgChain(_))), "{refusal:?}");
    }
}
