//! The operations from which monitors and the models of threads are built.
//!
//! `Threads.java` in the JDK model states what each one does. An engine that does not follow threads
//! takes `alone` for all of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThreadOp {
    /// `() -> boolean`
    AreFollowed,
    /// `() -> boolean`
    IsScheduled,
    /// `(object) -> boolean`
    IsContested,
    /// `(object) -> boolean`
    IsShared,
    /// `() -> boolean`
    IsGuarding,
    /// `(body, handle, group)`
    Fork,
    /// `(handle)`
    AwaitEnd,
    /// `(handle) -> boolean`
    HaveEnded,
    /// `()`
    AwaitExit,
    /// `(lock)`. The exclusive one is `monitorenter`.
    Acquire(LockMode),
    /// `(lock)`
    Release(LockMode),
    /// `(lock) -> boolean`
    IsFree(LockMode),
    /// `(lock) -> boolean`
    Holds,
    /// `(lock)`
    Suspend,
    /// `(lock)`
    Resume,
    /// `()`
    Block,
    /// `(nanoseconds) -> boolean`
    BlockFor,
    /// `(arrivals)`
    Arrive,
    /// `(arrivals, parties)`
    AllArrived,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum LockMode {
    Exclusive,
    Shared,
}

/// What an operation comes to while one thread is followed.
pub enum Alone {
    Nothing,
    False,
    Either,
    /// No other thread ends the wait.
    Stuck,
}

impl ThreadOp {
    /// The operation of this name in a model line, and its descriptor, with `O` for `Object`.
    pub fn named(name: &str) -> Option<(Self, &'static str)> {
        use LockMode::{Exclusive, Shared};
        Some(match name {
            "areFollowed" => (Self::AreFollowed, "()Z"),
            "isScheduled" => (Self::IsScheduled, "()Z"),
            "isContested" => (Self::IsContested, "(O)Z"),
            "isShared" => (Self::IsShared, "(O)Z"),
            "isGuarding" => (Self::IsGuarding, "()Z"),
            "fork" => (Self::Fork, "(OOO)V"),
            "awaitEnd" => (Self::AwaitEnd, "(O)V"),
            "haveEnded" => (Self::HaveEnded, "(O)Z"),
            "awaitExit" => (Self::AwaitExit, "()V"),
            "acquire" => (Self::Acquire(Exclusive), "(O)V"),
            "acquireShared" => (Self::Acquire(Shared), "(O)V"),
            "release" => (Self::Release(Exclusive), "(O)V"),
            "releaseShared" => (Self::Release(Shared), "(O)V"),
            "canAcquire" => (Self::IsFree(Exclusive), "(O)Z"),
            "canAcquireShared" => (Self::IsFree(Shared), "(O)Z"),
            "holds" => (Self::Holds, "(O)Z"),
            "suspend" => (Self::Suspend, "(O)V"),
            "resume" => (Self::Resume, "(O)V"),
            "block" => (Self::Block, "()V"),
            "blockFor" => (Self::BlockFor, "(J)Z"),
            "arrive" => (Self::Arrive, "(O)V"),
            "allArrived" => (Self::AllArrived, "(OI)V"),
            _ => return None,
        })
    }

    pub fn alone(self) -> Alone {
        match self {
            Self::AreFollowed
            | Self::IsScheduled
            | Self::IsContested
            | Self::IsShared
            | Self::IsGuarding
            | Self::BlockFor => Alone::False,
            Self::HaveEnded | Self::IsFree(_) | Self::Holds => Alone::Either,
            Self::Fork | Self::Block => Alone::Stuck,
            Self::AwaitEnd
            | Self::AwaitExit
            | Self::Acquire(_)
            | Self::Release(_)
            | Self::Suspend
            | Self::Resume
            | Self::Arrive
            | Self::AllArrived => Alone::Nothing,
        }
    }
}
