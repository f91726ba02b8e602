//! A text area with numbered lines, some of which are marked.
//!
//! The lines are laid out a second time behind the text area. That gives each number and mark its
//! place however the text wraps, and the text area its height. Where a program is coloured, it is
//! that copy which is seen.

mod colours;
mod indenting;
mod line;
mod style;
mod use_typing;

use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use yew::prelude::*;

use crate::app::browser::dom;
pub(crate) use colours::Colours;
use colours::parts;
use line::{Line, copy};
use use_typing::use_typing;

const MOST_NUMBERED_LINES: usize = 3000;

/// Lines count from 1.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct LineMarks {
    /// An error, or an endless loop.
    pub fault: Option<RangeInclusive<usize>>,
    /// The line that is about to run, and the one that just has.
    pub current: Option<usize>,
    pub previous: Option<usize>,
    /// If there are any, the numbers can be pressed.
    pub have_run: FxHashSet<usize>,
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub text: Rc<str>,
    pub placeholder: &'static str,
    pub colours: Colours,
    pub marks: LineMarks,
    /// Whether Enter and Tab indent.
    pub is_code: bool,
    pub is_refused: bool,
    pub on_input: Callback<String>,
    pub on_pick_line: Callback<usize>,
    /// For the parent to size and place it. It may set `--code-size` and `--code-spacing`.
    pub class: Classes,
}

#[component]
pub(crate) fn CodeBox(props: &Props) -> Html {
    let style = style::use_code_box_style();
    let marks = &props.marks;
    let typing = use_typing(props.is_code, &props.on_input, &props.on_pick_line);
    let scroller = use_node_ref();
    let first_fault = marks.fault.as_ref().map(|fault| *fault.start());
    let line_in_view = marks.current.or(first_fault);
    use_effect_with((line_in_view, scroller.clone()), |(_, scroller)| {
        dom::scroll_near_middle(scroller, ".in-view");
    });

    let tokens = props.colours.tokens_for(&props.text);
    let mut lines = Vec::new();
    let mut start = 0;
    for line in props.text.splitn(MOST_NUMBERED_LINES + 1, '\n') {
        let end = start + line.trim_end_matches('\r').len();
        lines.push(parts(&props.text, start..end, &tokens));
        start += line.len() + 1;
    }
    let unnumbered = lines.split_off(lines.len().min(MOST_NUMBERED_LINES));
    let digits = lines.len().to_string().len().max(2);
    let is_watched = !marks.have_run.is_empty();
    let class = classes!(
        style,
        props.is_refused.then_some("refused"),
        is_watched.then_some("watched"),
        (!tokens.is_empty()).then_some("coloured"),
        props.class.clone()
    );

    html! {
        <div {class} style={format!("--digits:{digits}")}>
            <div class="scroller" ref={scroller}>
                <div class="layers">
                    <textarea
                        id={props.id}
                        class="text"
                        value={props.text.clone()}
                        placeholder={props.placeholder}
                        aria-invalid={props.is_refused.then_some("true")}
                        aria-describedby={typing.holds_tab.then_some("leaving-code")}
                        spellcheck="false"
                        autocapitalize="off"
                        autocorrect="off"
                        oninput={typing.oninput}
                        onkeydown={typing.onkeydown}
                        onpointerdown={typing.onpointerdown}
                        onblur={typing.onblur}
                    />
                    <div class="lines">
                        for (parts, number) in lines.into_iter().zip(1..) {
                            <Line
                                {number}
                                {parts}
                                is_current={marks.current == Some(number)}
                                is_previous={marks.previous == Some(number)}
                                is_faulty={marks.fault.as_ref().is_some_and(|it| it.contains(&number))}
                                begins_fault={first_fault == Some(number)}
                                is_in_view={line_in_view == Some(number)}
                                has_run={marks.have_run.contains(&number)}
                                on_pick={is_watched.then(|| props.on_pick_line.clone())}
                            />
                        }
                        for parts in &unnumbered {
                            { copy(parts) }
                        }
                    </div>
                </div>
            </div>
            if typing.holds_tab {
                <p class="note hint" id="leaving-code">{ "Tab indents. Esc, then Tab, moves on." }</p>
            }
        </div>
    }
}
