//! What goes with the board: each route that is drawn, as its program writes squares, or what a
//! watched program has printed.

use yew::prelude::*;

use super::queries::Picture;
use super::watch::{Printed, short_key};
use crate::app::components::{RouteLine, route_lines};
use crate::board::Spelling;

pub(super) fn picture_key(picture: &Picture, preferred: Spelling) -> Html {
    let (reading, judgement, bad_hop, shortest) = match picture {
        Picture::Watch(watch) => {
            let watch = *watch;
            return html! { <>{ short_key(watch) }<Printed watch={watch.clone()} /></> };
        }
        Picture::Pass(report) => {
            let lines = vec![RouteLine::own(report.reading.recount_all(&report.longest_route))];
            return key(html! { { route_lines(&lines, report.reading.spelling()) } });
        }
        Picture::Failure(report, sample) => {
            (report.reading, &sample.judgement, sample.bad_hop, Some(&sample.shortest_route))
        }
        Picture::Run(runs) => {
            let explanation = &runs.explanation;
            let reading = runs.reading.or_preferred(preferred);
            (reading, &runs.judgement, explanation.bad_hop, explanation.comparison.as_ref())
        }
    };
    let mut lines = Vec::new();
    if let Some(judgement) = judgement {
        let squares = reading.recount_all(&judgement.run.path);
        lines.push(if judgement.is_shortest() {
            RouteLine::own(squares)
        } else {
            RouteLine::mistaken(squares, bad_hop)
        });
    }
    if let Some(route) = shortest {
        lines.push(RouteLine::best("A shortest one", reading.recount_all(route)));
    }

    key(html! {
        <>
            if let Picture::Failure(_, sample) = picture {
                <code>{ &sample.call }</code>
            }
            { route_lines(&lines, reading.spelling()) }
        </>
    })
}

fn key(routes: Html) -> Html {
    html! { <div class="stack legend" role="group" aria-label="Key" tabindex="0">{ routes }</div> }
}
