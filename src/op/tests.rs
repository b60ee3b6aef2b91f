use super::*;
use crate::datatype::{Basic, Family, Scalar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rustc_apfloat::{Float, ieee};

fn bound(operator: Operator, basic: Basic) -> Result<Reduction> {
    Reduction::predefined(operator, &Datatype::predefined(basic))
}

/// Combines misaligned data into a third place and into each input, which must all agree.
fn combine(reduction: &Reduction, left: &[u8], right: &[u8]) -> Vec<u8> {
    let len = left.len();
    let [third, others @ ..] = [2, 0, 1].map(|target| {
        let before = [&[0], left, right, &vec![0; len + 64]].concat();
        let (mut memory, out) = (before.clone(), 1 + target * len);
        let at = memory.as_mut_ptr();
        // SAFETY: the memory has room for all three.
        unsafe { reduction.combine(at.add(1), at.add(1 + len), at.add(out), len) };
        assert_eq!((&memory[..out], &memory[out + len..]), (&before[..out], &before[out + len..]));
        memory[out..out + len].to_vec()
    });
    assert!(others.iter().all(|other| *other == third));
    third
}

fn encode(values: impl Iterator<Item = u128>, width: usize) -> Vec<u8> {
    values.flat_map(|value| value.to_le_bytes().into_iter().take(width)).collect()
}

/// Compares with `expected`, which maps two elements' bits to the result's.
fn check(operator: Operator, basic: Basic, pairs: &[(u128, u128)], expected: impl Fn(u128, u128) -> u128) {
    let side = |pick: &dyn Fn(u128, u128) -> u128| encode(pairs.iter().map(|&(a, b)| pick(a, b)), basic.size());
    let result = combine(&bound(operator, basic).unwrap(), &side(&|a, _| a), &side(&|_, b| b));
    assert_eq!(result, side(&expected), "{operator:?} on {basic:?}");
}

fn check_real<F: Float>(basic: Basic, fractions: &[(i16, i16)]) {
    let third = |n: i16| (F::from_i128(n.into()).value / F::from_i128(3).value).value.to_bits();
    let pairs: Vec<_> = fractions.iter().map(|&(a, b)| (third(a), third(b))).collect();
    let with = |operator, f: fn(F, F) -> F| {
        check(operator, basic, &pairs, |a, b| f(F::from_bits(a), F::from_bits(b)).to_bits())
    };
    with(Operator::Sum, |a, b| (a + b).value);
    with(Operator::Prod, |a, b| (a * b).value);
    with(Operator::Max, F::max);
    with(Operator::Min, F::min);
}

/// The bits of a small whole number.
fn whole(scalar: Scalar, n: i128) -> Vec<u8> {
    let bits = match scalar {
        Scalar::F16 => ieee::Half::from_i128(n).value.to_bits(),
        Scalar::F32 => (n as f32).to_bits().into(),
        Scalar::F64 => (n as f64).to_bits().into(),
        Scalar::F80 => ieee::X87DoubleExtended::from_i128(n).value.to_bits(),
        Scalar::F128 => ieee::Quad::from_i128(n).value.to_bits(),
        _ => n as u128,
    };
    encode([bits].into_iter(), scalar.size())
}

fn bits() -> impl Strategy<Value = u128> {
    prop_oneof![any::<u128>(), select(vec![0, 1, 2, u128::MAX])]
}

proptest! {
    #![proptest_config(crate::simulation::seeded(64))]

    #[test]
    fn integers_wrap_and_compare_as_in_c(pairs in vec((bits(), bits()), 0..150)) {
        for &basic in Basic::ALL {
            let (Family::Integer(scalar) | Family::Logical(scalar)) = basic.family() else { continue };
            let unsigned = matches!(scalar, Scalar::U8 | Scalar::U16 | Scalar::U32 | Scalar::U64);
            let unused = 128 - 8 * scalar.size();
            let value = |n: u128| if unsigned { (n << unused >> unused) as i128 } else { (n << unused) as i128 >> unused };
            let with = |operator, f: fn(i128, i128) -> i128| {
                check(operator, basic, &pairs, |a, b| f(value(a), value(b)) as u128)
            };
            with(Operator::Land, |a, b| (a != 0 && b != 0).into());
            with(Operator::Lor, |a, b| (a != 0 || b != 0).into());
            with(Operator::Lxor, |a, b| ((a != 0) != (b != 0)).into());
            if basic.family() == Family::Integer(scalar) {
                with(Operator::Sum, i128::wrapping_add);
                with(Operator::Prod, i128::wrapping_mul);
                with(Operator::Max, i128::max);
                with(Operator::Min, i128::min);
                with(Operator::Band, |a, b| a & b);
                with(Operator::Bor, |a, b| a | b);
                with(Operator::Bxor, |a, b| a ^ b);
            }
        }
    }

    #[test]
    fn reals_round_in_their_own_format(fractions in vec(any::<(i16, i16)>(), 0..40)) {
        check_real::<ieee::Half>(Basic::Real2, &fractions);
        check_real::<ieee::Single>(Basic::Float, &fractions);
        check_real::<ieee::Double>(Basic::Double, &fractions);
        check_real::<ieee::Quad>(Basic::Real16, &fractions);
        #[cfg(target_arch = "x86_64")]
        check_real::<ieee::X87DoubleExtended>(Basic::LongDouble, &fractions);
    }

    #[test]
    fn complex_numbers_and_pairs(quads in vec(proptest::array::uniform4(select(vec![-9i128, -2, 3, 5])), 0..40)) {
        type Rule = fn([i128; 4]) -> (i128, i128);
        let complex: [(_, Rule); 2] =
            [(Operator::Sum, |[a, b, c, d]| (a + c, b + d)), (Operator::Prod, |[a, b, c, d]| (a * c - b * d, a * d + b * c))];
        let located: [(_, Rule); 2] = [
            (Operator::MinLoc, |[a, i, b, j]| (a, i).min((b, j))),
            (Operator::MaxLoc, |[a, i, b, j]| if (a, -i) > (b, -j) { (a, i) } else { (b, j) }),
        ];
        for &basic in Basic::ALL {
            let (first, second, rules) = match basic.family() {
                Family::Complex(part) => (part, part, complex),
                Family::Pair(value, index) => (value, index, located),
                _ => continue,
            };
            let side = |rule: Rule| -> Vec<u8> {
                quads.iter().map(|&quad| rule(quad)).flat_map(|(x, y)| [whole(first, x), whole(second, y)].concat()).collect()
            };
            for (operator, rule) in rules {
                let result = combine(&bound(operator, basic)?, &side(|q| (q[0], q[1])), &side(|q| (q[2], q[3])));
                prop_assert_eq!(result, side(rule), "{:?} on {:?}", operator, basic);
            }
        }
    }

    #[test]
    fn user_functions_see_the_native_layout(
        count in 0..1500u128, first in -9..9isize, gap in select(vec![-2isize, 1, 3]), extent in select(vec![-4isize, 0, 1, 4]),
    ) {
        let fields = Datatype::predefined(Basic::Int64).indexed([(1, first), (1, first + gap)])?;
        let reduction = Reduction::user(fields.resized(0, 8 * extent)?, move |input, inout, count| {
            assert!(input.cast::<i64>().is_aligned() && inout.cast::<i64>().is_aligned());
            for at in (0..count as isize).flat_map(|i| [i * extent + first, i * extent + first + gap]) {
                // SAFETY: these are the datatype's places.
                unsafe { *inout.cast::<i64>().wrapping_offset(at) -= input.cast::<i64>().wrapping_offset(at).replace(0) };
            }
        });
        let multiples = |of| encode((0..2 * count).map(|i| i * of), 8);
        prop_assert_eq!(combine(&reduction, &multiples(2), &multiples(7)), multiples(5));
    }
}

#[test]
fn meaningless_reductions_are_refused() {
    use {Basic::*, Operator::*};
    let refused =
        [(Replace, Int), (NoOp, Int), (Band, Double), (Max, Complex), (Sum, TwoInt), (MinLoc, Int), (Sum, CBool)];
    for (operator, basic) in refused {
        assert_eq!(bound(operator, basic).err().map(|error| error.class()), Some(Class::Op));
    }
    let (int, float) = (Datatype::predefined(Int), Datatype::predefined(Float));
    assert!(Reduction::predefined(Sum, &Datatype::structure([(1, 0, &*int), (1, 4, &*float)]).unwrap()).is_err());
    assert_eq!(Reduction::predefined(Sum, &int.vector(3, 1, 2).unwrap()).unwrap().element_bytes(), 4);
}
