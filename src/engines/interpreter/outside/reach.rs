//! What unknown code can name, beyond the objects that it is given.
//!
//! | unknown code | can name |
//! |---|---|
//! | the JDK's | what `semantics::powers` says |
//! | trusted, and at hand | what its instructions name (`trusted`) |
//! | trusted but missing | nothing, unless it shares a package with the program |
//! | missing, native or unverifiable | every member that is not private, and all of its own nest |
//!
//! Powers belong to the outside as a whole, and apply to every class on the class path.

use crate::engines::interpreter::Interpreter;
use crate::engines::interpreter::merged::ENTRY;
use crate::engines::interpreter::outside::Callback;
use crate::engines::state::Obj;
use crate::ground::classes::{Flags, descriptor};
use crate::ground::ir::{ClassId, MethodId, Usage, UsageKind};
use crate::ground::surroundings::is_own_property;
use crate::linking::{NOT_ON_CLASS_PATH, OBJECT, Origin};
use crate::program::lowering;
use crate::semantics::powers::{self, Lookup, Powers};

/// The powers that change how known code behaves, so that all of it is analysed again.
const CHANGE_KNOWN_CODE: Powers = Powers::THREADS
    .union(Powers::STREAMS)
    .union(Powers::IMPLEMENTS)
    .union(Powers::PROPERTIES)
    .union(Powers::HOOKS)
    .union(Powers::ASSERTIONS)
    .union(Powers::STOPS);
/// The powers that give the outside no class of the program.
const NAME_NOTHING: Powers = CHANGE_KNOWN_CODE
    .difference(Powers::IMPLEMENTS)
    .union(Powers::SERVICES)
    .union(Powers::ANY_METHOD)
    .union(Powers::ANY_FIELD);

/// What is known of the arguments of a call of the JDK. The receiver is not among them.
#[derive(Default)]
pub struct Hints {
    /// The first that is a string, if it is a constant.
    pub name: Option<String>,
    /// Whether the last is an empty array.
    pub ends_in_empty_array: bool,
}

