//! What a method may read, write, store and return, in terms of paths from its parameters and from
//! static fields. The analysis ignores the order of instructions and iterates to a fixpoint.
//!
//! The result is an `Effects`, which includes what any run does unless it `is_opaque`. A reference
//! without a source is taken for null, so all that unknown code gives must be `Source::Unknown`.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::api::Clause;
use super::world::World;
use crate::ground::ir::graph::{ENTRY, all_blocks, bindings, free_in};
use crate::ground::ir::{
    BlockId, Body, Callee, ClassId, Const, Edge, Exit, FieldId, Intrinsic, Kind, MethodId, Op, Var,
};
use crate::linking::Origin;
use crate::questions::is_exit;

/// In fields. What lies further is unknown, so that walks along a list reach a fixpoint.
const LONGEST_PATH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root {
    Parameter(usize),
    Static(FieldId),
}

/// The value that these fields lead to when the method is entered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub root: Root,
    pub fields: Vec<FieldId>,
}

impl Path {
    pub fn of(root: Root) -> Self {
        Self { root, fields: Vec::new() }
    }

    pub fn then(&self, field: FieldId) -> Self {
        Self { root: self.root, fields: [&self.fields[..], &[field]].concat() }
    }
}

/// Where a reference comes from. Null comes from nowhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Path(Path),
    Fresh(ClassId),
    /// A fresh object whose class is that of another.
    Copy,
    Text,
    Unknown,
}

pub type Sources = BTreeSet<Source>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Field(FieldId),
    /// Its object is `Source::Unknown`.
    Static(FieldId),
    Elements,
}

pub type Accesses = BTreeSet<(Source, Slot)>;

#[derive(Clone, Default, PartialEq)]
pub struct Effects {
    /// Reads and writes of objects that are older than the call.
    pub reads: Accesses,
    pub writes: Accesses,
    /// The writes, of fresh objects too, after which no verified callee restores invariants.
    pub unchecked: Accesses,
    /// The reads, of fresh objects too, outside such callees.
    pub unchecked_reads: Accesses,
    /// All writes of objects that the call creates.
    pub fresh_writes: Accesses,
    pub stores: BTreeMap<Slot, Sources>,
    pub returns: Sources,
    /// The methods of the class path that the JDK's code in it is known to call.
    pub called_back: BTreeSet<MethodId>,
    /// It runs code that is not known here, so all the rest is incomplete.
    pub is_opaque: bool,
    /// Errors count too, but for an `AssertionError` and those with which the JVM gives up.
    pub throws_checked: bool,
    pub exits: bool,
    pub catches_errors: bool,
}

impl Effects {
    pub fn is_pure(&self) -> bool {
        self.writes.is_empty() && !self.is_opaque
    }

    /// Whether a run may end inside without failing a proof.
    pub fn may_stop(&self) -> bool {
        self.throws_checked || self.exits
    }

    pub fn may_store(&self, source: &Source) -> bool {
        self.is_opaque || self.stores.values().any(|stored| stored.contains(source))
    }

    pub fn stored(&self, slot: Slot) -> Sources {
        self.stores.get(&slot).cloned().unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Summaries {
    known: FxHashMap<MethodId, Rc<Effects>>,
    settled: FxHashSet<MethodId>,
    /// The methods of the current round, and whether a summary has grown in it.
    visited: FxHashSet<MethodId>,
    has_grown: bool,
}

/// The effects of some blocks, and the sources of their variables.
#[derive(Clone, PartialEq)]
pub struct Flow {
    pub effects: Effects,
    pub sources: Vec<Sources>,
    code: Author,
}

/// Whose blocks they are.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Program,
    Library,
    /// Only code of the class path or of the model calls one, so the overrides of
    /// `fillInStackTrace` that it may run are known.
    ThrowableConstructor,
}

impl World<'_> {
    pub fn effects(&self, method: MethodId) -> Rc<Effects> {
        if !self.summaries.borrow().visited.is_empty() {
            return self.visit(method);
        }
        loop {
            let effects = self.visit(method);
            let summaries = &mut *self.summaries.borrow_mut();
            let visited = std::mem::take(&mut summaries.visited);
            if !std::mem::take(&mut summaries.has_grown) {
                summaries.settled.extend(visited);
                return effects;
            }
        }
    }

