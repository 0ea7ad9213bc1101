//! What holds of a group in every match: its lengths, and whether it takes part.
//!
//! A *scope* is a part of the pattern that matches as a whole or not at all: a branch of a choice,
//! or the body of a repetition, an atomic group or a lookaround. The groups that lie directly in
//! one scope are all set or all null, unless a JDK may keep some of them from a failed attempt.

use super::syntax::Node;

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub shortest: u32,
    pub longest: u32,
    /// A group that is null exactly if this one is, or 0 if it is set in every match.
    pub leader: usize,
    /// If it is null, one of these is not. None are listed where nothing like that is known.
    pub rivals: Vec<usize>,
    /// A JDK may keep what it captured in an attempt that failed.
    pub(super) is_erratic: bool,
}

#[derive(Clone, Copy)]
struct Place {
    is_certain: bool,
    is_erratic: bool,
}

pub(super) fn survey(root: &Node, count: usize) -> Vec<Group> {
    let mut groups = vec![Group::default(); count];
    (groups[0].shortest, groups[0].longest) = root.lengths();
    scope(root, Place { is_certain: true, is_erratic: false }, &mut groups);
    groups
}

/// Returns the scope's first group.
fn scope(node: &Node, place: Place, groups: &mut [Group]) -> Option<usize> {
    let mut leader = None;
    visit(node, place, &mut leader, groups);
    leader
}

fn visit(node: &Node, place: Place, leader: &mut Option<usize>, groups: &mut [Group]) {
    match node {
        Node::Sequence(parts) => parts.iter().for_each(|part| visit(part, place, leader, groups)),
        Node::Group(number, body) => {
            let first = *leader.get_or_insert(*number);
            let group = &mut groups[*number];
            (group.shortest, group.longest) = body.lengths();
            group.leader = match place {
                Place { is_certain: true, .. } => 0,
                // `((a)b)*` gives back its first group with a round, but not its second.
                Place { is_erratic: true, .. } => *number,
                _ => first,
            };
            group.is_erratic = place.is_erratic;
            visit(body, place, leader, groups);
        }
        Node::Choice(branches) => {
            let inner = Place { is_certain: false, ..place };
            let leaders: Vec<_> = branches.iter().map(|it| scope(it, inner, groups)).collect();
            let all: Option<Vec<usize>> = leaders.into_iter().collect();
            let all = all.filter(|_| place.is_certain).unwrap_or_default();
            for group in groups.iter_mut().filter(|group| all.contains(&group.leader)) {
                group.rivals = all.iter().copied().filter(|&it| it != group.leader).collect();
            }
        }
        Node::Repeat(repeat) => {
            let may_be_empty = repeat.body.lengths().0 == 0;
            let is_erratic = place.is_erratic || may_be_empty || !has_variants(&repeat.body);
            let is_certain = place.is_certain && repeat.least > 0;
            scope(&repeat.body, Place { is_certain, is_erratic }, groups);
            // A JDK does set back the group that is itself repeated, unless an outer loop goes on.
            if let (Node::Group(number, _), false) = (&repeat.body, may_be_empty) {
                groups[*number].is_erratic = place.is_erratic;
            }
            mark_repeated_groups(&repeat.body, groups);
        }
        Node::Atomic(body) => drop(scope(body, Place { is_erratic: true, ..place }, groups)),
        Node::Look { body, is_negated, .. } => {
            scope(
                body,
                Place { is_certain: place.is_certain && !is_negated, is_erratic: true },
                groups,
            );
        }
        _ => {}
    }
}

fn mark_repeated_groups(node: &Node, groups: &mut [Group]) {
    if let Node::Repeat(repeat) = node
        && let Node::Group(number, _) = repeat.body
        && !has_variants(&repeat.body)
    {
        groups[number].is_erratic = true;
    }
    node.children().iter().for_each(|child| mark_repeated_groups(child, groups));
}

/// Whether a JDK surely backtracks into it when it is repeated. It takes a shortcut otherwise.
fn has_variants(node: &Node) -> bool {
    match node {
        Node::Choice(_) => true,
        Node::Repeat(repeat) if repeat.least != repeat.most => true,
        Node::Look { .. } | Node::Atomic(_) => false,
        _ => node.children().iter().any(has_variants),
    }
}
