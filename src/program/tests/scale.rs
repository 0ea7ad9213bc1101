//! Large and deep programs.

use super::class_writer::ClassWriter as W;
use super::*;
use crate::ground::classes::Flags;
use crate::ground::classes::limits::MAX_HIERARCHY_DEPTH;
use crate::ground::ir::Callee;

/// Every method that `start` reaches by direct calls, by id.
fn reached(p: &Program, start: MethodId) -> Vec<(MethodId, String)> {
    let (mut pending, mut seen) = (vec![start], std::collections::BTreeMap::new());
    while let Some(method) = pending.pop() {
        if seen.insert(method, p.describe(method)).is_none() {
            assert_eq!(open_reasons(p, method), "");
            for instruction in p.body(method).blocks.iter().flat_map(|block| &block.instructions) {
                if let Op::Call { callee: Callee::Direct(callee), .. } = instruction.op {
                    pending.push(callee);
                }
            }
        }
    }
    seen.into_iter().collect()
}

#[test]
fn a_hundred_thousand_methods_get_the_same_ids_with_and_without_parsing_ahead() {
    const CLASSES: usize = 1000;
    const METHODS: usize = 100;
    // One chain of calls that goes round all classes a hundred times.
    let class = |index: usize| {
        (0..METHODS).fold(W::class(&format!("C{index}")), |class, round| {
            let (next, next_round) =
                ((index + 1) % CLASSES, (round + (index + 1) / CLASSES) % METHODS);
            class.caller(&format!("m{round}"), &format!("C{next}.m{next_round}"))
        })
    };
    let mentions = |index: usize| class(index).lists("NestMembers", &[&format!("C{}", index + 7)]);
    let classes = folder((0..CLASSES).map(mentions).chain([W::main("Main")]));
    let link = || {
        let p = Program::load(&spec(&[classes.path()])).unwrap();
        reached(&p, method(&p, "C0.m0"))
    };
    let ahead = link();
    assert_eq!(ahead.len(), CLASSES * METHODS);
    // On a thread of a pool, nothing is parsed ahead.
    assert!(ahead == rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(link));
}

#[test]
fn a_hierarchy_works_up_to_the_limit_and_is_refused_beyond() {
    let link = |index: usize| W::class(&format!("C{index}")).extends(&format!("C{}", index - 1));
    let root = W::class("C1").method(Flags::PUBLIC, "m");
    let p = Fixture::new((2..=5000).map(link).chain([root]));
    assert_says(p.find_class("C5000").unwrap_err(), "types deep");
    let deepest = format!("C{MAX_HIERARCHY_DEPTH}");
    assert_eq!(selected(&p, &deepest, &format!("{deepest}.m")), "C1");
    assert!(p.initializer(p.find_class(&deepest).unwrap()).is_none());
    assert_says(p.find_class(&format!("C{}", MAX_HIERARCHY_DEPTH + 1)).unwrap_err(), "types deep");
}

#[test]
fn stacked_diamonds_of_interfaces_are_walked_once() {
    let pair = |level: usize| {
        ["L", "R"].map(|side| {
            let parents = ["L", "R"].into_iter().filter(|_| level > 0);
            let interface = W::interface(&format!("{side}{level}")).method(Flags::PUBLIC, "m");
            parents.fold(interface, |interface, parent| {
                interface.implements(&format!("{parent}{}", level - 1))
            })
        })
    };
    let p = Fixture::new((0..100).flat_map(pair).chain([W::class("C").implements("L99")]));
    let class = p.find_class("C").unwrap();
    assert_eq!(selected(&p, "C", "R0.m"), "L99");
    assert_eq!(p.initialized_before(class).len(), 200);
    assert!(p.resolve_field(class, "absent", "I").is_err());
}
