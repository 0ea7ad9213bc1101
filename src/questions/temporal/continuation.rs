//! Shows that a run counts, where it neither ends nor repeats a state soon enough to be seen.
//!
//! That is so if the code which it can still reach has no assumption and no recursion, and links
//! no objects, so that neither the stack nor the heap can grow without bound.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engines::executor::Position;
use crate::ground::classes::Flags;
use crate::ground::ir::{BlockId, Body, Callee, ClassId, Intrinsic, Kind, MethodId, Op};
use crate::linking::Origin;
use crate::program::Program;

/// Deeper calls might exhaust the stack, of the program or of this walk.
const MAX_CALL_DEPTH: usize = 200;

pub fn surely_counts(p: &Program, position: &Position) -> bool {
    let initialized = position.initialized.iter().copied().collect();
    let mut scan = Scan { p, initialized, methods: FxHashMap::default(), depth: 0 };
    position.frames.iter().all(|&(method, block, next)| scan.is_bounded_from(method, block, next))
}

/// Code is *bounded* if it has no assumption or recursion and links no objects.
struct Scan<'p> {
    p: &'p Program,
    initialized: FxHashSet<ClassId>,
    /// A method is false while it is being scanned, which rules out recursion.
    methods: FxHashMap<MethodId, bool>,
    depth: usize,
}

impl Scan<'_> {
    fn is_bounded_from(&mut self, method: MethodId, start: BlockId, next: usize) -> bool {
        let (body, mut seen) = (self.p.body(method), FxHashSet::default());
        let is_library = self.p.method(method).origin == Origin::Library;
        let mut pending = vec![(start, next)];
        while let Some((id, next)) = pending.pop() {
            let block = body.block(id);
            let mut ops = block.instructions.iter().skip(next).map(|it| &it.op);
            if !ops.all(|op| self.is_bounded(body, op, is_library)) {
                return false;
            }
            let targets = block.edges().map(|edge| edge.target);
            pending.extend(targets.filter(|&target| seen.insert(target)).map(|it| (it, 0)));
        }
        true
    }

    fn is_bounded(&mut self, body: &Body, op: &Op, is_library: bool) -> bool {
        use Intrinsic::{Any, AssertionsEnabled, CharAt, Checkpoint, Input, Note, StringEquals};
        match *op {
            Op::Open(_) | Op::NewArray { .. } => false,
            // The library's arrays stand for collections, which grow.
            Op::Store { value, .. } => !is_library && body.kind(value) != Kind::Ref,
            Op::PutField { value, .. } => body.kind(value) != Kind::Ref,
            Op::Intrinsic(Intrinsic::Thread(_), _) => true,
            Op::Intrinsic(intrinsic, _) => matches!(
                intrinsic,
                Input(_) | Any(_) | AssertionsEnabled | CharAt | StringEquals | Note | Checkpoint
            ),
            // Its constructor may call what the program overrides.
            Op::New(class) if self.is_throwable(class) => {
                self.p.class(class).origin != Origin::Program
            }
            Op::Initialize(class) => self.is_bounded_initialization(class),
            Op::Call { callee: Callee::Direct(method), .. } => self.is_bounded_call(method),
            Op::Call { callee: Callee::Virtual(id), .. } => {
                let method = self.p.method(id);
                let is_only_target =
                    self.p.class(method.class).is_final() || method.flags.has(Flags::FINAL);
                is_only_target && self.is_bounded_call(id)
            }
            _ => true,
        }
    }

    fn is_bounded_initialization(&mut self, class: ClassId) -> bool {
        let p = self.p;
        p.class(class).origin != Origin::Program
            || !self.initialized.insert(class)
            || p.initialized_before(class)
                .iter()
                .all(|&other| self.is_bounded_initialization(other))
                && p.initializer(class).is_none_or(|method| self.is_bounded_call(method))
    }

    fn is_bounded_call(&mut self, id: MethodId) -> bool {
        if let Some(&known) = self.methods.get(&id) {
            return known;
        } else if self.only_keeps_a_message(id) {
            return true;
        }
        self.methods.insert(id, false);
        self.depth += 1;
        let is_bounded = self.depth <= MAX_CALL_DEPTH && self.is_bounded_from(id, BlockId(0), 0);
        self.depth -= 1;
        self.methods.insert(id, is_bounded);
        is_bounded
    }

    fn is_throwable(&self, class: ClassId) -> bool {
        self.p.is_subtype(class, self.p.jdk_class("java/lang/Throwable"))
    }

    fn only_keeps_a_message(&self, id: MethodId) -> bool {
        let method = self.p.method(id);
        method.origin == Origin::Library
            && &*method.name == "<init>"
            && matches!(&*method.descriptor, "()V" | "(Ljava/lang/String;)V")
            && self.is_throwable(method.class)
    }
}
