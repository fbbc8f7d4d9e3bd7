//! Pictures, as SVG, and bars.

use super::attributes::{lang, length, spoken};
use crate::host;
use crate::variables::colour;
use afterglow_page::theme::{Colour, LETTERING_LINE_HEIGHT};
use afterglow_page::{
    Anchor, Area, Label, Lettering, Mark, Outline, PhotoMark, Picture, Point, Size, TextLanguage,
    isolation,
};
use yew::{Html, html};

/// The picture of the part with this key, as large as it asks to be if there is room.
pub fn at_own_size(id: &str, picture: &Picture) -> Html {
    let style = format!("--own-width:{}", length(picture.size.width));
    svg(id, picture, &picture.marks, "xMidYMid", style)
}

/// The picture of the piece with this key, stretched over whatever holds it.
///
/// It changes with every press. Chromium draws its whole window anew when a filter comes or goes,
/// or the extent of what an element paints, and without a graphics card that takes a frame. So its
/// halo is a shadow, within an unseen one that is always there.
pub fn filling(id: &str, picture: &Picture) -> Html {
    let extent = format!("box-shadow:0 0 0 {} transparent", length(picture.size.width / 5.0));
    match &picture.marks[..] {
        [Mark::Halo { area, radius, reach, colour: light }, rest @ ..]
            if *area == picture.area() =>
        {
            let (radius, reach, light) = (length(*radius), length(*reach), colour(*light));
            svg(
                id,
                picture,
                rest,
                "none",
                format!("{extent},0 0 {reach} {light};border-radius:{radius}"),
            )
        }
        marks => svg(id, picture, marks, "none", extent),
    }
}

/// A track, filled to a share.
pub fn bar(share: f32) -> Html {
    html! { <span class="bar" ~style={format!("--share:{}", share.clamp(0.0, 1.0))} /> }
}

fn svg(
    id: &str,
    picture: &Picture,
    marks: &[Mark],
    aspect_ratio: &'static str,
    style: String,
) -> Html {
    let Size { width, height } = picture.size;
    let name = spoken(&picture.description);
    // Without keys, Yew pairs them from the end, and one more mark would replace them all.
    let marks = marks.iter().enumerate();
    let marks = marks.map(|(number, shape)| html! { <key={number}>{mark(id, number, shape)}</> });
    // A translating browser would put HTML elements into a label, where they don't show.
    html! {
        <svg
            viewBox={format!("0 0 {width} {height}")}
            width={width.to_string()}
            height={height.to_string()}
            ~style={style}
            preserveAspectRatio={aspect_ratio}
            role={name.is_some().then_some("img")}
            aria-hidden={name.is_none().then_some("true")}
            aria-label={name}
        >
            <g translate="no">{for marks}</g>
        </svg>
    }
}

fn mark(id: &str, number: usize, mark: &Mark) -> Html {
    match mark {
        Mark::Rectangle { area, radius, fill, outline } => {
            // SVG draws an outline astride the edge.
            let inset = outline.map_or(0.0, |outline| outline.width / 2.0);
            rectangle(area.shrunk(inset), (radius - inset).max(0.0), paint(*fill, *outline))
        }
        Mark::Circle { centre, radius, fill, outline } => html! {
            <circle
                cx={centre.x.to_string()}
                cy={centre.y.to_string()}
                r={radius.max(0.0).to_string()}
                ~style={paint(*fill, *outline)}
            />
        },
        Mark::Polygon { corners, fill, outline } => {
            polygon(format!("fill-{id}-{number}"), corners, *fill, *outline)
        }
        Mark::Line { points, stroke } => html! {
            <polyline
                points={list(points)}
                ~style={paint(None, Some(*stroke))}
            />
        },
        Mark::Halo { area, radius, reach, colour } => {
            halo(format!("halo-{id}-{number}"), *area, *radius, *reach, *colour)
        }
        Mark::Label(text) => label(text),
        Mark::Lettering(words) => lettering(words),
        Mark::Photo(PhotoMark { key, jpeg, area, radius }) => {
            let (name, key) = (format!("corners-{id}-{number}"), key.to_string());
            let clip = format!("url(\"#{name}\")");
            html! {
                <g>
                    <clipPath id={name}>{rectangle(*area, *radius, String::new())}</clipPath>
                    <image
                        href={host::photo_address(&key, jpeg)}
                        x={area.left.to_string()}
                        y={area.top.to_string()}
                        width={area.width.to_string()}
                        height={area.height.to_string()}
                        preserveAspectRatio="xMidYMid slice"
                        clip-path={clip}
                    />
                </g>
            }
        }
    }
}

