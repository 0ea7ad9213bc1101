//! No message names a class that only the JDK model has. Such a class goes by the nearest of its
//! supertypes that the JDK has too, since that is all that a user knows of it.

use super::{Linker, OBJECT, Origin, STAND_IN, member_name};
use crate::ground::ir::ClassId;

impl Linker {
    fn is_model_only(&self, id: ClassId) -> bool {
        let class = self.class(id);
        match class.origin {
            Origin::Program => false,
            Origin::Library => class.links.table.is_none() && class.file.is_some(),
            Origin::Synthetic => class.supertypes().any(|it| &*self.class(it).name == STAND_IN),
        }
    }

    /// The nearest supertype that `fits` and that the user can know, or else `Object`.
    fn public_supertype(&self, id: ClassId, fits: impl Fn(ClassId) -> bool) -> ClassId {
        let mut nearest = std::collections::VecDeque::from([id]);
        while let Some(next) = nearest.pop_front() {
            if !self.is_model_only(next) && (next == id || fits(next)) {
                return next;
            }
            let supertypes = self.class(next).supertypes();
            nearest.extend(supertypes.filter(|&it| &*self.class(it).name != OBJECT));
        }
        self.jdk_class(OBJECT)
    }

    /// The class itself, unless only the model has it.
    pub fn public_class(&self, id: ClassId) -> ClassId {
        self.public_supertype(id, |it| &*self.class(it).name != "java/io/Serializable")
    }

    /// As `public_class`, for an internal name.
    pub fn public_name(&self, class: &str) -> String {
        let id = self.find_model_class(class).map(|id| self.public_class(id));
        id.map_or(class, |id| &self.class(id).name).to_owned()
    }

    /// A member of the class with this internal name, as a message names it.
    pub fn describe_named(&self, class: &str, name: &str, member_type: &str) -> String {
        match self.find_model_class(class) {
            Some(class) => self.describe_member(class, name, member_type),
            None => member_name(class, name, member_type),
        }
    }

    pub(super) fn describe_member(&self, class: ClassId, name: &str, member_type: &str) -> String {
        let has_it = |it| self.resolve_method(it, name, member_type).is_ok();
        let owner = self.public_supertype(class, has_it);
        if owner != class && member_type.starts_with('(') && !has_it(owner) {
            return format!("a method of {}", self.describe_class(class));
        }
        member_name(&self.class(owner).name, name, member_type)
    }

    /// It loads no class of the program.
    fn find_model_class(&self, name: &str) -> Option<ClassId> {
        super::overlay::find(name).and_then(|_| self.find_class(name).ok())
    }
}
