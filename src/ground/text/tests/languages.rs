//! Each operation on languages against all short strings over a small alphabet.

use fastrand::Rng;

use super::units;
use crate::ground::text::{CharSet, Language, Pattern};

const LONGEST: usize = 4;

fn short_strings() -> Vec<Vec<u16>> {
    let mut all = vec![Vec::new()];
    for at in 0.. {
        if all[at].len() == LONGEST {
            break;
        }
        all.extend(
            units("-19").into_iter().map(|it| [&all[at][..], &[it]].concat()).collect::<Vec<_>>(),
        );
    }
    all
}

fn random_language(rng: &mut Rng) -> Language {
    let parts = ["1", "9", "-", "[19]", "1*", "9?", "(1|-9)+", "[-19]{0,2}", "|", "[-19]*", "9{2}"];
    let source: String = (0..rng.usize(1..4)).map(|_| rng.choice(parts).unwrap()).collect();
    Pattern::read(&units(&source)).unwrap().of_units().unwrap()
}

#[test]
fn operations_agree_with_their_definitions() {
    let strings = short_strings();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let [a, b, c] = [(); 3].map(|()| random_language(rng));
        let (meet, union) = (a.meet(&b).unwrap(), a.union(&b).unwrap());
        let (concat, repeated) = (a.concat(&b).unwrap(), a.repeated().unwrap());
        let (complement, between) = (a.complement(), a.between(&b, &c).unwrap());
        assert_eq!(union, b.union(&a).unwrap(), "equal sets are equal values");
        assert_eq!(a.includes(&b), union == a);
        assert_eq!(complement.complement(), a);
        assert!(repeated.includes(&a.concat(&repeated).unwrap()) && repeated.contains(&[]));
        let (least, most) = a.counts(&CharSet::range(0x39..=0x39));
        let (words, integers) = (a.words(6), a.integers(10, 1..=LONGEST as i64));
        for text in &strings {
            let (in_a, in_b) = (a.contains(text), b.contains(text));
            assert_eq!((meet.contains(text), union.contains(text)), (in_a && in_b, in_a || in_b));
            assert_eq!(complement.contains(text), !in_a);
            let splits = |at: usize| a.contains(&text[..at]) && b.contains(&text[at..]);
            assert_eq!(concat.contains(text), (0..=text.len()).any(splits));
            assert!(words.as_ref().is_none_or(|words| words.contains(text) == in_a));
            if !in_a {
                continue;
            }
            let nines = text.iter().filter(|&&unit| unit == 0x39).count() as u32;
            assert!((least..=most.unwrap_or(u32::MAX)).contains(&nines));
            if let (Some((lo, hi)), false) = (integers, text.is_empty()) {
                assert!((lo..=hi).contains(&String::from_utf16_lossy(text).parse().unwrap()));
            }
            for (from, to) in (0..=text.len()).flat_map(|to| (0..=to).map(move |from| (from, to))) {
                let is_cut = b.contains(&text[..from]) && c.contains(&text[to..]);
                assert!(!is_cut || between.contains(&text[from..to]));
            }
        }
    }
}

#[test]
fn numerals_have_their_exact_bounds() {
    let bounds = |source| {
        Pattern::read(&units(source)).unwrap().of_units().unwrap().integers(10, 0..=i32::MAX.into())
    };
    assert_eq!(bounds(r"25[0-5]|2[0-4]\d|1?\d?\d"), Some((0, 255)));
    assert_eq!(bounds(r"-?[1-5]\d\d"), Some((-599, 599)));
    assert_eq!([r"\d{19}", r"\d{0,2}", r"-?\d+", r"\d-\d"].map(bounds), [None; 4]);
}