fn rectangle(area: Area, radius: f32, style: String) -> Html {
    html! {
        <rect
            x={area.left.to_string()}
            y={area.top.to_string()}
            width={area.width.to_string()}
            height={area.height.to_string()}
            rx={radius.to_string()}
            ~style={style}
        />
    }
}

/// A polygon that is filled with a gradient of one colour. On a light system, Chromium's forced
/// dark theme recolours every plain fill, whatever a page asks. It leaves gradients alone, and an
/// object's colour is part of the game.
fn polygon(name: String, corners: &[Point], fill: Colour, outline: Outline) -> Html {
    let style = format!("{};fill:url(\"#{name}\")", paint(None, Some(outline)));
    html! {
        <g>
            <linearGradient id={name}>
                <stop ~style={format!("stop-color:{}", colour(fill))} />
            </linearGradient>
            <polygon points={list(corners)} ~style={style} />
        </g>
    }
}

fn halo(name: String, area: Area, radius: f32, reach: f32, colour: Colour) -> Html {
    // A blur has all but died out at two and a half times its deviation.
    let deviation = reach / 2.0;
    let lit = area.shrunk(-2.5 * deviation);
    let filter = format!("url(\"#{name}\")");
    html! {
        <g>
            <filter
                id={name}
                filterUnits="userSpaceOnUse"
                x={lit.left.to_string()}
                y={lit.top.to_string()}
                width={lit.width.to_string()}
                height={lit.height.to_string()}
                color-interpolation-filters="sRGB"
            >
                <feGaussianBlur stdDeviation={deviation.to_string()} />
            </filter>
            <g {filter}>{rectangle(area, radius, paint(Some(colour), None))}</g>
        </g>
    }
}

fn label(label: &Label) -> Html {
    let anchor = match label.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let fit = label.fit.as_ref();
    // `page/app/fit.js` changes one that must fit, so any change of ours needs a new element.
    let key = fit.map(|fit| format!("{} {} {}", fit.width, label.size, label.words));
    html! {
        <text
            key={key.unwrap_or_default()}
            data-fit={fit.map(|fit| fit.width.to_string())}
            data-instead={fit.and_then(|fit| fit.instead.clone())}
            x={label.at.x.to_string()}
            y={label.at.y.to_string()}
            text-anchor={anchor}
            lang={TextLanguage::OfPage.tag_for(&label.words, host::languages)}
            font-size={label.size.to_string()}
            font-weight={if label.is_bold { "bold" } else { "normal" }}
            ~style={paint(Some(label.colour), None)}
        >
            {isolation::isolated(&label.words)}
        </text>
    }
}

/// SVG's own text can't wrap, so this is HTML. Without `xmlns`, Yew would make it in SVG's namespace.
fn lettering(Lettering { words, language, area, size, colour: ink }: &Lettering) -> Html {
    let style =
        format!("color:{};font-size:{size}px;line-height:{LETTERING_LINE_HEIGHT}", colour(*ink));
    html! {
        <foreignObject
            x={area.left.to_string()}
            y={area.top.to_string()}
            width={area.width.to_string()}
            height={area.height.to_string()}
        >
            <div xmlns="http://www.w3.org/1999/xhtml" ~style={style}>
                <div class="lettering" dir="auto" lang={lang(words, language)}>{words.clone()}</div>
            </div>
        </foreignObject>
    }
}

fn paint(fill: Option<Colour>, outline: Option<Outline>) -> String {
    let mut style = format!("fill:{};", fill.map_or("none".to_owned(), colour));
    if let Some(outline) = outline {
        style += &format!("stroke:{};stroke-width:{}", colour(outline.colour), outline.width);
    }
    style
}

fn list(points: &[Point]) -> String {
    points.iter().map(|Point { x, y }| format!("{x},{y} ")).collect()
}
