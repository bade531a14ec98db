//! Columns that are judged together, as they may be the frames or the balls of one game.

use recreo::bowling::FRAMES;

use super::Doubt::*;
use super::Proposal::{self, Asked, Settled};
use super::Role::{Ball, Frame};
use super::heading::{Heading, Meaning};
use super::profile::Profile;

/// A run has numbered headings of one kind, or is neighbours with unknown ones.
pub(super) fn find(headings: &[Heading], profiles: &[Profile]) -> Vec<Vec<usize>> {
    let mut runs = Vec::<(Option<&str>, Vec<usize>)>::new();
    for (column, heading) in headings.iter().enumerate() {
        let follows = |run: &[usize]| column > 0 && run.contains(&(column - 1));
        let place = match heading.meaning {
            Meaning::Continued if profiles[column].fits(Frame) || profiles[column].fits(Ball) => {
                runs.iter().position(|(_, run)| follows(run))
            }
            _ if heading.is_of_balls()
                || heading.meaning == Meaning::Unknown && !heading.numbers.is_empty() =>
            {
                runs.iter().position(|(letters, _)| *letters == Some(&heading.letters))
            }
            Meaning::Unknown if profiles[column].fits(Frame) => {
                runs.iter().position(|(letters, run)| letters.is_none() && follows(run))
            }
            _ => continue,
        };
        match place {
            Some(place) => runs[place].1.push(column),
            None => runs.push(((!heading.numbers.is_empty()).then_some(&heading.letters), vec![column])),
        }
    }
    runs.into_iter().map(|(_, run)| run).collect()
}

/// `None` leaves each column to be judged alone.
pub(super) fn proposal(run: &[usize], headings: &[Heading], profiles: &[Profile]) -> Option<Proposal> {
    let (heading, cells) =
        (&headings[run[0]], profiles[run[0]].joined(run.iter().map(|&column| &profiles[column])));
    let is_merged = run[..run.len() - 1].iter().any(|&column| headings[column].meaning == Meaning::Continued)
        || run
            .array_windows()
            .any(|&[a, b]| headings[a].numbers == headings[b].numbers && !headings[a].numbers.is_empty());
    let (are_balls, are_frames) = (cells.fits(Ball), cells.fits(Frame));
    let means: Vec<_> = run.iter().filter_map(|&column| profiles[column].mean()).collect();
    let is_rising = means.len() > 3 && means.is_sorted() && means.first() < means.last();
    Some(match heading.meaning {
        Meaning::Known(Ball) if are_balls => Settled(Ball),
        Meaning::Known(Frame) | Meaning::Number
            if are_balls && !cells.is_empty() && (is_merged || run.len() > FRAMES + 2) =>
        {
            Settled(Ball)
        }
        Meaning::Known(Frame) | Meaning::Number if are_frames && cells.has_marks() => Settled(Frame),
        Meaning::Known(Frame) if !is_rising && cells.are_all_frames() => Settled(Frame),
        // So many scores could hardly all be frames by chance.
        Meaning::Number
            if run.len() >= FRAMES
                && !is_rising
                && cells.are_all_frames()
                && !(1..FRAMES).contains(&cells.count()) =>
        {
            Settled(Frame)
        }
        _ if cells.are_games() => return None,
        Meaning::Unknown | Meaning::Continued
            if are_frames && cells.has_marks() && run.len() > 2 && !cells.could_be_dates() =>
        {
            Settled(Frame)
        }
        Meaning::Unknown | Meaning::Continued
            if are_balls && run.len() > 2 * FRAMES - 2 && !cells.is_empty() =>
        {
            Asked(Balls)
        }
        Meaning::Unknown | Meaning::Continued => return None,
        _ if are_balls => Asked(Balls),
        _ if is_rising => Asked(RisingNumbers),
        _ if are_frames => Asked(FramesOrScores),
        _ if !cells.has_likely_score() => Asked(Balls),
        _ => Asked(OtherNumbers),
    })
}
