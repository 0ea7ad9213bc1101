package model.java.util.concurrent;

import java.util.concurrent.Executor;
import java.util.function.Supplier;
import model.java.lang.Crew;
import model.java.lang.Thread;
import model.jprecheck.Model;
import model.jprecheck.Threads;
import model.jprecheck.Waits;

/**
 * The state of a {@link CompletableFuture}, and how one follows from another.
 *
 * <p>The executor keeps a stack of dependents, as the JDK does. In a proof a dependent is a thread with this
 * handle, which waits for its source. The JDK may instead run a dependent inside any thread that completes the
 * source or waits for it, under that thread's locks. A thread of the common pool that waits may run any stage.
 * A proof gives up where that would show.
 */
final class Completion {
  /** Stands for the common pool. */
  static final Executor COMMON = null;

  /** What the future's own step has produced, and what the program has put in its place. */
  private volatile Outcome produced, given;

  private volatile boolean hasStep, hasLooseDependent;
  private Dependent newest;

  private static final class Dependent {
    Runnable action;
    Dependent older;
  }

  /** A function of the program that a stage applies to the outcome before it. */
  abstract static class Step {
    abstract Outcome apply(Outcome before);

    /** If not, the outcome is passed on without the executor. */
    boolean wants(Outcome before) { return true; }
  }

  Completion() { Threads.require(); }

  Completion(Outcome outcome) {
    this();
    given = outcome;
  }

  private static Completion withStep() {
    Completion completion = new Completion();
    completion.hasStep = true;
    return completion;
  }

  /** Null while there is none. */
  Outcome now() {
    Outcome forced = given;
    if (forced != null || !hasStep) return forced;
    if (!Threads.isScheduled() && !Threads.haveEnded(this)) return null;
    if (!Threads.isScheduled()) Threads.awaitEnd(this);
    return produced;
  }

  /** Null once the time is up. */
  Outcome await(long limit) throws InterruptedException {
    touch();
    while (true) {
      Outcome outcome = now();
      if (outcome != null || !Waits.block(limit)) return outcome;
    }
  }

  Outcome join() { return touch().awaitInStage(); }

  private Outcome awaitInStage() {
    while (true) {
      Outcome outcome = now();
      if (outcome != null) return outcome;
      Threads.block();
    }
  }

  Object valueInStage() { return awaitInStage().value; }

  Completion touch() {
    if ((Crew.isStage || hasLooseDependent) && differsFromOtherThreads()) {
      Model.open("a thread that uses this future may run other stages, under its own locks and thread-local values");
    }
    return this;
  }

  private static boolean differsFromOtherThreads() {
    return Threads.isGuarding() || Crew.stageKnowsItsThread || !Thread.isReused() && Thread.mayBeInterrupted();
  }

  /** False if there was an outcome before. */
  boolean give(Outcome outcome) {
    touch();
    return force(outcome);
  }

  private boolean force(Outcome outcome) {
    if (given != null || hasStep && (Threads.isScheduled() ? produced != null : Model.anyBoolean())) return false;
    given = outcome;
    runDependents();
    return true;
  }

  private void produce(Outcome outcome) {
    produced = outcome;
    runDependents();
  }

  private void runDependents() {
    while (Threads.isScheduled() && newest != null) {
      Dependent next = newest;
      newest = next.older;
      next.action.run();
    }
  }

  /** For the executor. */
  private void whenDone(Runnable action) {
    if (now() != null) {
      action.run();
      return;
    }
    Dependent dependent = new Dependent();
    dependent.action = action;
    dependent.older = newest;
    newest = dependent;
  }

  private static void inOwnThread(Runnable action, Object handle) {
    if (Threads.isScheduled()) {
      Thread thread = new Thread(action);
      thread.setDaemon(true);
      thread.start();
    } else {
      Threads.start(() -> { Crew.enter(); Crew.isStage = true; action.run(); }, handle, null);
    }
  }

  /** An executor of the program may run the action in any thread, which then runs the dependents too. */
  private static void submit(Executor executor, Runnable action, Completion handle) {
    if (executor == COMMON) inOwnThread(action, handle);
    else if (executor instanceof HiddenPool || executor instanceof ThreadPoolExecutor) AbstractExecutorService.launch(executor, action, handle);
    else executor.execute(() -> { action.run(); handle.touch(); });
  }

