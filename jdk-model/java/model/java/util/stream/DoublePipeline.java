package model.java.util.stream;

import java.util.function.*;
import model.java.util.*;
import model.jprecheck.*;

/** A sequential stream of {@code double}. */
public abstract class DoublePipeline extends Stage implements DoubleStream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Box $T:
  //#   DoublePipeline DoubleStream double DoublePredicate DoubleConsumer DoubleUnaryOperator DoubleBinaryOperator applyAsDouble OptionalDouble Double Double
  //# include Operations
  //# include NumberOperations
  //# end

  //# for $name $Mapper $apply $Stream $Target $Self:
  //#   mapToObj DoubleFunction apply Stream Pipeline DoublePipeline
  //#   mapToInt DoubleToIntFunction applyAsInt IntStream IntPipeline DoublePipeline
  //#   mapToLong DoubleToLongFunction applyAsLong LongStream LongPipeline DoublePipeline
  //#   map DoubleUnaryOperator applyAsDouble DoubleStream DoublePipeline DoublePipeline
  //# include Mapping

  //# end
  /** The JDK compensates for rounding, in a way that it leaves open. */
  public double sum() { return average().isPresent() ? Model.anyDouble() : 0; }

  public OptionalDouble average() {
    OptionalDouble last = reduce((earlier, later) -> later);
    return last.isPresent() ? OptionalDouble.of(Model.anyDouble()) : last;
  }
}
