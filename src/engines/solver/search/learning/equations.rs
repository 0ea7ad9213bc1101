//! Linear equations that all samples satisfy, over integers and their powers of two. They come
//! from Gaussian elimination (as in DIG; Nguyen et al. 2012).

use itertools::Itertools;

use super::atoms::{Atom, Operand};
use super::simulation::Sample;
use super::vocabulary::Vocabulary;
use crate::engines::solver::terms::Sort;
use crate::ground::ir::{BinaryOp, Primitive};

/// Samples with greater values may have wrapped around.
const MAX_VALUE: i64 = 1 << 20;
const MAX_COEFFICIENT: i128 = 1 << 12;
const MAX_POINTS: usize = 120;
/// An argument of a recursive method with so few values may select one equation for each.
const MAX_CASES: usize = 5;
/// Over fewer exponents, a power of two cannot be told from a line.
const MIN_EXPONENTS: usize = 4;

/// An equation that holds always, or where the first atom does.
pub type Equation = (Option<Atom>, Atom);

pub fn fit(words: &Vocabulary, samples: &[Sample]) -> Vec<Equation> {
    let mut numbers = words.numbers();
    if words.first_result > 0 {
        numbers.retain(|&place| place < words.arguments);
    }
    // Each equation gives a later quantity by earlier ones.
    numbers.sort_by_key(|&place| place < words.arguments);
    let point = |sample: &Sample| -> Option<Vec<i64>> {
        let small = |&place: &usize| {
            sample[place].number().filter(|it| (-MAX_VALUE..MAX_VALUE).contains(it))
        };
        numbers.iter().map(small).collect()
    };
    let points: Vec<Vec<i64>> = samples.iter().filter_map(point).unique().collect();
    let general = solve(words, &numbers, &points.iter().collect_vec());
    let mut equations: Vec<Equation> = general.iter().map(|it| (None, it.clone())).collect();
    for (column, &place) in numbers.iter().enumerate().filter(|it| *it.1 < words.first_result) {
        let cases = points.iter().map(|point| point[column]).unique().collect_vec();
        for &case in cases.iter().filter(|_| (2..=MAX_CASES).contains(&cases.len())) {
            let selected = points.iter().filter(|point| point[column] == case).collect_vec();
            let guard = Atom::eq(&Operand::Quantity(place), &Operand::int(case));
            let found = solve(words, &numbers, &selected).into_iter();
            let news = found.filter(|equation| !general.contains(equation));
            equations.extend(news.map(|equation| (Some(guard.clone()), equation)));
        }
    }
    equations
}

struct Column {
    /// `None` for the constant 1.
    operand: Option<(Operand, Sort)>,
    values: Vec<i128>,
    is_wanted: bool,
}

fn solve(words: &Vocabulary, numbers: &[usize], points: &[&Vec<i64>]) -> Vec<Atom> {
    let points = &points.iter().step_by(points.len().div_ceil(MAX_POINTS).max(1)).collect_vec();
    let mut columns =
        vec![Column { operand: None, values: vec![1; points.len()], is_wanted: false }];
    let mut powers = Vec::new();
    for (column, &place) in numbers.iter().enumerate() {
        let values = points.iter().map(|point| i128::from(point[column])).collect_vec();
        let is_wanted = (words.first_result..words.arguments).contains(&place);
        if is_wanted && words.first_result > 0 {
            columns.append(&mut powers);
        }
        if words.sorts[place] == Sort::Int
            && values.iter().all(|value| (0..31).contains(value))
            && values.iter().unique().count() >= MIN_EXPONENTS
        {
            let power = [Operand::int(1), Operand::Quantity(place)];
            powers.push(Column {
                operand: Some((Operand::Binary(BinaryOp::Shl, Sort::Int, power.into()), Sort::Int)),
                values: values.iter().map(|value| 1 << value).collect(),
                is_wanted,
            });
        }
        let operand = Some((Operand::Quantity(place), words.sorts[place]));
        columns.push(Column { operand, values, is_wanted });
    }
    columns.append(&mut powers);
    // A vector of the basis has its values, and then its coefficient of each column.
    let (mut basis, mut equations): (Vec<(usize, Vec<i128>)>, _) = (Vec::new(), Vec::new());
    for (index, column) in columns.iter().enumerate() {
        let unit = (0..columns.len()).map(|other| i128::from(other == index));
        let vector = column.values.iter().copied().chain(unit).collect();
        let Some(vector) = basis.iter().try_fold(vector, eliminate) else { continue };
        let (values, coefficients) = vector.split_at(points.len());
        match values.iter().position(|&value| value != 0) {
            Some(pivot) => basis.push((pivot, vector)),
            // As many points as unknowns fit any equation.
            None if column.is_wanted && points.len() > basis.len() => {
                equations.extend(equation(&columns, coefficients, index));
            }
            None => {}
        }
    }
    equations
}

/// Makes the vector zero at the pivot. `None` if the numbers get too large.
fn eliminate(vector: Vec<i128>, (pivot, other): &(usize, Vec<i128>)) -> Option<Vec<i128>> {
    let (a, b) = (other[*pivot], vector[*pivot]);
    let combine = |(x, y): (&i128, &i128)| x.checked_mul(a)?.checked_sub(y.checked_mul(b)?);
    let combined: Vec<i128> = vector.iter().zip(other).map(combine).collect::<Option<_>>()?;
    let divisor = combined.iter().fold(0, |divisor, value| gcd(divisor, value.unsigned_abs()));
    let divisor = i128::try_from(divisor.max(1)).ok()?;
    Some(combined.into_iter().map(|value| value / divisor).collect())
}

fn gcd(a: u128, b: u128) -> u128 {
    if a == 0 { b } else { gcd(b % a, a) }
}

/// The column at `index` alone on one side. Sums wrap around as the program's own do.
fn equation(columns: &[Column], coefficients: &[i128], index: usize) -> Option<Atom> {
    if coefficients.iter().any(|coefficient| coefficient.abs() > MAX_COEFFICIENT) {
        return None;
    }
    let (_, sort) = *columns[index].operand.as_ref()?;
    let to = if sort == Sort::Long { Primitive::Long } else { Primitive::Int };
    let multiple = |at: usize| {
        let factor = Operand::Constant(sort, coefficients[at].abs() as i64);
        let Some((operand, own)) = columns[at].operand.clone() else { return factor };
        let operand = if own == sort { operand } else { Operand::Convert(to, Box::new(operand)) };
        match operand {
            _ if coefficients[at].abs() == 1 => operand,
            Operand::Binary(BinaryOp::Shl, _, sides) => {
                Operand::binary(BinaryOp::Shl, sort, factor, sides[1].clone())
            }
            _ => Operand::binary(BinaryOp::Mul, sort, operand, factor),
        }
    };
    let is_added = |at: usize| coefficients[at].signum() != coefficients[index].signum();
    let others = (0..index).rev().filter(|&at| coefficients[at] != 0);
    let sum = others.sorted_by_key(|&at| !is_added(at)).fold(None, |sum, at| match sum {
        None if is_added(at) => Some(multiple(at)),
        sum => {
            let op = if is_added(at) { BinaryOp::Add } else { BinaryOp::Sub };
            Some(Operand::binary(op, sort, sum.unwrap_or(Operand::Constant(sort, 0)), multiple(at)))
        }
    });
    Some(Atom::eq(&multiple(index), &sum.unwrap_or(Operand::Constant(sort, 0))))
}
