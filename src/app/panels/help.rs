use stylist::yew::use_style;
use yew::prelude::*;

const ABOUT: &str = "This page finds a chess knight's shortest route between two squares, \
                     and shows how it is found.";

/// The address of the repository, where the build knows it.
const SOURCE_URL: Option<&str> = option_env!("SOURCE_URL");

const GUIDE: [(&str, &str); 5] = [
    ("Route", "Pick a square for the knight, then its target. Drag either to move it."),
    ("Learn", "Step through breadth-first search, three others, and the knight's tour."),
    ("Test", "Watch your own program search, and find out whether its routes are right."),
    ("Practice", "Find routes yourself, try today's five, or make a set for a class."),
    ("Edit", "Add walls or stars, paste a chess position, or resize the board."),
];

const KEYS: [(&str, &str); 15] = [
    ("← ↑ → ↓", "Move over the board"),
    ("← →", "Step through a game or a search, unless you tabbed to the board"),
    ("Home End", "End of the rank; with Ctrl, a corner"),
    ("PgUp PgDn", "End of the file"),
    ("Enter Space", "Pick the square"),
    ("P", "Play or pause"),
    (", .", "Step back or forward"),
    ("[ ]", "Previous or next route"),
    ("W", "Add or remove a wall"),
    ("Delete", "Erase the square"),
    ("Esc", "Cancel a drag, dismiss the tip, put the tool down"),
    ("D", "Distance map"),
    ("F", "Flip the board"),
    ("S R", "Swap the ends; a random pair"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
];

#[component]
pub(super) fn Help() -> Html {
    let style = use_style!(
        r#"
        font-size: 0.875rem;
        dl {
            display: grid;
            grid-template-columns: auto 1fr;
            gap: 0.3rem 0.75rem;
            align-items: baseline;
        }
        dt {
            display: flex;
            gap: 3px;
            font-weight: 600;
        }
        kbd {
            min-width: 1.4rem;
            padding: 0 0.3rem;
            border: 1px solid var(--line);
            border-radius: 0.25rem;
            background: var(--wash);
            font: inherit;
            font-weight: 400;
            text-align: center;
        }
        a {
            color: var(--accent);
        }
        "#
    );

    html! {
        <div class={classes!("stack", style)}>
            <p>{ ABOUT }</p>
            if let Some(source) = SOURCE_URL {
                <p class="row spaced">
                    <a href={format!("{source}/blob/HEAD/docs/page.md")} target="_blank">
                        { "Manual" }
                    </a>
                    <a href={source} target="_blank">{ "Source code" }</a>
                </p>
            }
            <h2 class="section">{ "Guide" }</h2>
            <dl>
                for (part, purpose) in GUIDE {
                    <dt>{ part }</dt>
                    <dd>{ purpose }</dd>
                }
            </dl>
            <h2 class="section">{ "Keys, with the focus on the board" }</h2>
            <dl>
                for (keys, meaning) in KEYS {
                    <dt>
                        for key in keys.split(' ') {
                            <kbd>{ key }</kbd>
                        }
                    </dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
            <h2 class="section">{ "Credits" }</h2>
            <p>
                { "Written in Rust, with Yew. " }
                <a href="licences.html" target="_blank">{ "Licences" }</a>
            </p>
        </div>
    }
}