    fn visit(&self, method: MethodId) -> Rc<Effects> {
        let mut summaries = self.summaries.borrow_mut();
        let before = summaries.known.entry(method).or_default().clone();
        if summaries.settled.contains(&method) || !summaries.visited.insert(method) {
            return before;
        }
        drop(summaries);
        let body = self.p.body(method);
        let class = self.p.method(method).class;
        let code = match &*self.p.class(class).name {
            _ if self.is_own(class) => Author::Program,
            "java/lang/Throwable" if self.is_constructor(method) => Author::ThrowableConstructor,
            _ => Author::Library,
        };
        let mut after = self.flow_with(body, &all_blocks(body), code).effects;
        after.exits |= is_exit(self.p, method);
        let after = Rc::new(after);
        let summaries = &mut *self.summaries.borrow_mut();
        summaries.has_grown |= after != before;
        summaries.known.insert(method, after.clone());
        after
    }

    /// What the blocks use but do not define is unknown.
    pub fn flow(&self, body: &Body, blocks: &[BlockId]) -> Flow {
        self.flow_with(body, blocks, Author::Program)
    }

    fn flow_with(&self, body: &Body, blocks: &[BlockId], code: Author) -> Flow {
        let sources = vec![Sources::new(); body.kinds.len()];
        let mut flow = Flow { effects: Effects::default(), sources, code };
        let handlers = blocks.iter().flat_map(|&id| &body.block(id).handlers);
        let caught = handlers.map(|handler| body.block(handler.edge.target).params[0]);
        for var in free_in(body, blocks).into_iter().chain(caught) {
            flow.add(body, var, [Source::Unknown].into());
        }
        if blocks.contains(&ENTRY) {
            for (index, &param) in body.block(ENTRY).params.iter().enumerate() {
                flow.add(body, param, [Source::Path(Path::of(Root::Parameter(index)))].into());
            }
        }
        loop {
            let before = flow.clone();
            blocks.iter().for_each(|&id| flow.block(self, body, id));
            if flow == before {
                return flow;
            }
        }
    }

    /// `None` where a receiver's class is not known.
    pub fn dispatch(&self, callee: Callee, receivers: &Sources) -> Option<BTreeSet<MethodId>> {
        let (p, mut targets) = (self.p, BTreeSet::new());
        let Callee::Virtual(resolved) = callee else {
            return Some(self.targets(callee).into_iter().collect());
        };
        let owner = p.method(resolved).class;
        for receiver in receivers {
            let class = match *receiver {
                Source::Fresh(class) => class,
                Source::Text => p.jdk_class("java/lang/String"),
                _ if self.has_unknown_subclass(owner) => return None,
                _ => {
                    targets.extend(Some(self.targets(callee)).filter(|it| !it.is_empty())?);
                    continue;
                }
            };
            if p.is_subtype(class, owner) {
                targets.insert(p.select(class, resolved).ok()?);
            }
        }
        Some(targets)
    }
}

impl Flow {
    pub fn of(&self, var: Var) -> Sources {
        self.sources[var.index()].clone()
    }

    fn add(&mut self, body: &Body, var: Var, sources: Sources) {
        if body.kind(var) == Kind::Ref {
            self.sources[var.index()].extend(sources);
        }
    }

    fn block(&mut self, world: &World, body: &Body, id: BlockId) {
        let (p, block) = (world.p, body.block(id));
        for instruction in &block.instructions {
            let sources = self.operation(world, &instruction.op);
            instruction.result.into_iter().for_each(|var| self.add(body, var, sources.clone()));
        }
        for (arg, param) in block.edges().flat_map(|edge| bindings(body, edge)) {
            self.add(body, param, self.of(arg));
        }
        let is = |class, name| p.is_subtype(class, p.jdk_class(name));
        self.effects.catches_errors |= (block.handlers.iter())
            .any(|handler| handler.catches.is_none_or(|class| !is(class, "java/lang/Exception")));
        let is_unchecked = |class| {
            is(class, "java/lang/RuntimeException")
                || is(class, "java/lang/AssertionError")
                || self.code != Author::Program && is(class, "java/lang/VirtualMachineError")
        };
        match block.exit {
            Exit::Return(Some(value)) => self.effects.returns.extend(self.of(value)),
            // What is thrown again counts where it was thrown first.
            Exit::Throw(value) if is_caught(body, value) => {}
            Exit::Throw(value) => {
                self.effects.throws_checked |= self
                    .of(value)
                    .iter()
                    .any(|source| !matches!(*source, Source::Fresh(class) if is_unchecked(class)));
            }
            _ => {}
        }
    }

