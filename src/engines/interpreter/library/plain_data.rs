//! The JDK classes whose models hold for any values of their fields.
//!
//! Such a model can run on a client's object, whose fields are simply unknown. That is wrong for a
//! class that keeps stand-ins or storage in its fields, since no pool has those.

use crate::engines::interpreter::Interpreter;
use crate::ground::ir::ClassId;
use crate::linking::{Field, overlay};

/// Each without `java/`, and with those of its fields that are never null. A final class that has
/// only primitive fields need not be listed.
const LISTED: &[(&str, &[&str])] = &[
    ("io/FilterInputStream", &[]),
    ("io/FilterReader", &[]),
    ("lang/StringBuilder", &["text"]),
    ("lang/StringBuffer", &["text"]),
    ("lang/ThreadLocal", &[]),
    ("lang/Throwable", &[]),
    ("math/BigDecimal", &["unscaled"]),
    ("math/BigInteger", &[]),
    ("text/FieldPosition", &[]),
    ("text/ParsePosition", &[]),
    ("util/Date", &[]),
    ("util/Locale", &["language", "country", "variant"]),
    ("util/Optional", &[]),
    ("util/concurrent/atomic/AtomicBoolean", &[]),
    ("util/concurrent/atomic/AtomicInteger", &[]),
    ("util/concurrent/atomic/AtomicLong", &[]),
    ("util/concurrent/atomic/AtomicReference", &[]),
    ("util/regex/Pattern", &["written", "regex"]),
];

impl Interpreter<'_> {
    pub fn is_plain_data(&self, id: ClassId) -> bool {
        let (program, class) = (self.program, self.program.class(id));
        let has_only_numbers = || {
            let fields = program.instance_fields(id);
            class.is_final()
                && !program.is_stand_in(id)
                && overlay::find(&class.name).is_some()
                && !fields.is_empty()
                && fields.iter().all(|&it| program.field(it).primitive.is_some())
        };
        self.has_clients() && (never_null(&class.name).is_some() || has_only_numbers())
    }

    /// For a field of such a class.
    pub fn may_be_null(&self, field: &Field) -> bool {
        !never_null(&self.program.class(field.class).name)
            .is_some_and(|it| it.contains(&&*field.name))
    }
}

fn never_null(class: &str) -> Option<&'static [&'static str]> {
    let name = class.strip_prefix("java/")?;
    LISTED.iter().find(|row| row.0 == name).map(|row| row.1)
}
