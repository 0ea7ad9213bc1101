package model.java.util.concurrent;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The outcome of a {@link CompletableFuture} that has failed. */
final class Failure extends Outcome {
  final Throwable thrown;

  Failure(Throwable thrown) {
    super(null);
    this.thrown = thrown;
  }

  /** What a stage has once it, or the stage before it, has failed so. */
  static Failure wrapping(Throwable thrown) { return new Failure(wrapped(thrown)); }

  static Outcome relayed(Outcome outcome) { return outcome instanceof Failure failure ? wrapping(failure.thrown) : outcome; }
  static Throwable of(Outcome outcome) { return outcome instanceof Failure failure ? failure.thrown : null; }

  private static CompletionException wrapped(Throwable thrown) {
    if (thrown instanceof CompletionException already) return already;
    if (!Fail.isOfTheJvm(thrown)) return new CompletionException(thrown);
    Model.assumes("completion");
    return new CompletionError(thrown);
  }

  /** From JDK 23 on, a cancellation is reported by a new exception. */
  private void throwIfCancelled() {
    if (!(thrown instanceof CancellationException cancellation)) return;
    throw Model.jdkAtMost(22) ? cancellation : Fail.wrapping(Fail.cancelled());
  }

  RuntimeException forJoin() {
    throwIfCancelled();
    return wrapped(thrown);
  }

  ExecutionException forGet() {
    throwIfCancelled();
    return new ExecutionException(unwrapped());
  }

  Throwable unwrapped() {
    Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : null;
    return cause != null ? cause : thrown;
  }
}