impl Interpreter<'_> {
    pub(super) fn gain(&mut self, powers: Powers) {
        // What unknown code does to a library, a client can do too.
        if self.has_clients() {
            return;
        }
        let outside = &mut self.outside;
        let all = (outside.powers | powers).closed(outside.methods.iter().map(String::as_str));
        let new = all - std::mem::replace(&mut outside.powers, all);
        outside.reaches_further |= !(new - Powers::THREADS - Powers::STREAMS).is_empty();
        if new.intersects(CHANGE_KNOWN_CODE) {
            self.merged.requeue_if(|_| true);
        }
        if new.contains(Powers::THREADS) {
            self.settle_all();
            let uncaught = self.merged.units[ENTRY].throws.clone();
            uncaught.into_iter().for_each(|(exception, _)| self.own(exception));
        }
    }

    /// Records which members a call of the JDK finds by reflection, be that call modelled or not.
    pub fn note_lookup(&mut self, class: &str, method: &str, name: Option<String>) {
        match powers::lookup(class, method).map(|lookup| (lookup, name)) {
            Some((Lookup::Named(powers), Some(name))) => {
                let outside = &mut self.outside;
                let is_method = powers == Powers::ANY_METHOD;
                let names = if is_method { &mut outside.methods } else { &mut outside.fields };
                outside.reaches_further |= names.insert(name);
                self.gain(Powers::empty());
            }
            Some((Lookup::Named(powers) | Lookup::Unnamed(powers), _)) => self.gain(powers),
            None => {}
        }
    }

    /// `caller` uses code that is not analysed.
    pub fn note_usage(&mut self, usage: &Usage, caller: ClassId, hints: &Hints, is_trusted: bool) {
        let (program, name) = (self.program, element_name(&usage.class));
        let class = program.find_class(name).ok();
        let (member, signature) = (&*usage.name, &*usage.descriptor);
        let method = class.and_then(|it| {
            program
                .own_method(it, member, signature)
                .or_else(|| program.resolve_method(it, member, signature).ok())
        });
        if usage.kind == UsageKind::Lambda {
            self.gain(Powers::IMPLEMENTS);
        }
        match (usage.kind, class, method) {
            (UsageKind::Check, ..) | (UsageKind::Field, Some(_), _) => {}
            (UsageKind::Mention, ..) if usage.result.as_deref() != Some("Ljava/lang/Class;") => {}
            (UsageKind::Dynamic, ..) => {
                self.run_nestmate(name, Powers::REFLECTION | Powers::EXTENDS)
            }
            (_, _, Some(method)) if program.method(method).origin == Origin::Program => self
                .call_named(
                    method,
                    usage.kind == UsageKind::Lambda || !program.is_abstract(method),
                ),
            (_, Some(class), _)
                if program.is_jdk_class(method.map_or(class, |it| program.method(it).class)) =>
            {
                self.run_jdk(usage, caller, hints)
            }
            _ => self.run_missing(name, is_trusted),
        }
    }

    fn run_jdk(&mut self, usage: &Usage, caller: ClassId, hints: &Hints) {
        self.note_lookup(&usage.class, &usage.name, hints.name.clone());
        let mut powers = powers::of_jdk_method(&usage.class, &usage.name);
        if powers == Powers::LOADS
            && let Some(name) = &hints.name
        {
            powers = Powers::empty();
            let name = name.replace('.', "/");
            match self.program.find_class(&name) {
                Ok(class) if self.program.is_jdk_class(class) => {
                    powers = powers::of_jdk_method(&name, "")
                }
                Ok(class) => self.start(Callback::Initialize(class)),
                Err(_) => self.run_missing(&name, self.program.trust_in(&name, "").is_some()),
            }
        }
        if powers.contains(Powers::CONSTRUCTS)
            && !powers.contains(Powers::LOADS)
            && hints.ends_in_empty_array
        {
            powers = (powers - Powers::CONSTRUCTS) | Powers::CREATES;
        }
        if usage.name.ends_with("Property")
            && hints.name.as_deref().is_some_and(is_own_property)
            && &*usage.class == "java/lang/System"
        {
            powers = Powers::empty();
        }
        // A factory that is given no name takes one only from the JDK's configuration.
        if powers == Powers::BY_NAME && usage.descriptor.starts_with("()") {
            powers = Powers::PLUGINS;
        }
        if &*usage.name == "orElseThrow" && !usage.descriptor.starts_with("()") {
            self.note_rethrowing();
        }
        if powers.contains(Powers::NESTMATE) {
            self.run_nestmate(&self.program.class(caller).name, powers);
        }
        self.gain(powers);
        // Any call may consult the providers of the JDK's basic services.
        self.outside.reaches_further |= self.outside.class_names.is_none() && !self.has_clients();
    }

    fn run_missing(&mut self, class: &str, is_trusted: bool) {
        if !is_trusted {
            self.note_untrusted_code();
            return self.run_nestmate(class, Powers::MISSING);
        }
        if !std::mem::replace(&mut self.outside.has_missing_trusted_code, true) {
            self.reconsider_trusted_calls();
        }
        let is_beside = |name: &String| {
            descriptor::package(name) == descriptor::package(class)
                && self.program.trust_in(name, "").is_none()
        };
        match self.program.class_names().iter().any(is_beside) {
            true => self.run_nestmate(class, Powers::PEER),
            false => self.gain(Powers::THREADS),
        }
    }

    pub(super) fn run_nestmate(&mut self, class: &str, powers: Powers) {
        self.outside.reaches_further |= self.outside.open_nests.insert(nest_of(class).into());
        self.gain(powers);
    }

    pub fn is_in_open_nest(&self, class: ClassId) -> bool {
        self.outside.open_nests.contains(nest_of(&self.program.class(class).name))
    }

    pub fn is_looked_up_method(&self, name: &str) -> bool {
        self.outside.methods.contains(name)
    }

    pub fn is_looked_up_field(&self, name: &str) -> bool {
        self.outside.fields.contains(name)
    }

    /// A method of the program whose code is not analysed may run.
    pub(super) fn run_unseen(&mut self, id: MethodId) {
        let (program, method) = (self.program, self.program.method(id));
        let is_trusted = program.is_trusted_method(id);
        if is_trusted && program.bytecode(id).is_some() {
            return self.scan(&lowering::lower(program, id), method.class);
        }
        if !is_trusted {
            self.note_untrusted_code();
        }
        let powers = if is_trusted { Powers::PEER } else { Powers::MISSING };
        self.run_nestmate(&program.class(method.class).name, powers);
        if method.name.starts_with('<') {
            let fields = program.declared_fields(method.class);
            fields.into_iter().for_each(|field| self.grant_field(field, true));
        }
    }

    /// `is_direct` if the method itself may run, whatever the receiver.
    pub fn call_named(&mut self, id: MethodId, is_direct: bool) {
        let method = self.program.method(id);
        let is_constructor = &*method.name == "<init>";
        if is_constructor && self.program.class(method.class).is_abstract() {
            return self.extend_through(id);
        }
        if is_direct {
            self.call_back(id);
        }
        if !method.is_static && !is_constructor {
            self.call_on_members(id);
        }
    }

    pub(super) fn apply_powers(&mut self) {
        let (program, powers) = (self.program, self.outside.powers);
        for (service, provider) in program.all_providers().unwrap_or_default() {
            let needs = match program.find_class(&service) {
                Ok(class) if program.is_jdk_class(class) => {
                    powers::of_jdk_method(&service, "") & Powers::PLUGINS
                }
                _ => Powers::SERVICES,
            };
            if powers.contains(needs) || powers.contains(Powers::SERVICES) {
                match program.find_program_class(&provider) {
                    Ok(class) => program
                        .own_method(class, "<init>", "()V")
                        .into_iter()
                        .for_each(|it| self.call_back(it)),
                    Err(_) => {
                        self.run_missing(&provider, program.trust_in(&provider, "").is_some())
                    }
                }
            }
        }
        let names = self.outside.class_names.get_or_insert_default();
        if (powers - NAME_NOTHING).is_empty() {
            return;
        }
        if names.is_empty() {
            *names = program.class_names().into();
        }
        let names = names.clone();
        let owned =
            self.outside.members.get(&program.jdk_class(OBJECT)).map(|it| it.objects.clone());
        owned.into_iter().flatten().for_each(|object| self.pry_into_lambda(object));
        for name in names.iter() {
            match program.find_program_class(name) {
                Ok(class) if program.class(class).origin == Origin::Program => self.open_up(class),
                // A class whose supertype is missing can be loaded only by code that is missing too.
                Err(why)
                    if why.contains(NOT_ON_CLASS_PATH) && !powers.contains(Powers::EXTENDS) => {}
                Err(_) if powers.contains(Powers::LOADS) => {
                    self.run_missing(name, program.trust_in(name, "").is_some())
                }
                _ => {}
            }
            self.plans.catch_up();
        }
    }

    /// Reflection reads what a lambda has captured, and so does serialization.
    pub(super) fn pry_into_lambda(&mut self, object: Obj) {
        let class = self.names.class(object);
        if self.outside.powers.contains(Powers::READS | Powers::PRYING)
            && self.program.class(class).origin == Origin::Synthetic
        {
            for slot in 0..self.program.instance_fields(class).len() {
                self.grant((object, slot), None);
            }
        }
    }

    /// Lets the outside use those members of the class that its powers reach.
    fn open_up(&mut self, id: ClassId) {
        let (program, class, powers) = (self.program, self.program.class(id), self.outside.powers);
        let is_subtype_of = |test: &dyn Fn(&str) -> bool| {
            let mut supertypes = program.lineage(id).iter().filter(|&&it| program.is_jdk_class(it));
            supertypes.any(|&it| test(&program.class(it).name))
        };
        let is_plugin = powers.contains(Powers::PLUGINS) && is_subtype_of(&powers::is_plugin_type);
        let is_enum = class.flags.has(Flags::ENUM);
        let is_serialized = powers.contains(Powers::SERIALIZES)
            && !is_enum
            && is_subtype_of(&|name| name == "java/io/Serializable");
        let mut nestmates =
            class.file.iter().flat_map(|file| file.nest_members.iter().chain(&file.nest_host));
        if powers.contains(Powers::EXTENDS)
            && nestmates.any(|name| program.find_class(name).is_err())
        {
            self.run_nestmate(&class.name, powers);
        }
        let is_open = is_serialized || self.is_in_open_nest(id);
        if powers.contains(Powers::ENUMS) {
            self.call_values(id);
        }
        if powers.contains(Powers::LOADS) {
            self.start(Callback::Initialize(id));
        }
        if is_serialized && !class.is_abstract() {
            self.own_blank(id);
        }
        for id in program.declared_methods(id) {
            let method = program.method(id);
            // A member that the program looks up by name is meant to be used, private or not.
            let is_accessible = is_open
                || !method.flags.has(Flags::PRIVATE)
                || self.is_looked_up_method(&method.name);
            match &*method.name {
                "<clinit>" => {}
                "<init>" if is_enum || !is_accessible && !powers.contains(Powers::PRYING) => {}
                "<init>" => {
                    let is_plain = method.parameters.len() == 1;
                    if powers.contains(Powers::CONSTRUCTS)
                        || is_plain && (is_plugin || powers.contains(Powers::CREATES))
                    {
                        self.call_back(id);
                    }
                    // Deserializing runs the constructor of the first class that is not serializable.
                    if is_accessible
                        && !class.is_final()
                        && (powers.contains(Powers::EXTENDS)
                            || is_plain && powers.contains(Powers::SERIALIZES))
                    {
                        self.extend_through(id);
                    }
                }
                name => {
                    let is_named =
                        powers.contains(Powers::ANY_METHOD) || self.outside.methods.contains(name);
                    let is_called = powers.contains(Powers::CALLS)
                        && is_named
                        && is_accessible
                        && (id != program.entry_target() || powers.contains(Powers::REENTERS))
                        || powers.contains(Powers::SERIALIZES) && name == "$deserializeLambda$";
                    let is_default = powers.contains(Powers::IMPLEMENTS)
                        && class.is_interface()
                        && !method.is_static
                        && is_accessible;
                    if is_called || is_default {
                        self.call_named(
                            id,
                            method.is_static || is_default || powers.contains(Powers::EXTENDS),
                        );
                    }
                }
            }
        }
        for field_id in program.declared_fields(id) {
            let field = program.field(field_id);
            let is_looked_up = self.is_looked_up_field(&field.name);
            let is_named = is_looked_up || powers.contains(Powers::ANY_FIELD);
            let is_accessible = is_open || is_looked_up || !field.flags.has(Flags::PRIVATE);
            let may_read = powers.contains(Powers::READS)
                && (is_accessible || powers.contains(Powers::PRYING));
            let may_write = powers.contains(Powers::WRITES)
                && is_accessible
                && (!field.is_final || (is_serialized || is_looked_up) && !field.is_static);
            if is_named && (may_read || may_write) {
                self.grant_field(field_id, may_write);
                if field.is_static {
                    self.start(Callback::Initialize(id));
                }
            }
        }
    }
}

/// A compiler names the members of a nest after its host.
fn nest_of(class: &str) -> &str {
    class.split('$').next().unwrap_or(class)
}

fn element_name(class: &str) -> &str {
    let element = class.trim_start_matches('[');
    if element.len() == class.len() {
        class
    } else {
        descriptor::class_name(element).unwrap_or(class)
    }
}
