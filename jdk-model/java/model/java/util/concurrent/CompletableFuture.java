package model.java.util.concurrent;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Waits;

/** The methods of a future. {@link Completion} has its state, and {@link Steps} what its stages do. */
public class CompletableFuture implements Future {
  private final Completion state;

  public CompletableFuture() {
    this(new Completion());
    Fail.ifOverriding(this, CompletableFuture.class);
  }

  private CompletableFuture(Completion state) { this.state = state; }

  static Completion stateOf(Object stage) {
    Fail.ifNull(stage);
    if (!(stage instanceof CompletableFuture)) Model.open("a CompletionStage of the program is not modelled");
    return ((CompletableFuture) stage).state;
  }

  private static Completion[] statesOf(CompletableFuture[] parts) {
    Completion[] states = new Completion[parts.length];
    for (int i = 0; i < states.length; i++) Model.set(states, i, stateOf(parts[i]));
    return states;
  }

  private static Executor given(Executor executor) {
    Fail.ifNull(executor);
    return executor;
  }

  public static CompletableFuture completedFuture(Object value) { return new CompletableFuture(new Completion(new Outcome(value))); }
  public static CompletableFuture allOf(CompletableFuture[] parts) { return new CompletableFuture(Completion.all(statesOf(parts), () -> null)); }
  public static CompletableFuture anyOf(CompletableFuture[] parts) { return new CompletableFuture(Completion.any(statesOf(parts))); }

  public static CompletableFuture failedFuture(Throwable thrown) {
    Fail.ifNull(thrown);
    return new CompletableFuture(new Completion(new Failure(thrown)));
  }

  //# for $start $Action: supply Supplier<?>, run Runnable
  public static CompletableFuture $startAsync($Action action) {
    return new CompletableFuture(Completion.async(Steps.$start(action), Completion.COMMON));
  }

  public static CompletableFuture $startAsync($Action action, Executor executor) {
    return new CompletableFuture(Completion.async(Steps.$start(action), given(executor)));
  }

  //# end
  //# for $name $Action $step $finish:
  //#   thenApply Function apply plain, thenAccept Consumer accept plain, thenRun Runnable run plain
  //#   handle BiFunction handle plain, whenComplete BiConsumer observe plain, exceptionally Function recover plain
  //#   thenCompose Function compose flat, exceptionallyCompose Function recompose flat
  public CompletableFuture $name($Action action) { return $finish(state.then(Steps.$step(action))); }

  public CompletableFuture $nameAsync($Action action) {
    return $finish(state.thenAsync(Steps.$step(action), Completion.COMMON));
  }

  public CompletableFuture $nameAsync($Action action, Executor executor) {
    return $finish(state.thenAsync(Steps.$step(action), given(executor)));
  }

  //# end
  //# for $name $Action $step $joined:
  //#   thenCombine BiFunction combine both, thenAcceptBoth BiConsumer acceptBoth both, runAfterBoth Runnable run both
  //#   applyToEither Function apply either, acceptEither Consumer accept either, runAfterEither Runnable run either
  public CompletableFuture $name(CompletionStage<?> other, $Action action) {
    return plain($joined(other).then(Steps.$step(action)));
  }

  public CompletableFuture $nameAsync(CompletionStage<?> other, $Action action) {
    return plain($joined(other).thenAsync(Steps.$step(action), Completion.COMMON));
  }

  public CompletableFuture $nameAsync(CompletionStage<?> other, $Action action, Executor executor) {
    return plain($joined(other).thenAsync(Steps.$step(action), given(executor)));
  }

  //# end
  private static CompletableFuture plain(Completion state) { return new CompletableFuture(state); }
  private static CompletableFuture flat(Completion state) { return new CompletableFuture(state.flattened()); }
  private Completion either(Object other) { return Completion.any(new Completion[] {state, stateOf(other)}); }

  private Completion both(Object other) {
    Completion left = state;
    Completion right = stateOf(other);
    return Completion.all(new Completion[] {left, right}, () -> new Steps.Pair(left.valueInStage(), right.valueInStage()));
  }

  public CompletableFuture toCompletableFuture() { return this; }
  public CompletableFuture copy() { return plain(Completion.any(new Completion[] {state})); }
  public boolean complete(Object value) { return state.give(new Outcome(value)); }
  public boolean cancel(boolean interrupts) { return state.give(new Failure(Fail.cancelled())) || isCancelled(); }
  public boolean isDone() { return state.now() != null; }
  public boolean isCancelled() { return Failure.of(state.now()) instanceof CancellationException; }
  public boolean isCompletedExceptionally() { return state.now() instanceof Failure; }
  public Object join() { return joined(state.join()); }
  public Object get() throws InterruptedException, ExecutionException { return got(state.await(Waits.NO_LIMIT)); }

  public boolean completeExceptionally(Throwable thrown) {
    Fail.ifNull(thrown);
    return state.give(new Failure(thrown));
  }

  public CompletableFuture orTimeout(long time, TimeUnit unit) {
    state.giveAfter(Waits.limit(time, unit), () -> new Failure(Fail.timeout()));
    return this;
  }

  public CompletableFuture completeOnTimeout(Object value, long time, TimeUnit unit) {
    state.giveAfter(Waits.limit(time, unit), () -> new Outcome(value));
    return this;
  }

  public Object get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
    Outcome outcome = state.await(Waits.limit(time, unit));
    if (outcome == null) throw Fail.timeout();
    return got(outcome);
  }

  public Object getNow(Object fallback) {
    Outcome outcome = state.now();
    return outcome == null ? fallback : joined(outcome);
  }

  public Object resultNow() {
    Outcome outcome = state.now();
    if (outcome == null || outcome instanceof Failure) throw Fail.state();
    return outcome.value;
  }

  public Throwable exceptionNow() {
    if (state.now() instanceof Failure failure && !(failure.thrown instanceof CancellationException)) return failure.unwrapped();
    throw Fail.state();
  }

  public State state() {
    Outcome outcome = state.now();
    if (!(outcome instanceof Failure failure)) return outcome == null ? State.RUNNING : State.SUCCESS;
    return failure.thrown instanceof CancellationException ? State.CANCELLED : State.FAILED;
  }

  public String toString() {
    hashCode();
    if (Model.anyBoolean()) String.valueOf(Failure.of(state.now()));
    return Any.nonEmptyString();
  }

  private static Object joined(Outcome outcome) {
    if (outcome instanceof Failure failure) throw failure.forJoin();
    return outcome.value;
  }

  private static Object got(Outcome outcome) throws ExecutionException {
    if (outcome instanceof Failure failure) throw failure.forGet();
    return outcome.value;
  }
}
