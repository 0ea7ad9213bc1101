//! Whether a method invites null for a parameter. If it does, a failure on null is its own fault.
//!
//! Annotations count by their simple names, whichever package has them. One on the parameter
//! decides. Next comes the nearest default: on the method, its class, the classes around that, its
//! package or its module. Without any, a method invites null where it tests for it.

use rustc_hash::FxHashSet;

use crate::ground::classes::{ClassFile, Flags, MethodInfo, Name, descriptor};
use crate::ground::ir::{Body, Callee, Const, Exit, MethodId, Op, Var};
use crate::program::Program;

/// Each name with whether it allows null.
const ON_PARAMETERS: [(&str, bool); 10] = [
    ("Nullable", true),
    ("CheckForNull", true),
    ("NullableDecl", true),
    ("NullableType", true),
    ("NullAllowed", true),
    ("NonNull", false),
    ("Nonnull", false),
    ("NotNull", false),
    ("NonNullDecl", false),
    ("NonNullType", false),
];
/// `None` undoes the defaults further out.
const DEFAULTS: [(&str, Option<bool>); 9] = [
    ("NullMarked", Some(false)),
    ("NonNullApi", Some(false)),
    ("NonnullByDefault", Some(false)),
    ("NonNullByDefault", Some(false)),
    ("NotNullByDefault", Some(false)),
    ("ParametersAreNonnullByDefault", Some(false)),
    ("ParametersAreNonNullByDefault", Some(false)),
    ("ParametersAreNullableByDefault", Some(true)),
    ("NullUnmarked", None),
];
/// A damaged file may name itself as its outer class.
const MOST_NESTED: usize = 64;

/// `position` counts the parameters of the descriptor from 0.
pub fn invites_null(program: &Program, method: MethodId, position: usize) -> bool {
    let Some((file, info)) = program.bytecode(method) else { return false };
    annotated(file, info, position).or_else(|| by_default(program, file, info)).unwrap_or_else(
        || {
            let body = program.body(method);
            let receivers = usize::from(!program.method(method).is_static);
            let parameter = body.blocks[0].params.get(position + receivers);
            parameter.is_some_and(|&it| tests_for_null(program, body, it))
        },
    )
}

fn meaning<T: Copy>(table: &[(&str, T)], annotation: &str) -> Option<T> {
    let simple_name = annotation.rsplit(['/', '$']).next()?;
    table.iter().find(|row| row.0 == simple_name).map(|row| row.1)
}

fn annotated(file: &ClassFile, info: &MethodInfo, position: usize) -> Option<bool> {
    let count = descriptor::parameters(&info.descriptor).count();
    // Annotations leave out the parameter for the outer object.
    let has_outer = &*info.name == "<init>"
        && file.fields.iter().any(|it| it.flags.has(Flags::SYNTHETIC) && &*it.name == "this$0");
    info.parameter_annotations.iter().find_map(|it| {
        let skipped = it.listed.map_or(has_outer.into(), |it| count.saturating_sub(it.into()));
        meaning(&ON_PARAMETERS, &it.name).filter(|_| usize::from(it.position) + skipped == position)
    })
}

fn by_default(program: &Program, file: &ClassFile, info: &MethodInfo) -> Option<bool> {
    let stated = |annotations: &[Name]| annotations.iter().find_map(|it| meaning(&DEFAULTS, it));
    let outer = |file: &&ClassFile| {
        let class = program.find_class(file.nesting.as_ref()?.outer.as_ref()?).ok()?;
        program.class(class).file.as_deref()
    };
    let mut classes = std::iter::successors(Some(file), outer).take(MOST_NESTED);
    let package = || format!("{}/package-info", descriptor::package(&file.name));
    (stated(&info.annotations).or_else(|| classes.find_map(|it| stated(&it.annotations))))
        .or_else(|| stated(&program.annotations_beside(&file.name, &package())))
        .or_else(|| stated(&program.annotations_beside(&file.name, "module-info")))?
}

fn tests_for_null(program: &Program, body: &Body, parameter: Var) -> bool {
    let mut copies = FxHashSet::from_iter([parameter]);
    let edges = || body.blocks.iter().flat_map(|block| block.exit.edges());
    loop {
        let known = copies.len();
        for edge in edges() {
            for (argument, &copy) in edge.args.iter().zip(&body.block(edge.target).params) {
                if copies.contains(argument) {
                    copies.insert(copy);
                }
            }
        }
        if copies.len() == known {
            break;
        }
    }
    let instructions = || body.blocks.iter().flat_map(|block| &block.instructions);
    let nulls = instructions().filter(|it| matches!(it.op, Op::Const(Const::Null)));
    let nulls: FxHashSet<_> = nulls.filter_map(|it| it.result).collect();
    let compares = |a, b| copies.contains(&a) && nulls.contains(&b);
    let branches = body.blocks.iter().any(|block| match &block.exit {
        Exit::Branch { condition: it, .. } => {
            compares(it.left, it.right) || compares(it.right, it.left)
        }
        _ => false,
    });
    branches
        || instructions().any(|instruction| match &instruction.op {
            Op::Call { callee: Callee::Direct(callee), args } => {
                let name = program.method_name(*callee);
                matches!(name, ["java/util/Objects", "isNull" | "nonNull", _])
                    && copies.contains(&args[0])
            }
            _ => false,
        })
}
