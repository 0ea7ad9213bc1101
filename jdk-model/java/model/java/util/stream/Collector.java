package model.java.util.stream;

import java.util.function.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public interface Collector {
  enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

  static Collector of(Supplier maker, BiConsumer adder, BinaryOperator combiner, Characteristics[] traits) {
    return of(maker, adder, combiner, state -> state, traits);
  }

  static Collector of(
      Supplier maker, BiConsumer adder, BinaryOperator combiner, Function finisher, Characteristics[] traits) {
    if (maker == null || adder == null || combiner == null || finisher == null) throw Fail.nullPointer();
    boolean isIdentity = false;
    for (Characteristics trait : traits) isIdentity |= trait.compareTo(Characteristics.IDENTITY_FINISH) == 0;
    boolean skipsFinisher = isIdentity;
    return new Reduction() {
      Object start() { return maker.get(); }

      Object finish(Object state) {
        // A collector around this one may call the finisher all the same.
        return skipsFinisher && Model.anyBoolean() ? state : finisher.apply(state);
      }

      Object add(Object state, Object element) {
        adder.accept(state, element);
        return state;
      }
    };
  }
}