    fn operation(&mut self, world: &World, op: &Op) -> Sources {
        let unknown = Sources::from([Source::Unknown]);
        if let Some((_, argument)) = Clause::of(world.p, op) {
            return self.of(argument);
        }
        match *op {
            Op::Const(Const::Null) => return Sources::new(),
            Op::Const(Const::String(_)) => return [Source::Text].into(),
            Op::New(class) => return [Source::Fresh(class)].into(),
            Op::NewArray { class, ref lengths } => {
                if lengths.len() > 1 {
                    self.store(Slot::Elements, [Source::Copy].into());
                }
                return [Source::Fresh(class)].into();
            }
            Op::GetField(object, field) => return self.read(&self.of(object), Slot::Field(field)),
            Op::GetStatic(field) => return self.read(&unknown, Slot::Static(field)),
            Op::Load { array, .. } => return self.read(&self.of(array), Slot::Elements),
            Op::PutField { object, field, value } => {
                self.write(&self.of(object), Slot::Field(field), self.of(value));
            }
            Op::PutStatic(field, value) => {
                self.write(&unknown, Slot::Static(field), self.of(value))
            }
            Op::Store { array, value, .. } => {
                self.write(&self.of(array), Slot::Elements, self.of(value));
            }
            Op::Call { callee, ref args } => return self.call(world, callee, args),
            Op::Intrinsic(intrinsic, ref args) => return self.intrinsic(world, intrinsic, args),
            Op::Open(_) => {
                self.effects.is_opaque = true;
                self.effects.returns.insert(Source::Unknown);
            }
            _ => {}
        }
        unknown
    }

    fn intrinsic(&mut self, world: &World, intrinsic: Intrinsic, args: &[Var]) -> Sources {
        use Intrinsic::*;
        match intrinsic {
            InputString | AnyString | Concat | Substring | StringOfChar | Text(_) => {
                return [Source::Text].into();
            }
            StringOfChars => {
                self.read(&self.of(args[0]), Slot::Elements);
                return [Source::Text].into();
            }
            Cells(class) => return [Source::Fresh(class)].into(),
            NewArrayLike => return [Source::Copy].into(),
            Clone => {
                self.read(&self.of(args[0]), Slot::Elements);
                return self.of(args[0]).iter().map(|original| copy_of(world, original)).collect();
            }
            CopyChars => self.write(&self.of(args[2]), Slot::Elements, Sources::new()),
            ArrayCopy => {
                let values = self.read(&self.of(args[0]), Slot::Elements);
                self.write(&self.of(args[2]), Slot::Elements, values);
            }
            ArrayFill => self.write(&self.of(args[0]), Slot::Elements, self.of(args[3])),
            Input(_) | Any(_) | Arguments | AssertionsEnabled | Assume | Approximate
            | LoseTrack | CharAt | StringEquals | ElementsAssignable | GetClass | Note
            | Checkpoint | Key(_) | Thread(_) => {}
        }
        [Source::Unknown].into()
    }

    fn call(&mut self, world: &World, callee: Callee, args: &[Var]) -> Sources {
        let args: Vec<Sources> = args.iter().map(|&arg| self.of(arg)).collect();
        let receivers = args.first().cloned().unwrap_or_default();
        let this = Source::Path(Path::of(Root::Parameter(0)));
        let targets = match self.code == Author::ThrowableConstructor && receivers == [this].into()
        {
            true => Some(world.targets(callee).into_iter().collect()),
            false => world.dispatch(callee, &receivers),
        };
        let Some(targets) = targets else {
            self.effects.is_opaque = true;
            return [Source::Unknown].into();
        };
        let mut results = Sources::new();
        for target in targets {
            let inner = world.effects(target);
            if world.p.method(target).origin == Origin::Library {
                self.effects.called_back.extend(&inner.called_back);
                // A model that has left the world open returns a placeholder.
                results.extend(inner.is_opaque.then_some(Source::Unknown));
            } else if self.code != Author::Program {
                self.effects.called_back.insert(target);
            }
            self.effects.is_opaque |= inner.is_opaque;
            self.effects.throws_checked |= inner.throws_checked;
            self.effects.exits |= inner.exits;
            self.effects.catches_errors |=
                inner.catches_errors && world.is_own(world.p.method(target).class);
            for (&slot, sources) in &inner.stores {
                self.store(slot, self.translate(&args, sources));
            }
            let reads = self.accesses(&args, &inner.reads);
            self.effects.reads.extend(reads.into_iter().filter(|(object, _)| is_older(object)));
            self.effects.fresh_writes.extend(inner.fresh_writes.iter().cloned());
            self.accesses(&args, &inner.writes).into_iter().for_each(|it| self.note_write(it));
            if !world.keeps_invariants(target) {
                let [writes, reads] =
                    [&inner.unchecked, &inner.unchecked_reads].map(|it| self.accesses(&args, it));
                self.effects.unchecked.extend(writes);
                self.effects.unchecked_reads.extend(reads);
            }
            results.extend(self.translate(&args, &inner.returns));
        }
        results
    }

