//! The JVM's rules that several engines need, each written once.
//!
//! These are tables and questions about classes. Every engine applies them to its own kind of state,
//! so that the executor's stepping stays an independent check on the two provers.

pub mod exceptions;
pub mod identity;
pub mod initialization;
pub mod powers;
pub mod synchronization;
