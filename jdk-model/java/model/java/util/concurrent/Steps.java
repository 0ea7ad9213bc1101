package model.java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import model.java.util.concurrent.Completion.Step;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** What the stages of a {@link CompletableFuture} do with the outcome before them. */
@SuppressWarnings("unchecked")
final class Steps {
  private Steps() {}

  static final class Pair {
    final Object left, right;

    Pair(Object left, Object right) {
      this.left = left;
      this.right = right;
    }
  }

  static Step supply(Supplier<?> action) { return onSuccess(action, before -> action.get()); }
  static Step apply(Function action) { return onSuccess(action, before -> action.apply(before.value)); }
  static Step accept(Consumer action) { return onSuccess(action, before -> { action.accept(before.value); return null; }); }
  static Step run(Runnable action) { return onSuccess(action, before -> { action.run(); return null; }); }
  static Step compose(Function action) { return onSuccess(action, before -> inner(action.apply(before.value))); }
  static Step recover(Function action) { return onFailure(action, action); }
  static Step recompose(Function action) { return onFailure(action, thrown -> inner(action.apply(thrown))); }

  static Step combine(BiFunction action) {
    return onSuccess(action, before -> action.apply(((Pair) before.value).left, ((Pair) before.value).right));
  }

  static Step acceptBoth(BiConsumer action) {
    Fail.ifNull(action);
    return combine((left, right) -> { action.accept(left, right); return null; });
  }

  /** The JDK attaches a relay to it, which may run its dependents. */
  private static Completion inner(Object stage) { return CompletableFuture.stateOf(stage).touch(); }

  private static Step onSuccess(Object action, Function<Outcome, Object> value) {
    Fail.ifNull(action);
    return new Step() {
      boolean wants(Outcome before) { return !(before instanceof Failure); }
      Outcome apply(Outcome before) { return new Outcome(value.apply(before)); }
    };
  }

  private static Step onFailure(Object action, Function<Throwable, Object> value) {
    Fail.ifNull(action);
    return new Step() {
      Outcome apply(Outcome before) { return before instanceof Failure failure ? new Outcome(value.apply(failure.thrown)) : before; }
    };
  }

  static Step handle(BiFunction action) {
    Fail.ifNull(action);
    return new Step() {
      Outcome apply(Outcome before) {
        return new Outcome(before instanceof Failure failure ? action.apply(null, failure.thrown) : action.apply(before.value, null));
      }
    };
  }

  static Step observe(BiConsumer action) {
    Fail.ifNull(action);
    return new Step() {
      Outcome apply(Outcome before) {
        if (!(before instanceof Failure failure)) {
          action.accept(before.value, null);
          return before;
        }
        try {
          action.accept(null, failure.thrown);
        } catch (Throwable second) {
          if (second != failure.thrown && Model.jdkAtLeast(9) && !Fail.isOfTheJvm(second)) failure.thrown.addSuppressed(second);
        }
        return Failure.relayed(before);
      }
    };
  }
}