    fn accesses(&self, args: &[Sources], inner: &Accesses) -> Accesses {
        let outer = inner.iter().flat_map(|(source, slot)| {
            self.translate(args, [source]).into_iter().map(move |source| (source, *slot))
        });
        outer.collect()
    }

    /// A callee's sources in the terms of its caller.
    fn translate<'s>(
        &self,
        args: &[Sources],
        sources: impl IntoIterator<Item = &'s Source>,
    ) -> Sources {
        let translated = sources.into_iter().flat_map(|source| {
            let Source::Path(path) = source else { return [source.clone()].into() };
            let start = match path.root {
                Root::Parameter(index) => args[index].clone(),
                Root::Static(field) => self.load(&[Source::Unknown].into(), Slot::Static(field)),
            };
            path.fields
                .iter()
                .fold(start, |objects, &field| self.load(&objects, Slot::Field(field)))
        });
        translated.collect()
    }

    fn load(&self, objects: &Sources, slot: Slot) -> Sources {
        let initial = objects.iter().filter_map(|object| match (object, slot) {
            (_, Slot::Static(field)) => Some(Source::Path(Path::of(Root::Static(field)))),
            (Source::Fresh(_) | Source::Text, _) => None,
            (Source::Path(path), Slot::Field(field)) if path.fields.len() < LONGEST_PATH => {
                Some(Source::Path(path.then(field)))
            }
            _ => Some(Source::Unknown),
        });
        // Unknown code may have stored anything there.
        let unknown = (self.effects.is_opaque && !objects.is_empty()).then_some(Source::Unknown);
        initial.chain(self.effects.stored(slot)).chain(unknown).collect()
    }

    fn read(&mut self, objects: &Sources, slot: Slot) -> Sources {
        let older = objects.iter().filter(|object| is_older(object));
        self.effects.reads.extend(older.map(|object| (object.clone(), slot)));
        self.effects.unchecked_reads.extend(objects.iter().map(|object| (object.clone(), slot)));
        self.load(objects, slot)
    }

    fn write(&mut self, objects: &Sources, slot: Slot, values: Sources) {
        for object in objects {
            self.effects.unchecked.insert((object.clone(), slot));
            self.note_write((object.clone(), slot));
        }
        self.store(slot, values);
    }

    fn note_write(&mut self, access: (Source, Slot)) {
        match is_older(&access.0) {
            true => self.effects.writes.insert(access),
            false => self.effects.fresh_writes.insert(access),
        };
    }

    fn store(&mut self, slot: Slot, values: Sources) {
        if !values.is_empty() {
            self.effects.stores.entry(slot).or_default().extend(values);
        }
    }
}

fn is_caught(body: &Body, value: Var) -> bool {
    let receives = |edge: &Edge| body.block(edge.target).params.first() == Some(&value);
    body.blocks.iter().flat_map(|block| &block.handlers).any(|handler| receives(&handler.edge))
        && !body.blocks.iter().flat_map(|block| block.exit.edges()).any(receives)
}

pub fn is_older(source: &Source) -> bool {
    matches!(source, Source::Path(_) | Source::Unknown)
}

/// A field's type shows the class of a primitive array.
fn copy_of(world: &World, original: &Source) -> Source {
    let field = match original {
        Source::Path(path) => path.fields.last().map(|&field| world.p.field(field)),
        _ => None,
    };
    let array = field.filter(|field| field.descriptor.len() == 2);
    array.and_then(|field| world.class_of(&field.descriptor)).map_or(Source::Copy, Source::Fresh)
}
