//! What a constant name of a resource bundle or a system property means to the JDK.

use super::{Call, Replacement, Rule, ascii, boolean};
use crate::ground::classes::descriptor::package;
use crate::ground::surroundings::is_own_property;
use crate::linking::tables;

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "namesNoBundleClass" => names_no_bundle_class,
        "isOwnProperty" => |call| boolean(is_own_property(&ascii(call.text(0)?)?)),
        _ => return None,
    })
}

/// The JDK tries the name as it is, and with a locale after an underscore.
fn names_no_bundle_class(call: &Call) -> Option<Replacement> {
    let (program, base) = (call.program, ascii(call.text(0)?)?.replace('.', "/"));
    let bundle = program.jdk_class("java/util/ResourceBundle");
    let is_tried = |name: &&String| {
        name.strip_prefix(&base).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
    };
    let is_other =
        |name: &String| program.find_class(name).is_ok_and(|it| !program.is_subtype(it, bundle));
    let is_in_jdk = !tables::package(package(&base)).is_empty();
    boolean(!is_in_jdk && program.class_names().iter().filter(is_tried).all(is_other))
}