  private void run(Step step, Outcome before) {
    if (given != null) return;
    Outcome outcome;
    try {
      outcome = step.wants(before) ? step.apply(before) : Failure.relayed(before);
    } catch (Throwable thrown) {
      outcome = Failure.wrapping(thrown);
    }
    produce(outcome);
  }

  /** A first stage. If the executor refuses it, the caller gets the exception. */
  static Completion async(Step step, Executor executor) {
    Completion first = withStep();
    submit(executor, () -> first.run(step, null), first);
    return first;
  }

  Completion then(Step step) {
    Completion next = withStep();
    follow(next, true, () -> next.run(step, awaitInStage()));
    return next;
  }

  Completion thenAsync(Step step, Executor executor) {
    Completion next = withStep();
    follow(next, executor != COMMON, () -> {
      Outcome before = awaitInStage();
      try {
        if (step.wants(before)) submit(executor, () -> next.run(step, before), next);
        else next.run(step, before);
      } catch (RuntimeException | AssertionError refusal) {
        next.produce(Failure.wrapping(refusal));
      }
    });
    return next;
  }

  private void follow(Completion next, boolean callsProgram, Runnable action) {
    touch();
    if (Threads.isScheduled()) whenDone(action);
    else if (given != null && !hasStep || callsProgram && hasStep && Model.anyBoolean()) action.run();
    else {
      if (callsProgram) hasLooseDependent = true;
      inOwnThread(action, next);
    }
  }

  /** For a proof: waits in the thread of a relay, whose dependents a user of this source may run. */
  private Outcome awaitFor(Completion relay) {
    if (relay.hasLooseDependent) hasLooseDependent = true;
    return awaitInStage();
  }

  /** Succeeds with what the supplier makes of the parts, or fails as the first of them that has. */
  static Completion all(Completion[] parts, Supplier<Object> result) {
    Completion relay = withStep();
    Runnable gather = () -> {
      Outcome failed = null;
      for (Completion part : parts) {
        Outcome outcome = Threads.isScheduled() ? part.now() : part.awaitFor(relay);
        if (outcome == null || relay.given != null) return;
        if (failed == null && outcome instanceof Failure) failed = outcome;
      }
      if (relay.produced == null) relay.produce(failed != null ? Failure.relayed(failed) : new Outcome(result.get()));
    };
    for (Completion part : parts) {
      part.touch();
      if (Threads.isScheduled()) part.whenDone(gather);
    }
    if (!Threads.isScheduled()) inOwnThread(gather, relay);
    else if (parts.length == 0) gather.run();
    return relay;
  }

  static Completion any(Completion[] parts) {
    Completion relay = withStep();
    for (Completion part : parts) {
      part.touch();
      if (Threads.isScheduled()) part.whenDone(() -> relay.relayOnce(part.now()));
    }
    if (Threads.isScheduled()) return relay;
    inOwnThread(() -> {
      for (Completion part : parts) {
        if (relay.hasLooseDependent) part.hasLooseDependent = true;
        if (Model.anyBoolean()) continue;
        relay.produce(Failure.relayed(part.awaitInStage()));
        return;
      }
    }, relay);
    return relay;
  }

  private void relayOnce(Outcome outcome) {
    if (now() == null) produce(Failure.relayed(outcome));
  }

  /** Follows the completion that is the value of this one. */
  Completion flattened() {
    Completion relay = withStep();
    if (Threads.isScheduled()) {
      whenDone(() -> {
        if (now().value instanceof Completion inner) inner.whenDone(() -> relay.relayOnce(inner.now()));
        else relay.relayOnce(now());
      });
      return relay;
    }
    inOwnThread(() -> {
      Outcome outcome = awaitFor(relay);
      relay.produce(Failure.relayed(outcome.value instanceof Completion inner ? inner.awaitFor(relay) : outcome));
    }, relay);
    return relay;
  }

  void giveAfter(long limit, Supplier<Outcome> outcome) {
    if (given != null) return;
    inOwnThread(() -> {
      while (Threads.isScheduled() && now() == null && Waits.blockUninterruptibly(limit)) {}
      force(outcome.get());
    }, null);
  }
}
